"""The likelihood and its derivatives as fractions.

With odds[j] = exp(β[j]) rational and X whole, a row's odds ∏ odds[j]**x[j] are rational, and so
is its probability p. FLINT does the arithmetic: Python's is quadratic in the number of digits.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from numbers import Rational
from operator import add, mul
from typing import NamedTuple, cast

from flint import fmpq, fmpz

from equivalence.exact.terms import Odds, Term, rational_odds, require_rational_model, terms
from equivalence.model.dataset import Dataset
from equivalence.model.errors import LimitError

MAX_DIGITS = 5_000_000
"""The most digits that the denominators of one answer may need before they are reduced."""


def likelihood(data: Dataset, odds: Odds) -> Fraction:
    """L = ∏ C(n, r) p^r (1 − p)^(n − r), over the rows as given."""
    model, rows = _Model(data, odds), terms(data)
    _within_limit(sum(row.repeats * row.trials * model.digits(row.x) for row in rows))

    def factor(row: Term) -> fmpq:
        n, r, p = row.trials, row.successes, model.p(row.x)
        return (fmpz.bin_uiui(n, r) * p**r * (1 - p) ** (n - r)) ** row.repeats

    return _fold(mul, map(factor, rows), empty=1)


def score(data: Dataset, odds: Odds) -> list[Fraction]:
    """∂ log L / ∂β[j] = Σ x[j] (r − n p)."""
    model, rows, columns = _Model(data, odds), terms(data), range(data.X.shape[1])
    _within_limit(len(columns) * sum(map(model.digits, {row.x for row in rows})))
    residuals = [
        (row.x, row.repeats * (row.successes - row.trials * model.p(row.x))) for row in rows
    ]
    return [_fold(add, (int(x[j]) * e for x, e in residuals), empty=0) for j in columns]


def hessian(data: Dataset, odds: Odds) -> list[list[Fraction]]:
    """∂² log L / ∂β[j] ∂β[k] = −Σ x[j] x[k] n p (1 − p)."""
    model, rows, columns = _Model(data, odds), terms(data), range(data.X.shape[1])
    _within_limit(len(columns) ** 2 * sum(map(model.digits, {row.x for row in rows})))
    weights = [(row.x, row.repeats * row.trials * (p := model.p(row.x)) * (1 - p)) for row in rows]
    lower = {
        (j, k): _fold(add, (-int(x[j]) * int(x[k]) * w for x, w in weights), empty=0)
        for j in columns
        for k in range(j + 1)
    }
    return [[lower[max(j, k), min(j, k)] for k in columns] for j in columns]


def fitted(data: Dataset, odds: Odds) -> list[Fraction]:
    """The probability of success in each row."""
    model, rows = _Model(data, odds), list(map(tuple, data.X.tolist()))
    _within_limit(sum(map(model.digits, set(rows))))
    p = {x: _fraction(model.p(x)) for x in set(rows)}
    return [p[x] for x in rows]


def constant(data: Dataset) -> int:
    """C = ∏ C(n, r): the number of sequences of responses that have these counts."""
    rows = terms(data)
    # C(n, r) is less than both 2**n and n**min(r, n − r).
    bits = (repeats * min(n, min(r, n - r) * math.log2(n)) for _, _, r, n, repeats in rows)
    _within_limit(sum(bits) * math.log10(2))
    factors = (fmpq(fmpz.bin_uiui(row.trials, row.successes)) ** row.repeats for row in rows)
    return _fold(mul, factors, empty=1).numerator


class _Model:
    """The probability of success as a function of the design row."""

    def __init__(self, data: Dataset, odds: Odds) -> None:
        require_rational_model(data)
        given = dict(enumerate(rational_odds(odds, data.X.shape[1])))
        self._odds = {j: fmpq(*each.as_integer_ratio()) for j, each in given.items() if each != 1}
        self._digits = {j: math.log10(max(each.as_integer_ratio())) for j, each in given.items()}

    def p(self, x: Sequence[float]) -> fmpq:
        odds = math.prod((each ** int(x[j]) for j, each in self._odds.items()), start=fmpq(1))
        return odds / (1 + odds)

    def digits(self, x: Sequence[float]) -> float:
        """A bound on the digits in the denominator of p(x), found without computing it."""
        return math.log10(2) + sum(abs(x[j]) * digits for j, digits in self._digits.items())


def _within_limit(digits: float) -> None:
    if digits > MAX_DIGITS:
        raise LimitError(
            f"the exact answer could need {digits:.2g} digits, and the limit is {MAX_DIGITS:,}; "
            "use fewer trials, smaller covariates or simpler odds, or use certify"
        )


def _fold(operation: Callable[[fmpq, fmpq], fmpq], values: Iterable[fmpq], empty: int) -> Fraction:
    """Combine in pairs, so that only the last few operations are on long numbers."""
    level = [fmpq(empty), *values]
    while len(level) > 1:
        odd_one = level[-1:] if len(level) % 2 else []
        level = [*map(operation, level[::2], level[1::2]), *odd_one]
    return _fraction(level[0])


class _LowestTerms(NamedTuple):
    """Fraction takes a Rational as it is, where it would reduce two integers all over again."""

    numerator: int
    denominator: int


Rational.register(_LowestTerms)


def _fraction(value: fmpq) -> Fraction:
    return Fraction(cast(Rational, _LowestTerms(int(value.p), int(value.q))))
