"""The support vector machine, in the textbook's terms.

    X, y     the points xᵢ, one to a row, and their classes yᵢ = ±1
    w, b     the classifier is the sign of f(x) = w·x + b
    margins  each yᵢf(xᵢ): 1 on the margin, and negative for a misclassified point
    slack    each ξᵢ = max(0, 1 − yᵢf(xᵢ))
    C        the price of slack in the primal, ½‖w‖² + CΣξᵢ; infinite for the hard margin
    alpha    the multipliers αᵢ of the dual, with 0 ≤ αᵢ ≤ C and Σαᵢyᵢ = 0
    scores   each w·xᵢ
    edge     each yᵢ − w·xᵢ: the b that would put point i on its margin

Read the files in this order:

    problem.py   what is given, and what a solver of the dual must return
    dual.py      the dual, handed to cvxpy
    formulas.py  from α to w, b and ξ, and the KKT conditions that prove them optimal
    roles.py     the three kinds of point
    solver.py    `solve`, which puts those together
    solution.py  what `solve` returns
    kernels.py   other inner products in place of x·z
    smo.py       one way to find α
    path.py      the solution at every C

Every formula works alike on floats and on Fractions. Nothing above needs you to read the rest:

    arithmetic.py  the few things that floats and Fractions do differently
    floats.py      an exact solution, rounded
    outline.py     a path as the few optima from which it is drawn
    inputs/        reads and checks what a caller gives
    engine/        finds α exactly and quickly; only `core` imports it
"""
