"""The margin equations of a large basis, solved in m² steps where a new factorisation takes m³."""

from collections.abc import Callable

import numpy as np

from svmlib.core.arithmetic import Array
from svmlib.core.engine.rounding import REFINED

MOST_UPDATES = 12  # past this many changes of member, inverting afresh is quicker
MOST_REFINEMENTS = 8


class Inverse:
    """A = [[0, 1ᵀ], [1, K]] over the members, and its inverse, kept up as members come and go."""

    def __init__(self, rows: Callable[[Array], Array], count: int) -> None:
        self.rows, self.members = rows, [-1]  # the first row of A belongs to b
        self.A, self.inverse = np.empty((2, count + 1, count + 1))

    def solve(self, members: list[int], right: Array) -> Array:
        """Return the u with Σu = 0 and Ku + b = right, for each column of `right`."""
        places, size = self.move_to(members), len(members) + 1
        A, inverse = self.A[:size, :size], self.inverse[:size, :size]
        sides = np.zeros((size, *right.shape[1:]))
        sides[places] = right
        u = inverse @ sides
        for _ in range(MOST_REFINEMENTS):
            u += (correction := inverse @ (sides - A @ u))
            if (np.abs(correction).max(axis=0) <= REFINED * np.abs(u).max(axis=0)).all():
                return u[places]
        inverse[:] = np.linalg.inv(A)  # the updates have let too much error in
        return np.linalg.solve(A, sides)[places]

    def diagonal(self, members: list[int]) -> Array:
        return self.inverse.diagonal()[self.move_to(members)]

    def move_to(self, members: list[int]) -> list[int]:
        """Bring both matrices up to date, and return the row of each member."""
        old, new = set(self.members[1:]), set(members)
        if len(old ^ new) > MOST_UPDATES:
            self.members, size = [-1], len(members) + 1
            A = self.A[:size, :size]
            A[0] = A[:, 0] = np.arange(size) > 0
            A[1:, 1:] = self.rows(np.array(members)).take(members, 1)
            self.inverse[:size, :size] = np.linalg.inv(A)
            self.members += members
        else:
            for i in old - new:
                self.remove(i)
            for i in new - old:
                self.add(i)
        place = {i: k for k, i in enumerate(self.members)}
        return [place[i] for i in members]

    def add(self, i: int) -> None:
        size, row = len(self.members), self.rows(np.array([i]))[0]
        column = np.r_[1, row[self.members[1:]], row[i]]
        shares = np.append(self.inverse[:size, :size] @ column[:size], -1)
        self.A[size, : size + 1] = self.A[: size + 1, size] = column
        self.inverse[size, : size + 1] = self.inverse[: size + 1, size] = 0
        self.inverse[: size + 1, : size + 1] -= np.outer(shares, shares / (shares @ column))
        self.members.append(i)

    def remove(self, i: int) -> None:
        k, size = self.members.index(i), len(self.members)
        column = self.inverse[k, :size]
        self.inverse[:size, :size] -= np.outer(column, column / column[k])
        for matrix in self.A[:size, :size], self.inverse[:size, :size]:  # the last takes its place
            matrix[k] = matrix[-1]
            matrix[:, k] = matrix[:, -1]
        self.members[k] = self.members[-1]
        self.members.pop()
