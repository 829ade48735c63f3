"""What makes the answers exact and quick. docs/solver.md gives the methods and a reading order.

Throughout, u = αy. The dual is then: minimise ½uᵀKu − yᵀu, with Σu = 0 and low ≤ u ≤ high.
The same code runs on floats and on arrays of Fractions, where every tolerance is zero.
"""
