"""Three examples that are small enough to check by hand."""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np
import sympy as sp

from equivalence import exact
from equivalence.lessons import notation
from equivalence.lessons.notation import joined, sign, times, vector, written
from equivalence.model.dataset import Dataset
from equivalence.model.figure import Plot, Series, Table
from equivalence.model.lesson import Lesson, Step
from equivalence.reference import estimate

SEVEN_RECORDS = notation.records(x=[0, 0, 0, 1, 1, 1, 1], y=[1, 0, 0, 1, 1, 0, 1])


def two_groups() -> Lesson:
    records, groups = SEVEN_RECORDS, SEVEN_RECORDS.grouped()
    beta, odds = closed_form(records)
    p = exact.fitted(groups, odds)
    pairs = " and ".join(map(vector, zip(groups.successes, groups.failures, strict=True)))
    values = _values(records, odds) | {"beta": vector(beta)}
    individual = exact.symbolic.likelihood(records)
    ratio = written(sp.powsimp(exact.symbolic.likelihood(groups) / individual))
    values["ratio at any beta"] = ratio
    steps = [
        Step(
            title="Group the records",
            text="The model is logit p = β₀ + β₁x. Records with the same x have the same p, so "
            f"they form a group. As (successes, failures), the groups are {pairs}.",
            tables=[notation.records_table(records), notation.counts_table(groups)],
        ),
        Step(
            title="Fit in closed form",
            text="With as many coefficients as groups, each group is fitted its own proportion: "
            f"p = {p[0]} and {p[1]}. Solving for the log odds gives β = {vector(beta)}.",
            formulas=[
                f"β_0 = log({p[0] / (1 - p[0])}) = {beta[0]}",
                f"β_1 = log({p[1] / (1 - p[1])}) - β_0 = {beta[1]}",
            ],
        ),
        Step(
            title="Confirm the maximum",
            text=f"There the score U, the slope of log L, is exactly {values['score']} in either "
            "form. The Hessian H, which gives the standard errors, is shared too.",
            formulas=notation.derivatives(records, groups, odds),
        ),
        _likelihoods(records, odds),
        Step(
            title="Let β vary",
            text="Left as a symbol, β cancels from the ratio. So the two log-likelihoods are one "
            "curve at two heights, and they peak at one point.",
            formulas=[
                f"L_individual = {written(individual)}",
                f"L_grouped / L_individual = {ratio}",
            ],
            plot=_curves(records, [float(each) for each in beta]),
        ),
    ]
    title = "Seven records in two groups"
    return Lesson(
        name="two-groups", title=title, steps=steps, values=values, conclusion=_moral(values)
    )


def away_from_the_maximum() -> Lesson:
    records = notation.records(x=[1, 0, 2, 1, 0, 2, 1], y=[1, 0, 1, 0, 1, 1, 1])
    groups, odds = records.grouped(), [Fraction(1), Fraction(2)]
    values = _values(records, odds) | {"beta": notation.logarithms(odds)}
    steps = [
        Step(
            title="Group shuffled records",
            text="A group's records need not be neighbours. Take β = "
            f"{values['beta']}, so that the odds double with each step in z: p = {values['p']}.",
            tables=[
                notation.records_table(records, "z"),
                notation.counts_table(groups, covariate="z"),
            ],
        ),
        _likelihoods(records, odds),
        Step(
            title="Compare the derivatives",
            text=f"The score is {values['score']}, so this β is not the maximum. The forms agree "
            "on it even so, and Newton's method takes the same step from here in both.",
            formulas=notation.derivatives(records, groups, odds),
        ),
    ]
    title = "Away from the maximum"
    return Lesson(
        name="any-beta", title=title, steps=steps, values=values, conclusion=_moral(values)
    )


def one_pattern() -> Lesson:
    records = Dataset([[1]] * 4, [1, 0, 1, 0], [1] * 4)
    group = records.grouped()
    _, odds = closed_form(records)
    ways = exact.sequences(group, odds)
    r, n = group.successes[0], group.trials[0]
    values = _values(records, odds) | {"successes": str(r), "trials": str(n)}
    step = Step(
        title="Count the orders",
        text=f"The count forgets the order of the responses, and {len(ways)} orders give it. At "
        f"the fit, p = {values['p']}, each has probability {values['individual']}, and together "
        f"they have {sum(ways.values())}.",
        tables=[
            Table(
                caption=f"Every way to get {r} successes in {n} trials",
                header=["responses", "probability"],
                rows=[[joined(responses), str(chance)] for (responses,), chance in ways.items()],
            )
        ],
        formulas=[f"C = binomial({n}, {r}) = {values['C']}"],
    )
    conclusion = (
        f"Responses {joined(records.successes)} with one pattern are {r} successes in {n} trials."
    )
    return Lesson(
        name="one-pattern", title="One pattern", steps=[step], values=values, conclusion=conclusion
    )


def closed_form(data: Dataset) -> tuple[list[sp.Expr], list[Fraction]]:
    """β and exp(β) at the maximum of a saturated model."""
    beta = exact.symbolic.saturated_fit(data)
    return beta, [Fraction(sp.exp(each)) for each in beta]


def _values(records: Dataset, odds: Sequence[Fraction]) -> dict[str, str]:
    groups = records.grouped()
    return {
        "p": joined(exact.fitted(groups, odds)),
        "individual": str(exact.likelihood(records, odds)),
        "grouped": str(exact.likelihood(groups, odds)),
        "C": str(exact.constant(groups)),
        "score": vector(exact.score(groups, odds)),
    }


def _likelihoods(records: Dataset, odds: Sequence[Fraction]) -> Step:
    groups = records.grouped()
    each = [groups.take(np.array([row])) for row in range(len(groups))]
    individual = [exact.likelihood(group.individual(), odds) for group in each]
    grouped = [exact.likelihood(group, odds) for group in each]
    whole = exact.likelihood(records, odds), exact.likelihood(groups, odds)
    ratio, C = whole[1] / whole[0], exact.constant(groups)
    choices = map("binomial({}, {})".format, groups.trials, groups.successes)
    return Step(
        title="Multiply out the likelihoods",
        text="A record contributes p for a success and 1 − p for a failure. Group by group, that "
        f"is {' · '.join(map(str, individual))} = {whole[0]}. A count also allows every other "
        f"order of its responses, which gives {' · '.join(map(str, grouped))} = {whole[1]}.",
        formulas=[
            f"L_individual = {times(individual)} = {whole[0]}",
            f"L_grouped = {times(grouped)} = {whole[1]}",
            f"C = {times(choices)} = {C} {sign(C, ratio)} L_grouped / L_individual",
        ],
    )


def _moral(values: dict[str, str]) -> str:
    return (
        f"At β = {values['beta']} the individual likelihood is {values['individual']} and the "
        f"grouped one is {values['grouped']}. They differ by the factor C = {values['C']}."
    )


def _curves(records: Dataset, beta: list[float]) -> Plot:
    slopes = np.linspace(beta[1] - 3, beta[1] + 3, 41).tolist()
    groups = records.grouped()

    def loglik(data: Dataset) -> list[float]:
        return [estimate(data, np.array([beta[0], slope]), "logit").loglik for slope in slopes]

    return Plot(
        caption=f"The two log-likelihoods are log C = {math.log(exact.constant(groups)):.4f} "
        "apart everywhere. The intercept is held at its estimate.",
        x_label="slope β₁",
        y_label="log-likelihood",
        series=[
            Series(label="grouped", style="line", x=slopes, y=loglik(groups)),
            Series(label="individual", style="dashed", x=slopes, y=loglik(records)),
        ],
        marks=[beta[1]],
    )
