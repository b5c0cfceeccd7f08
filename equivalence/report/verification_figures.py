"""The tables and plots of a user's verification."""

import math
from collections.abc import Sequence

from equivalence.model.figure import Plot, Series, Table
from equivalence.model.verification import Grading, Interval, Verification
from equivalence.report.text import counted, in_full, number

MAX_POINTS = 1000


def coefficients(found: Verification) -> Table:
    odds = bool(found.odds_ratio)
    intervals = found.profile_ci or found.wald_ci
    header = ["term", "estimate", "std. error", "95% interval", "p"]
    header += ["odds ratio", "95% interval"] * odds
    rows = []
    for term in found.terms:
        if term not in found.coef:
            rows.append([term, found.infinite.get(term, "aliased"), *[""] * (len(header) - 2)])
            continue
        low, high = intervals[term]
        p = found.p_value[term]
        row = [term, number(found.coef[term]), number(found.se[term]), _interval((low, high))]
        row.append(number(p, 3) if p >= 1e-300 else "<1e-300")
        if odds:
            row += [number(found.odds_ratio[term], 4), _interval((_exp(low), _exp(high)))]
        rows.append(row)
    kind = "profile-likelihood" if found.profile_ci else "Wald"
    note = f"Intervals are {kind} intervals; errors and Wald p-values use the expected information."
    return Table(caption="", header=header, rows=rows, note=note if found.coef else "")


def forms(found: Verification) -> Table:
    sizes = {"individual": found.records, "grouped": found.groups}
    quantities = (found.loglik, found.deviance, found.aic)
    return Table(
        caption="",
        header=["form", "rows", "log-likelihood", "deviance", "AIC", "residual df"],
        rows=[
            [
                form,
                f"{rows:,}",
                *(number(getattr(quantity, form), 10) for quantity in quantities),
                f"{rows - found.rank:,}",
            ]
            for form, rows in sizes.items()
        ],
        note="" if found.separation is None else "These are limits, which no coefficients reach.",
    )


def groups(found: Verification, which: Sequence[int], most: int) -> Table:
    table = found.group_table
    cut = f"The first {most} of {counted(len(which), 'group')}; the JSON has them all."
    return Table(
        caption="",
        header=[*table.values, "successes", "trials", "fitted probability", "fitted successes"],
        rows=[
            [
                *(_value(column[group]) for column in table.values.values()),
                f"{table.successes[group]:,}",
                f"{table.trials[group]:,}",
                number(table.fitted[group], 6),
                number(table.fitted_successes[group], 6),
            ]
            for group in which[:most]
        ],
        labels=len(table.values),
        note=cut if len(which) > most else "",
    )


def plots(found: Verification) -> list[Plot]:
    """The groups' proportions against the one covariate, or else against their fit."""
    table = found.group_table
    shown = range(0, found.groups, math.ceil(found.groups / MAX_POINTS))
    fitted = [table.fitted[group] for group in shown]
    label, x = "fitted probability", fitted
    if len(table.values) == 1:
        [(name, column)] = table.values.items()
        numbers = [value for value in column if isinstance(value, int | float)]
        if len(numbers) == len(column) and all(map(math.isfinite, numbers)):
            label, x = name, [float(numbers[group]) for group in shown]
    if len(set(x)) < 2:
        return []
    observed = Series(
        label="observed",
        style="points",
        x=x,
        y=[table.successes[group] / table.trials[group] for group in shown],
        weights=[table.trials[group] for group in shown],
    )
    along, height = zip(*sorted(zip(x, fitted, strict=True)), strict=True)
    line = Series(label="certified fit", style="line", x=list(along), y=list(height))
    caption = "Each point is a group." if shown.step == 1 else f"One group in {shown.step}."
    return [Plot(caption=caption, x_label=label, y_label="proportion", series=[line, observed])]


def grades(grading: Grading) -> Table:
    return Table(
        caption="",
        header=["term", "quantity", "grade", "printed", "certified", "correct digits"],
        rows=[
            [
                one.term,
                one.quantity,
                f"{one.grade}: {one.remark}" if one.remark else one.grade,
                one.printed,
                "" if one.certified is None else number(one.certified, 10),
                "" if one.digits is None else number(math.floor(one.digits * 10) / 10),
            ]
            for one in grading.numbers
        ],
        labels=3,
    )


def _interval(limits: Interval) -> str:
    return f"({number(limits[0], 4)}, {number(limits[1], 4)})"


def _exp(value: float) -> float:
    return math.exp(value) if value < 709 else math.inf


def _value(value: bool | int | float | str | None) -> str:
    return (
        "missing" if value is None else in_full(value) if isinstance(value, float) else str(value)
    )
