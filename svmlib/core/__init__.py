"""The mathematics. Read solver.py first, then active_set.py, space.py, ties.py and path.py.

Throughout, u = αy. The dual is then: minimise ½uᵀKu − yᵀu, with Σu = 0 and low ≤ u ≤ high.
The same code runs on floats and on arrays of Fractions, where every tolerance is zero.
"""
