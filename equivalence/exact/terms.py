"""A table's rows as the terms of a likelihood, and the checks that make them exact."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from numbers import Rational
from typing import NamedTuple

import numpy as np

from equivalence.model.dataset import Dataset
from equivalence.model.errors import DataError

Odds = Iterable[Fraction | int | float]
"""exp(β), one for each column of X."""


class Term(NamedTuple):
    """A row and how often it occurs. Rows are never merged, which would assume the theorem."""

    x: tuple[float, ...]
    offset: float
    successes: int
    trials: int
    repeats: int


def terms(data: Dataset) -> list[Term]:
    """The distinct rows that have trials. A row of no trials has probability 1."""
    offset = np.zeros(len(data)) if data.offset is None else data.offset
    columns = (offset.tolist(), data.successes.tolist(), data.trials.tolist())
    rows = Counter(zip(zip(*data.X.T.tolist(), strict=True), *columns, strict=True))
    return [Term(x, o, r, n, repeats) for (x, o, r, n), repeats in rows.items() if n]


def require_rational_model(data: Dataset) -> None:
    """Refuse data whose probabilities need not be rational, though the odds are."""
    instead = "use exact.symbolic or certify for such data"
    if len(fractional := np.argwhere(np.floor(data.X) != data.X)):
        row, column = fractional[0]
        raise DataError(
            f"row {row}: X is {data.X[row, column]} in column {column}, but fractions need whole "
            f"numbers; rescale the column, or {instead}"
        )
    if data.offset is not None and data.offset.any():
        row = np.flatnonzero(data.offset)[0]
        raise DataError(
            f"row {row}: the offset is {data.offset[row]}, whose exponential is irrational; "
            f"make it a column of X with odds of its own, or {instead}"
        )


def rational_odds(odds: Odds, columns: int) -> list[Fraction]:
    try:
        given = list(odds)
    except TypeError:
        raise DataError(f"odds is {odds!r}, but must hold one number for each column") from None
    if len(given) != columns:
        raise DataError(f"odds has length {len(given)}, but X has {columns} columns")
    return [_positive_rational(f"odds[{j}]", value) for j, value in enumerate(given)]


def _positive_rational(name: str, value: object) -> Fraction:
    if isinstance(value, Rational):
        fraction = Fraction(int(value.numerator), int(value.denominator))
    elif isinstance(value, float | np.floating) and math.isfinite(value):
        fraction = Fraction(float(value))
        if fraction != Fraction(str(value)):
            raise DataError(
                f"{name} is the float {value}, which has been rounded; "
                "give the rational number that you mean, as in Fraction(1, 3)"
            )
    else:
        raise DataError(f"{name} is {value!r}, but must be rational, as in 2 or Fraction(1, 3)")
    if fraction <= 0:
        raise DataError(f"{name} is {value}, but odds are exp(β) and must be positive")
    return fraction
