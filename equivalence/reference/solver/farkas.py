"""Farkas's alternative, decided exactly by Lawson and Hanson's non-negative least squares."""

from dataclasses import dataclass

import numpy as np
from flint import fmpq, fmpq_mat, fmpz_mat

from equivalence.model.arrays import Floats
from equivalence.reference.limits import Effort
from equivalence.reference.verifier.integers import (
    FEW_ENTRIES,
    Direction,
    balanced,
    lowest_terms,
    scaled,
    signs,
    whole,
)


@dataclass(frozen=True)
class Alternative:
    direction: Direction | None
    """d with A·d ≥ 0 and target·d < 0."""
    weights: dict[int, int]
    """If there is none: rows whose sum, in these proportions, acts as the target does."""


class Cone:
    """The directions d with A·d ≥ 0 among the combinations of a basis. Floats only make guesses."""

    def __init__(self, A: Floats, basis: list[Direction], effort: Effort) -> None:
        self.A, self.effort = A, effort
        # Scale the basis by powers of two, so that each vector moves the rows about equally.
        level, vectors = balanced(A, basis)
        lengths = [max(map(abs, d)).bit_length() for d in vectors]
        floats = np.array([[x / 2**n for x in d] for d, n in zip(vectors, lengths, strict=True)]).T
        moves = level @ floats
        exponents = np.frexp(np.abs(moves).max(axis=0))[1]
        shifts = (exponents + lengths).tolist()
        exact = [[x << (max(shifts) - n) for x in d] for d, n in zip(basis, shifts, strict=True)]
        self.basis, self.floats = fmpz_mat(exact).transpose(), np.ldexp(floats, -exponents)
        moves = np.ldexp(moves, -exponents)
        self.lengths = np.abs(moves).sum(axis=1) + 1e-300
        self.moves = moves / self.lengths[:, None]

    def farkas(self, target: Floats) -> Alternative:
        """The target lies along one axis, so the scales of the columns do not turn it."""
        if self.A.size <= FEW_ENTRIES:
            return self._nearest(target, [])
        self.effort.spend(self.A.size + 5 * self.basis.ncols() ** 3)
        rows, gap = _guess(self.moves, target @ self.floats)
        direction = self._combination(fmpz_mat([[int(x * 2.0**50)] for x in gap]))
        if signs(target[None], [direction])[0, 0] < 0 and not self._violated(direction):
            return Alternative(direction, {})
        return self._nearest(target, rows)

    def _nearest(self, target: Floats, rows: list[int]) -> Alternative:
        """Find the combination of rows that is nearest to the target. The gap is the direction.

        Every round shortens the gap, so no set of rows recurs.
        """
        weights: dict[int, fmpq] = {}
        while True:
            try:
                goal, gap = self._least_squares(rows, target)
            except ZeroDivisionError:  # the guessed rows were dependent
                rows = rows[:-1]
                continue
            if (blocked := [i for i in rows if goal[i] <= 0]) and not weights:
                rows = [i for i in rows if i not in blocked]
            elif blocked:
                share = min(weights[i] / (weights[i] - goal[i]) for i in blocked)
                weights = {i: weights[i] + share * (goal[i] - weights[i]) for i in rows}
                rows = [i for i in rows if weights[i] > 0]
            elif gap.is_zero():
                tops = fmpq_mat([list(goal.values())]).numer_denom()[0].entries()
                return Alternative(None, dict(zip(rows, map(int, tops), strict=True)))
            elif violated := self._violated(direction := self._combination(gap)):
                slopes = self.moves[violated] @ scaled(list(map(int, gap.entries())))
                rows = [*rows, violated[slopes.argmin()]]
                weights = goal | {rows[-1]: fmpq(0)}
            else:
                return Alternative(direction, {})

    def _least_squares(self, rows: list[int], target: Floats) -> tuple[dict[int, fmpq], fmpz_mat]:
        """The best weights of these rows, and a positive multiple of their sum less the target."""
        count, size = len(rows), self.basis.ncols()
        entries = (whole(np.concatenate([self.A[rows], target[None]])) * self.basis).entries()
        bits = max(entry.bit_length() for entry in entries)
        self.effort.spend(count**3 * (1 + bits / 40) + count * len(target) * 50 + 10_000)
        terms, goal = fmpz_mat(count, size, entries[:-size]), fmpz_mat(size, 1, entries[-size:])
        columns = terms.transpose()
        # The normal equations double the length of the numbers, and a square system needs none.
        left, right = (columns, goal) if count == size else (terms * columns, terms * goal)
        solution = fmpq_mat(left).solve(fmpq_mat(right))
        tops, bottom = solution.numer_denom()
        return dict(zip(rows, solution.entries(), strict=True)), columns * tops - goal * bottom

    def _combination(self, coordinates: fmpz_mat) -> Direction:
        return lowest_terms(list(map(int, (self.basis * coordinates).entries())))

    def _violated(self, direction: Direction) -> list[int]:
        self.effort.spend(self.A.size / 2)
        return np.flatnonzero(signs(self.A, [direction]) < 0).tolist()


def _guess(A: Floats, target: Floats) -> tuple[list[int], Floats]:
    """The same least squares in floats, on a working set that grows by the rows it violates most.

    Tilting the rows toward the target leaves the gap some room, so that it survives rounding.
    """
    from scipy.optimize import nnls

    target = target / np.abs(target).sum()
    rows, batch = np.zeros(0, dtype=np.int64), 5 * len(target)
    support, gap = rows, -target
    for _ in range(50):
        margins = A @ gap
        margins[rows] = 0
        violated = np.flatnonzero(margins < 0)
        if len(violated) == 0 or np.abs(gap).max() < 1e-12:
            break
        rows = np.append(rows, violated[np.argsort(margins[violated])[:batch]])
        tilted = (A[rows] + 1e-6 * target).T
        try:
            weights = nnls(tilted, target)[0]
        except RuntimeError:  # it did not converge
            break
        support, gap = rows[weights > 1e-14], tilted @ weights - target
    return support.tolist(), np.nan_to_num(gap / np.abs(gap).max())
