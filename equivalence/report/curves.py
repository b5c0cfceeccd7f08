"""The plot of a finding with one covariate: the data, and the curves of the saved coefficients."""

import math
from collections.abc import Callable
from typing import Literal

from equivalence.model.case import Case
from equivalence.model.figure import Plot, Series
from equivalence.model.finding import Finding
from equivalence.model.names import LinkName
from equivalence.report.evidence import covariates

STEPS = 32
REACH = 8.0
"""Nearly all of a curve's rise lies within this distance of η = 0."""

# Good enough to draw with, and no verdict rests on them.
_INVERSE_LINKS: dict[LinkName, Callable[[float], float]] = {
    "logit": lambda eta: 1 / (1 + math.exp(min(-eta, 700))),
    "probit": lambda eta: math.erfc(-eta / math.sqrt(2)) / 2,
    "cloglog": lambda eta: -math.expm1(-math.exp(min(eta, 700))),
}


def fitted_curves(finding: Finding) -> Plot | None:
    case = finding.case
    rows = [row for row, trials in enumerate(case.trials) if trials]
    if len(covariates(case)) != 1 or len({case.X[row][-1] for row in rows}) < 2:
        return None
    observed = Series(
        label="data",
        style="points",
        x=[case.X[row][-1] for row in rows],
        y=[case.successes[row] / case.trials[row] for row in rows],
        weights=[case.trials[row] for row in rows],
    )
    given = next((each.coef for each in finding.answers if each.form == finding.form), None)
    curves = [
        _curve(case, finding.certified_coef, "certified fit", "line"),
        _curve(case, given, f"its {finding.form} fit", "dashed"),
    ]
    caption = "The data and the fitted probabilities."
    if case.offset is not None:
        caption += " Each row has its own offset, so the lines join the rows' values."
    if finding.existence not in (None, "finite"):
        caption += " No curve is certified, since no finite maximum exists."
    if curves[1] is None:
        caption += " The library gave no finite coefficients to draw."
    series = [*filter(None, curves), observed]
    return Plot(caption=caption, x_label="x", y_label="probability", series=series)


def _curve(
    case: Case, coef: list[float] | None, label: str, style: Literal["line", "dashed"]
) -> Series | None:
    if coef is None or len(coef) != len(case.probe) or not all(map(math.isfinite, coef)):
        return None
    intercept, slope = coef if len(coef) == 2 else (0.0, coef[0])
    xs = [row[-1] for row in case.X]
    if case.offset is None:
        points = [(x, 0.0) for x in _grid(min(xs), max(xs), intercept, slope)]
    else:
        points = sorted(zip(xs, case.offset, strict=True))
    y = [_INVERSE_LINKS[case.link](intercept + slope * x + offset) for x, offset in points]
    return Series(label=label, style=style, x=[x for x, _ in points], y=y)


def _grid(low: float, high: float, intercept: float, slope: float) -> list[float]:
    """Points across the data, and more where the curve rises, which may be in a sliver of it."""
    shares = [step / STEPS for step in range(STEPS + 1)]
    across = [low + share * (high - low) for share in shares]
    rising = [((2 * share - 1) * REACH - intercept) / slope for share in shares if slope]
    return sorted({*across, *(x for x in rising if low < x < high)})
