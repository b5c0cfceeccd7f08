"""Exact signs and null spaces. A float is a rational number, and is treated as one."""

from dataclasses import dataclass
from math import gcd

import numpy as np
from flint import fmpz_mat
from numpy.typing import NDArray

from equivalence.model.arrays import Bools, Floats, Ints
from equivalence.reference.limits import Effort

Direction = list[int]
"""A vector of which only positive multiples matter, so that it can be whole."""

FEW_ENTRIES = 150
"""Up to this size, exact arithmetic on a whole matrix is quicker than avoiding it."""


def whole(X: Floats) -> fmpz_mat:
    """X times a power of two that makes every entry a whole number."""
    return fmpz_mat(X.shape[0], X.shape[1], _whole_numbers(X.ravel()))


def _whole_numbers(values: Floats) -> list[int]:
    ratios = list(map(float.as_integer_ratio, values.tolist()))
    scale = max([bottom for _, bottom in ratios], default=1)
    return [top * (scale // bottom) for top, bottom in ratios]


def lowest_terms(direction: Direction) -> Direction:
    divisor = gcd(*direction) or 1
    return [entry // divisor for entry in direction]


def signs(X: Floats, directions: list[Direction]) -> Ints:
    """The exact sign of x·d, with a row for each x and a column for each d."""
    if X.size <= FEW_ENTRIES:
        return _exact_signs(X, directions)
    # Python divides whole numbers with correct rounding, so D is within u·|D| + 2⁻¹⁰⁷⁴ of a
    # multiple of the directions. A dot product of p terms, in any order, errs by less than
    # (p + 1)·u·|x|·|D|, and the bound below is twice the sum. No factor is above 1, so nothing
    # overflows, and 2⁻¹⁰⁰⁰ covers every underflow.
    level, stretched = balanced(X, directions)
    D = np.array(list(map(scaled, stretched))).T
    rough = level @ D
    certain = np.abs(rough) > np.abs(level) @ np.abs(D) * ((len(D) + 3) * 2.0**-52) + 2.0**-1000
    result = np.where(certain, np.sign(rough), 0).astype(np.int64)
    if not certain.all():
        _settle(X, np.array(directions, dtype=object), ~certain, result)
    return result


def _settle(X: Floats, directions: NDArray[np.object_], doubtful: Bools, result: Ints) -> None:
    """Fill in the doubtful signs from whole numbers, passing over the products with a zero."""
    used = directions.astype(bool)
    rows, columns = np.nonzero((X != 0) & doubtful.any(axis=1, keepdims=True) & used.any(axis=0))
    entries = np.array(_whole_numbers(X[rows, columns]), dtype=object)
    for k, direction in enumerate(directions):
        terms = doubtful[rows, k] & used[k, columns]
        Effort().spend(terms.sum() * (max(map(abs, direction)).bit_length() / 16))
        where, starts = np.unique(rows[terms], return_index=True)
        sums = np.add.reduceat(entries[terms] * direction[columns[terms]], starts)
        result[where, k] = np.sign(sums)


def balanced(X: Floats, directions: list[Direction]) -> tuple[Floats, list[Direction]]:
    """Columns scaled by powers of two to just under 1, and directions that undo that."""
    exponents = np.frexp(np.abs(X).max(axis=0))[1]
    shifts = (exponents - exponents.min()).tolist()
    stretched = [[x << n for x, n in zip(d, shifts, strict=True)] for d in directions]
    return np.ldexp(X, -exponents), stretched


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
    count, size = X.shape
    if X.size <= FEW_ENTRIES:
        return _null_space_of_all(X)
    rows = np.unique(X[:: max(1, count // (size + 2))], axis=0)
    if count < 2 * (size + 2):  # then no row was left out
        # Each column to spare is solved for, in numbers that each fraction makes longer.
        spare, fractions = max(0, size - len(rows)), float(np.mean(X % 1 != 0))
        Effort().spend(len(rows) ** 3 * spare * fractions**1.5)
        return _null_space_of_all(rows)
    while (space := _null_space_of_all(rows)).basis:
        moved = signs(X, space.basis) != 0
        if not moved.any():
            break
        rows = np.vstack([rows, X[np.unique(moved.argmax(axis=0)[moved.any(axis=0)])]])
    return space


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
