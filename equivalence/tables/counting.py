"""The count columns, as expressions that an engine checks and adds up."""

from dataclasses import dataclass

import narwhals as nw

from equivalence.model.arrays import MAX_COUNT
from equivalence.model.errors import DataError
from equivalence.tables.formula import Model
from equivalence.tables.source import Source, collect

PROPORTIONS = "For proportions p of n trials, write the response as round(p * n), with --trials n"


@dataclass(frozen=True)
class Rule:
    column: str
    broken: nw.Expr
    cause: str

    def error(self, source: Source) -> DataError | None:
        found = source.frame.filter(self.broken).head(1).select(value=source.raw(self.column))
        for value in collect(found)["value"].to_pylist():
            row = source.first(self.broken)
            return DataError(f"column {self.column!r}, {row}: {value!r} {self.cause}")
        return None


def count_columns(model: Model) -> list[str]:
    return [model.response.text, *model.roles.counts] if model.summable else model.roles.counts


def amounts(source: Source, model: Model) -> dict[str, nw.Expr]:
    """What each row adds to its cell. A missing count adds nothing."""
    roles = model.roles
    weight = None if roles.weights is None else source.number(roles.weights).fill_null(0)
    if not model.summable or roles.total is None:
        return {} if weight is None else {"trials": weight}
    successes = source.number(model.response.text).fill_null(0)
    total = source.number(roles.total).fill_null(0)
    counts = {"successes": successes, "trials": total if roles.trials else successes + total}
    return counts if weight is None else {name: count * weight for name, count in counts.items()}


def rules(source: Source, model: Model, numeric: list[str]) -> list[Rule]:
    """What must hold of every row. `numeric` names the other columns that are read as numbers."""
    found = []
    if source.text:
        fix = "is not a number; correct it, or give --missing or --decimal"
        found += [Rule(c, source.number(c).is_nan(), fix) for c in numeric + count_columns(model)]
    for column in count_columns(model):
        count = source.number(column)
        found += [
            Rule(column, count < 0, "is negative, but a count cannot be"),
            Rule(column, count > MAX_COUNT, f"is past the limit for a count, {MAX_COUNT:,}"),
            Rule(
                column,
                (count - count.round()).abs() > 0,
                "is fractional, but a count must be a whole number: not a proportion, and not "
                "a survey weight" + ("" if column in model.roles.counts else f". {PROPORTIONS}"),
            ),
        ]
    if model.summable and (trials := model.roles.trials) is not None:
        above = source.number(model.response.text) > source.number(trials)
        cause = f"successes exceed the trials in {trials!r}; if those are failures, give --failures"
        found.append(Rule(model.response.text, above, cause))
    return found
