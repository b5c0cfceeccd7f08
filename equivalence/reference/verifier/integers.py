"""Exact signs and null spaces. A float is a rational number, and is treated as one."""

from dataclasses import dataclass
from math import gcd

import numpy as np
from flint import fmpz_mat

from equivalence.model.arrays import Bools, Floats, Ints

Direction = list[int]
"""A vector of which only positive multiples matter, so that it can be whole."""

FEW_ENTRIES = 150
"""Up to this size, exact arithmetic on a whole matrix is quicker than avoiding it."""


def whole(X: Floats) -> fmpz_mat:
    """X times a power of two that makes every entry a whole number."""
    ratios = list(map(float.as_integer_ratio, X.ravel().tolist()))
    scale = max([bottom for _, bottom in ratios], default=1)
    return fmpz_mat(X.shape[0], X.shape[1], [top * (scale // bottom) for top, bottom in ratios])


def lowest_terms(direction: Direction) -> Direction:
    divisor = gcd(*direction) or 1
    return [entry // divisor for entry in direction]


def signs(X: Floats, directions: list[Direction]) -> Ints:
    """The exact sign of x·d, with a row for each x and a column for each d."""
    if X.size <= FEW_ENTRIES:
        return _exact_signs(X, directions)
    used = [j for j in range(X.shape[1]) if any(d[j] for d in directions)]
    X, directions = X[:, used], [[d[j] for j in used] for d in directions]
    # Python divides whole numbers with correct rounding, so D is within u·|D| + 2⁻¹⁰⁷⁵ of a
    # multiple of the directions. A dot product of p terms, in any order, errs by less than
    # (p + 1)·u·|x|·|D| + p·2⁻¹⁰⁷⁴. The bound below is twice the sum. Overflow fails the test.
    D = np.array([scaled(d) for d in directions]).T
    products = X @ D
    error = np.abs(X) @ (np.abs(D) * ((len(used) + 3) * 2.0**-52) + 2.0**-500) + 2.0**-1000
    certain = (np.abs(products) > error) & np.isfinite(products)
    result = np.where(certain, np.sign(products), 0).astype(np.int64)
    shared_entries = (X != 0).astype(np.float64) @ np.array(
        [list(map(bool, d)) for d in directions]
    ).T
    doubtful = np.flatnonzero((~certain & (shared_entries > 0)).any(axis=1))
    for start in range(0, len(doubtful), 4096):
        rows = doubtful[start : start + 4096]
        result[rows] = _exact_signs(X[rows], directions)
    return result


def scaled(direction: Direction) -> list[float]:
    """The nearest floats to the multiple whose largest entry is ±1."""
    largest = max(map(abs, direction), default=0) or 1
    return [entry / largest for entry in direction]


def _exact_signs(X: Floats, directions: list[Direction]) -> Ints:
    products = map(int, (whole(X) * fmpz_mat(directions).transpose()).entries())
    result = np.array([(value > 0) - (value < 0) for value in products], dtype=np.int64)
    return result.reshape(len(X), len(directions))


@dataclass(frozen=True)
class NullSpace:
    """The directions d with X·d = 0."""

    basis: list[Direction]
    independent: list[int]
    """The columns that are not combinations of earlier ones."""
    spanning: Floats
    """A few rows of X that span all of them."""

    @property
    def determined(self) -> Bools:
        """For each column, whether X·β determines its coefficient."""
        return np.array([not any(d[j] for d in self.basis) for j in range(self.spanning.shape[1])])


def null_space(X: Floats) -> NullSpace:
    """Solve for a sample of rows, and add rows that the answer does not fit until none is left."""
    rows = X if X.size <= FEW_ENTRIES else X[:: max(1, len(X) // (X.shape[1] + 2))]
    while True:
        space = _null_space_of_all(rows)
        if not space.basis or len(rows) == len(X) <= FEW_ENTRIES // X.shape[1]:
            return space
        moved = signs(X, space.basis) != 0
        if not moved.any():
            return space
        rows = np.vstack([rows, X[np.unique(moved.argmax(axis=0)[moved.any(axis=0)])]])


def _null_space_of_all(X: Floats) -> NullSpace:
    size = X.shape[1]
    echelon, scale, rank = whole(X).rref()
    rows = [[int(echelon[i, j]) for j in range(size)] for i in range(rank)]
    pivots = [next(j for j, entry in enumerate(row) if entry) for row in rows]
    basis = []
    for free in sorted(set(range(size)) - set(pivots)):
        direction = [0] * size
        direction[free] = int(scale)
        for pivot, row in zip(pivots, rows, strict=True):
            direction[pivot] = -row[free]
        basis.append(lowest_terms(direction))
    return NullSpace(basis, pivots, X)
