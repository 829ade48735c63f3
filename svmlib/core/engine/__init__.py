"""What makes the answers exact and quick. docs/solver.md gives the methods.

Read the files in this order:

    optimiser.py     α and w at one C
    active_set.py    the one optimiser, which starts from first_guess.py
    space.py         the margin equations: linear.py has features, gram.py and inverse.py a kernel
    ties.py          from one optimum to the one that shows every role; near_ties.py for RBF
    homotopy.py      the solution at every C, as moving_basis.py goes from knot to knot
    trace.py         a whole path: its roles, its optimum at any C, and its outline
    doubt.py         when to solve again in fractions
    rounding.py      the tolerances
    scaling.py       the problem as cvxpy is given it

Throughout, u = αy. The dual is then: minimise ½uᵀKu − yᵀu, with Σu = 0 and low ≤ u ≤ high.
The same code runs on floats and on arrays of Fractions, where every tolerance is zero.
"""
