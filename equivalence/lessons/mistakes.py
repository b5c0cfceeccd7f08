"""What breaks the equivalence, each with a counterexample."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from equivalence import exact
from equivalence.lessons import notation
from equivalence.lessons.notation import counts_table, decimals, joined, sign, vector
from equivalence.model.dataset import Dataset
from equivalence.model.figure import Table
from equivalence.model.lesson import Lesson, Step
from equivalence.reference import certify

GROUPS = notation.counts(x=[0, 1, 3, 4], successes=[1, 4, 2, 9], trials=[10, 6, 6, 10])
ODDS = (Fraction(1, 4), Fraction(2))
"""The table was built to have its maximum here. The lesson shows the score that confirms it."""


@dataclass(frozen=True)
class Mistake:
    title: str
    how: str
    rows: Dataset
    shown: Table
    power: int = 1
    """`rows` has the mistaken likelihood to this power, so that its counts can be whole."""


def what_breaks_it() -> Lesson:
    records = GROUPS.individual()
    score, (slope, se) = exact.score(records, ODDS), _slope(records)
    values = {"right": vector(score)}
    steps = [
        Step(
            title="The right answer",
            text=f"These {records.records} records have their maximum at β = "
            f"{notation.logarithms(ODDS)}: the slope is {slope}, with standard error {se}. Any "
            "table that is equivalent to them has the same score U there.",
            tables=[counts_table(GROUPS)],
            formulas=notation.derivatives(records, GROUPS, ODDS)[:1],
        )
    ]
    for mistake in (_merged(), _rounded(), _proportions(), _totals_as_failures()):
        mistaken = [each / mistake.power for each in exact.score(mistake.rows, ODDS)]
        values[mistake.title] = vector(mistaken)
        steps.append(
            Step(
                title=mistake.title,
                text=f"{mistake.how} {_consequence(mistake)}",
                tables=[mistake.shown],
                formulas=[f"U = {vector(mistaken)} {sign(mistaken, score)} {vector(score)}"],
            )
        )
    return Lesson(
        name="what-breaks-it",
        title="What breaks it",
        steps=[*steps, _dependent()],
        values=values,
        conclusion="Group only records that match in everything the model uses, keep each group's "
        "total, and know that the responses are independent: no calculation can check that.",
    )


def _slope(data: Dataset, power: int = 1) -> list[str]:
    fit = certify(data)
    return decimals([fit.coef[1], fit.se[1] * math.sqrt(power)])


def _consequence(mistake: Mistake) -> str:
    if certify(mistake.rows).aliased:
        return "The slope can no longer be estimated."
    slope, se = _slope(mistake.rows, mistake.power)
    return f"The slope becomes {slope}, with standard error {se}."


def _merged() -> Mistake:
    rows = Dataset(GROUPS.X[[0] * len(GROUPS)], GROUPS.successes, GROUPS.trials).grouped()
    return Mistake(
        "Merging records that differ in a model covariate",
        "Leave x out of the grouping, and the merged row keeps only the first record's value.",
        rows,
        counts_table(rows, "Merged"),
    )


def _rounded() -> Mistake:
    x = 4 * np.round(GROUPS.X[:, 1] / 4)
    rows = notation.counts(x, GROUPS.successes, GROUPS.trials).grouped()
    return Mistake(
        "Rounding a covariate to merge more",
        "Round x to a multiple of 4. The table is shorter, but it belongs to another model.",
        rows,
        counts_table(rows, "Rounded"),
    )


def _proportions() -> Mistake:
    common = math.lcm(*GROUPS.trials.tolist())
    rows = Dataset(GROUPS.X, GROUPS.successes * common // GROUPS.trials, [common] * len(GROUPS))
    shares = map(Fraction, GROUPS.successes.tolist(), GROUPS.trials.tolist())
    shown = Table(
        caption="Proportions alone",
        header=["x", "proportion"],
        rows=[[f"{x:g}", str(share)] for x, share in zip(GROUPS.X[:, 1], shares, strict=True)],
        labels=0,
    )
    return Mistake(
        "Using a proportion without its total",
        "Each group then counts as one trial, however many it had.",
        rows,
        shown,
        power=common,
    )


def _totals_as_failures() -> Mistake:
    rows = Dataset(GROUPS.X, GROUPS.successes, GROUPS.successes + GROUPS.trials)
    return Mistake(
        "Passing totals as failures",
        "A library that takes (successes, failures) then counts each success as a failure too.",
        rows,
        counts_table(rows, "As the library reads it"),
    )


def _dependent() -> Step:
    """Four responses that are two independent ones, each given twice."""
    odds = [Fraction(1, 2)]

    def law(n: int) -> list[Fraction]:
        return [exact.likelihood(Dataset([[1]], [r], [n]), odds) for r in range(n + 1)]

    def variance(chances: list[Fraction]) -> Fraction:
        mean = sum(r * chance for r, chance in enumerate(chances))
        return sum(((r - mean) ** 2 * chance for r, chance in enumerate(chances)), Fraction(0))

    binomial = law(4)
    twins = [Fraction(0) if r % 2 else law(2)[r // 2] for r in range(5)]
    true, assumed = variance(twins), variance(binomial)
    return Step(
        title="Responses that are not independent",
        text="Let four records be two pairs of twins who always respond alike, with p = "
        f"{joined(exact.fitted(Dataset([[1]], [0], [1]), odds))}. Their count r is not binomial. "
        f"Its variance is {true / assumed} times what the model assumes, so the standard errors "
        "are too small, in every form alike.",
        tables=[
            Table(
                caption="The probability of r successes",
                header=["r", *map(str, range(5))],
                rows=[["twins", *map(str, twins)], ["binomial", *map(str, binomial)]],
            )
        ],
        formulas=[f"Var(r) = {true} {sign(true, assumed)} {assumed} = n * p * (1 - p)"],
    )
