"""Data and exact numbers as a lesson writes them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

import sympy as sp
from numpy.typing import ArrayLike

from equivalence import exact
from equivalence.model.dataset import Dataset
from equivalence.model.figure import Table


def records(x: Sequence[int], y: Sequence[int]) -> Dataset:
    return counts(x, y, [1] * len(y))


def counts(x: Iterable[float], successes: ArrayLike, trials: ArrayLike) -> Dataset:
    """A table for the model with an intercept and x."""
    return Dataset([[1, value] for value in x], successes, trials)


def records_table(data: Dataset, covariate: str = "x") -> Table:
    return Table(
        caption="Records",
        header=["record", *(str(row + 1) for row in range(len(data)))],
        rows=[[covariate, *(f"{x:g}" for x in data.X[:, 1])], ["y", *map(str, data.successes)]],
    )


def counts_table(data: Dataset, caption: str = "Groups", covariate: str = "x") -> Table:
    rows = zip(data.X[:, 1], data.successes, data.failures, data.trials, strict=True)
    return Table(
        caption=caption,
        header=[covariate, "successes", "failures", "trials"],
        rows=[[f"{x:g}", *map(str, rest)] for x, *rest in rows],
        labels=0,
    )


def written(expression: sp.Basic) -> str:
    return str(expression).replace("beta", "β")


def joined(values: Iterable[object]) -> str:
    return ", ".join(map(str, values))


def vector(values: Iterable[object]) -> str:
    return f"({joined(values)})"


def matrix(rows: Iterable[Iterable[object]]) -> str:
    return f"[{joined(f'[{joined(row)}]' for row in rows)}]"


def times(factors: Iterable[object]) -> str:
    return " * ".join(f"({factor})" if "/" in str(factor) else str(factor) for factor in factors)


def sign(left: object, right: object) -> str:
    """A lesson writes "=" between two computed values only if they are equal."""
    return "=" if left == right else "≠"


def logarithms(odds: Iterable[Fraction]) -> str:
    """The β that has these odds."""
    return vector(sp.log(sp.Rational(each)) for each in odds)


def decimals(values: Iterable[float]) -> list[str]:
    """Seven significant digits, but no more than six places."""
    return [f"{value:.{min(6, 7 - len(str(int(abs(value)))))}f}" for value in values]


def derivatives(individual: Dataset, grouped: Dataset, odds: Sequence[Fraction]) -> list[str]:
    """The score U and the Hessian H, each computed from both forms."""
    forms = (individual, grouped)
    scores = [exact.score(form, odds) for form in forms]
    hessians = [exact.hessian(form, odds) for form in forms]
    return [
        f"U_individual {sign(*scores)} U_grouped = {vector(scores[1])}",
        f"H_individual {sign(*hessians)} H_grouped = {matrix(hessians[1])}",
    ]
