"""The rule for each part. `fit` says whether it is right, and `diagnose` why it is not.

records.py has what they take and return, and optima.py searches all the optima for them.
"""
