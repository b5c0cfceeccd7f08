"""Auditing someone's grouped table against the records."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

import numpy as np
import pandas as pd

from equivalence.model.arrays import Floats
from equivalence.model.errors import DataError
from equivalence.model.verification import Audit, Mistake
from equivalence.tables.cells import merged
from equivalence.tables.files import Data, opened
from equivalence.tables.groups import Groups, grouped
from equivalence.tables.names import listed, matches
from equivalence.tables.options import Reading
from equivalence.tables.outcomes import coded
from equivalence.tables.source import Source, collect
from equivalence.tables.values import typed
from equivalence.verification.mistakes import Counts, compare


class AuditColumns(TypedDict, total=False):
    """The audited table's count columns, where their names do not give them away."""

    successes: str
    trials: str
    failures: str
    weights: str


_USUAL = {
    "successes": ("successes", "events", "cases", "proportion", "prop", "rate", "p"),
    "trials": ("trials", "total", "totals", "n"),
    "failures": ("failures", "nonevents", "controls"),
    "weights": ("weight", "weights", "freq", "frequency", "count"),
}


def audit_table(table: Data, named: AuditColumns, groups: Groups, reading: Reading) -> Audit:
    model = groups.model
    if groups.cells.query.banded:  # Their raw values must be found among ours.
        groups = grouped(merged(groups.cells.query.source, model, coarse=False))
    wanted = [*model.columns, *(name for names in _USUAL.values() for name in names)]
    with opened(table, wanted, reading) as source:
        columns = _count_columns(source, named, groups)
        present = [name for name in model.covariates if matches(name, source.header)]
        read = list(dict.fromkeys([*present, *columns.values()]))
        raw = collect(source.frame.select(**{f"k{j}": source.raw(c) for j, c in enumerate(read)}))
        theirs = pd.DataFrame(
            {
                name: typed(source, name, raw[j], label=name in present and model.is_label(name))
                for j, name in enumerate(read)
            }
        ).dropna()
    if columns.keys() <= {"successes", "weights"}:
        theirs[columns["successes"]] = _outcomes(theirs[columns["successes"]], model.roles.success)
    kept = groups.group >= 0
    units = groups.units
    ours = Counts(units.values.loc[kept, present], units.successes[kept], units.trials[kept])
    mistakes = list(_left_out(groups, present))
    successes, trials = _counts(theirs, columns)
    if trials is None and not (np.isin(successes, (0, 1)).all() and len(theirs) > len(groups.data)):
        mistakes.append(_without_totals(source, columns["successes"], successes, groups))
    else:
        counts = Counts(
            theirs[present], successes, np.ones(len(theirs)) if trials is None else trials
        )
        complete = present == model.covariates
        mistakes += compare(ours, counts, groups.group[kept] if complete else None, columns)
    read_as = ", ".join(f"{role} in {name!r}" for role, name in columns.items())
    return Audit(table=source.name, read_as=read_as, mistakes=mistakes)


def _count_columns(source: Source, named: AuditColumns, groups: Groups) -> dict[str, str]:
    model = groups.model
    given = {role: str(name) for role, name in named.items()}
    if unknown := given.keys() - _USUAL.keys():
        raise DataError(f"an audited table has {listed(_USUAL)}, but not {listed(unknown)}")
    taken = [*model.covariates, *given.values()]

    def usual(role: str, own: str | None) -> dict[str, str]:
        names = [name for name in (own, *_USUAL[role], f"{_USUAL[role][0]}_2") if name is not None]
        found = [n for n in names if matches(n, source.header) and not matches(n, taken)]
        return {role: found[0]} if found else {}

    columns = usual("successes", model.response.text) | given
    if "successes" not in columns:
        raise DataError(
            f"name the column of successes in {source.name} with --audit-successes; "
            f"it has {listed(source.header, 30)}"
        )
    if len(columns) == 1:
        columns |= usual("trials", model.roles.trials) | usual("failures", model.roles.failures)
    if len(columns) == 1:
        columns |= usual("weights", model.roles.weights)
    return columns


def _outcomes(column: pd.Series, success: str | None) -> pd.Series:
    """The response as numbers, if the table spells it with the records' own labels."""
    numbers = coded(column, success)
    labelled = numbers.any() and not numbers.hasnans and column.map(str).str.lower().nunique() <= 2
    return numbers if labelled else column


def _counts(table: pd.DataFrame, columns: dict[str, str]) -> tuple[Floats, Floats | None]:
    """The successes, and the trials if the table gives them. Failures outrank a stated total."""
    number = {}
    for role, name in columns.items():
        if table[name].dtype.kind not in "biuf" and len(table):
            raise DataError(f"the audited table's {role}, in {name!r}, must be numbers")
        number[role] = table[name].to_numpy(dtype=np.float64)
    successes, total = number["successes"], number.get("trials", number.get("weights"))
    shares = bool(((successes >= 0) & (successes <= 1)).all())
    if total is not None and shares and ("weights" in number or (successes % 1).any()):
        successes = np.round(successes * total)
    return successes, successes + number["failures"] if "failures" in number else total


def _left_out(groups: Groups, present: Sequence[str]) -> Iterator[Mistake]:
    for name, values in groups.values.nunique().items():
        if name not in present and values > 1:
            yield Mistake(
                kind="covariate left out",
                detail=f"the model uses {name!r}, but the table lacks it, so it merges records "
                "that the model tells apart",
            )


def _without_totals(source: Source, column: str, successes: Floats, groups: Groups) -> Mistake:
    if not ((successes <= 1).all() or (successes % 1).any()):
        raise DataError(
            f"name the totals in {source.name} with --audit-trials, --audit-failures or "
            f"--audit-weights; it has {listed(source.header, 30)}"
        )
    return Mistake(
        kind="proportions without totals",
        detail=f"{column!r} holds proportions and no column of totals was found, so a fit would "
        f"count {len(successes):,} records instead of {groups.data.records:,}",
    )
