"""Separation: the forms share the lack of a maximum."""

import math

import numpy as np

from equivalence import exact
from equivalence.lessons import notation
from equivalence.lessons.notation import decimals, sign, vector
from equivalence.model.figure import Plot, Series, Table
from equivalence.model.lesson import Lesson, Step
from equivalence.reference import Reference, certify, estimate

GROUPS = notation.counts(x=[0, 1], successes=[1, 3], trials=[2, 3])


def no_maximum() -> Lesson:
    records = GROUPS.individual()
    grouped, individual = certify(GROUPS), certify(records)
    direction = vector(grouped.direction or ())
    suprema = decimals([grouped.loglik, individual.loglik])
    C = exact.constant(GROUPS)
    climb = [(k, *(exact.likelihood(d, [1, k]) for d in (records, GROUPS))) for k in (1, 3, 9, 99)]
    steps = [
        Step(
            title="A group with no failure",
            text="Every record at x = 1 is a success, so a steeper slope always fits better. The "
            f"reference proves {grouped.existence} separation for the groups and "
            f"{individual.existence} separation for the records, in the direction {direction}.",
            tables=[notation.counts_table(GROUPS)],
            formulas=[
                f"d_individual {sign(individual.direction, grouped.direction)} d_grouped = "
                f"{direction}"
            ],
        ),
        Step(
            title="Climb along it",
            text="Hold β₀ at 0 and raise β₁. Both likelihoods rise for ever, in the ratio "
            f"C = {C}. Their logarithms approach {suprema[1]} and {suprema[0]}, and never arrive.",
            tables=[
                Table(
                    caption="Exact likelihoods",
                    header=["exp β₁", "individual", "grouped", "ratio"],
                    rows=[[*map(str, (k, one, other, other / one))] for k, one, other in climb],
                    labels=0,
                )
            ],
            plot=_climb(grouped),
        ),
    ]
    return Lesson(
        name="separation",
        title="When no maximum exists",
        steps=steps,
        values={"existence": grouped.existence, "direction": direction, "supremum": suprema[0]},
        conclusion="The forms share the lack of a maximum too. A finite slope for such data only "
        "tells where a solver stopped, so diverging coefficients are never compared.",
    )


def _climb(fit: Reference) -> Plot:
    steps = np.linspace(0, 7, 36).tolist()
    direction = np.array(fit.direction, dtype=float)
    y = [estimate(fit.data, fit.maximiser + t * direction, "logit").loglik for t in steps]
    return Plot(
        caption="The grouped log-likelihood climbs toward its supremum. That of the records is "
        f"the same curve, log C = {math.log(exact.constant(fit.data)):.4f} lower.",
        x_label="distance along the direction",
        y_label="log-likelihood",
        series=[
            Series(label="log-likelihood", style="line", x=steps, y=y),
            Series(label="supremum", style="dashed", x=[0, steps[-1]], y=[fit.loglik] * 2),
        ],
    )
