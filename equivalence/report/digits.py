"""Correct digits as grids to shade: something by regime."""

from collections.abc import Callable
from dataclasses import dataclass

from equivalence.model.results import Digits

_SHADES = (1, 3, 6, 10)
"""A cell is a shade stronger for each of these that its digits fall short of."""


@dataclass(frozen=True)
class Grid:
    regimes: list[str]
    rows: dict[str, dict[str, Digits]]


def overview(digits: list[Digits]) -> Grid:
    """The coefficients' digits, for each implementation."""
    chosen = [each for each in digits if each.quantity == "coef"]
    return _grid(chosen, lambda each: each.implementation)


def by_quantity(digits: list[Digits], implementation: str) -> Grid:
    chosen = [each for each in digits if each.implementation == implementation]
    return _grid(chosen, lambda each: each.quantity)


def whole(digits: float) -> int:
    return int(min(16, max(0, digits)))


def shade(digits: float) -> int:
    return sum(whole(digits) < bound for bound in _SHADES)


def _grid(digits: list[Digits], row_of: Callable[[Digits], str]) -> Grid:
    rows: dict[str, dict[str, Digits]] = {}
    for each in digits:
        row = rows.setdefault(row_of(each), {})
        # Merged runs each have a figure, and medians cannot be pooled: show the worst run's.
        row[each.regime] = min(each, row.get(each.regime, each), key=lambda one: one.worst)
    regimes = {each.regime for each in digits}
    return Grid(sorted(regimes, key=lambda regime: (regime != "ordinary", regime)), rows)
