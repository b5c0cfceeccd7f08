"""From cells to groups: the sets of records with one design row and one offset."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pandas as pd

from equivalence.model.arrays import Bools, Floats, Ints
from equivalence.model.dataset import MAX_RECORDS, Dataset
from equivalence.model.errors import DataError, LimitError
from equivalence.tables.cells import Cells, TooManyCells, in_order, merged
from equivalence.tables.design import design, patterns
from equivalence.tables.factors import evaluate, numbers
from equivalence.tables.formula import Model
from equivalence.tables.names import listed, lookalikes
from equivalence.tables.outcomes import outcomes
from equivalence.tables.source import Source


@dataclass(frozen=True)
class Units:
    """What the factors are computed on: the cells or, for whole-column terms, the records."""

    cell: Ints
    values: pd.DataFrame
    successes: Floats
    """NaN where the response is missing."""
    trials: Floats


@dataclass(frozen=True)
class Groups:
    model: Model
    terms: list[str]
    data: Dataset
    """One row for each group, in the order of `values`."""
    values: pd.DataFrame
    """The least raw values of the covariates in each group."""
    cells: Cells
    units: Units
    group: Ints
    """The group of each unit, or -1 if it is dropped or has no trials."""
    dropped_rows: int
    missing: dict[str, int]
    """The number of rows dropped for each column or factor. A row may count for several."""

    @property
    def rows(self) -> int:
        return int(self.cells.rows.sum())

    def notes(self) -> list[str]:
        """What a reader of `values` or of the terms should know."""
        notes = []
        if whole := ", ".join(one.text for one in self.model.whole_column):
            notes.append(f"Computed on the whole column of records, before grouping: {whole}.")
        kept = self.units.values.loc[self.group >= 0, self.model.covariates]
        distinct = patterns((column for _, column in kept.items()), len(kept))[1]
        banded = set(self.cells.query.banded) & set(self.model.covariates)
        if banded or len(distinct) > len(self.values):
            notes.append("Where several raw values give one design row, the least stands for all.")
        for name, column in self.values.select_dtypes(exclude="number").items():
            if pair := lookalikes(column.unique()):
                notes.append(f"In {name!r}, {pair[0]!r} and {pair[1]!r} count as two values.")
        for name in self.values.select_dtypes("category"):
            seen = kept[name].cat.remove_unused_categories().cat.categories
            if absent := [level for level in kept[name].cat.categories if level not in seen]:
                notes.append(
                    f"{name!r} declares {listed(absent)}, which no record has. If that is the "
                    "reference level, the last level is aliased and serves in its place."
                )
        return notes

    def worst_covariate(self) -> str:
        """Words for the column that does most to keep the groups apart."""
        distinct = self.values.nunique()
        return f"column {distinct.idxmax()!r} alone has {distinct.max():,} values"


def read_groups(source: Source, model: Model) -> Groups:
    if not model.response.row_wise and model.roles.counts:
        raise DataError(
            f"the response {model.response.text} depends on the whole column, which is ambiguous "
            "with counts; put it in a column of its own"
        )
    if whole := model.whole_column:
        return grouped(in_order(source, model, f"the whole-column term {whole[0].text}"))
    try:
        return grouped(merged(source, model))
    except TooManyCells as refusal:
        if not _compresses(model, refusal.sample):
            raise
        purpose = f"a transform of {refusal.column!r}, which has so many values,"
    return grouped(in_order(source, model, purpose))


def _compresses(model: Model, values: pd.DataFrame) -> bool:
    """Whether distinct raw values share their factors' values, as they do in floor(age / 10)."""
    tables = [evaluate(one, values).table.reindex(values.index) for one in model.predictors]
    _, first = patterns((column for table in tables for _, column in table.items()), len(values))
    return len(first) < len(values) / 2


def grouped(cells: Cells) -> Groups:
    model = cells.query.model
    successes, trials = outcomes(cells)
    units = Units(np.arange(len(trials)), cells.values, successes, trials)
    if model.whole_column and (trials != 1).any():
        units = _records(units, model)
    factors = [evaluate(one, units.values) for one in model.predictors]
    undefined = {f.expression.text: ~f.defined(len(units.cell)) for f in factors}
    usable = ~np.any([np.isnan(units.successes), *undefined.values()], axis=0)
    dropped_rows, missing = _dropped(cells, np.isnan(successes), units, undefined)
    kept = np.flatnonzero(usable & (units.trials > 0))
    if len(kept) == 0:
        causes = ", ".join(f"{name!r} is missing in {rows:,}" for name, rows in missing.items())
        raise DataError(f"no row is left to fit: {causes or 'none has any trials'}")

    def where(unit: int, columns: Collection[str]) -> str:
        return cells.where(int(units.cell[unit]), columns)

    columns = (column for f in factors for _, column in f.table.loc[kept].items())
    pattern, first = patterns(columns, len(kept))
    rows = kept[first]
    for factor in factors:
        if not factor.categorical:
            numbers(factor, rows, where)
    offset = None if model.roles.offset is None else numbers(factors.pop(), rows, where)[:, 0]
    terms, X = design(model.terms, factors, rows, units.trials[kept].sum())
    same, _ = patterns([*X.T, *([] if offset is None else [offset])], len(rows))

    member, leaders = _in_order_of_values(units.values[model.covariates].iloc[kept], same[pattern])
    group = np.full(len(units.cell), -1)
    group[kept] = member
    data = Dataset(
        X[pattern[leaders]],
        np.bincount(member, units.successes[kept]),
        np.bincount(member, units.trials[kept]),
        None if offset is None else offset[pattern[leaders]],
    )
    values = units.values[model.covariates].iloc[kept[leaders]].reset_index(drop=True)
    return Groups(model, terms, data, values, cells, units, group, dropped_rows, missing)


def _records(units: Units, model: Model) -> Units:
    """One unit for each trial, successes first: whole-column terms are defined on the records."""
    if not 0 < (records := units.trials.sum()) <= MAX_RECORDS:
        if records == 0:
            raise DataError("no row is left to fit: none has any trials")
        raise LimitError(
            f"the whole-column term {model.whole_column[0].text} is computed on the records, of "
            f"which there are {records:,.0f}, and the limit is {MAX_RECORDS:,}; write it with "
            "numbers, as in I(x - 40)"
        )
    trials = units.trials.astype(np.int64)
    cell = np.repeat(units.cell, trials)
    place = np.arange(len(cell)) - (np.cumsum(trials) - trials)[cell]
    values = units.values.iloc[cell].reset_index(drop=True)
    return Units(cell, values, np.clip(units.successes[cell] - place, 0, 1), np.ones(len(cell)))


def _in_order_of_values(values: pd.DataFrame, group: Ints) -> tuple[Ints, Ints]:
    """The groups renumbered by their least raw values, and the row that has those in each."""
    _, distinct = patterns([group, *(column for _, column in values.items())], len(group))
    ranked = (
        values.iloc[distinct].set_axis(distinct).sort_values(values.columns.tolist(), kind="stable")
    )
    rows = ranked.index.to_numpy()
    leaders = rows[patterns([group[rows]], len(rows))[1]]
    return np.argsort(group[leaders])[group], leaders


def _dropped(
    cells: Cells, no_response: Bools, units: Units, undefined: dict[str, Bools]
) -> tuple[int, dict[str, int]]:
    """The number of rows dropped, and how many for each cause."""
    model = cells.query.model
    causes: dict[str, Bools] = {name: cells.missing(name) for name in model.roles.counts}
    lacking = {model.response.text: no_response & ~np.any([*causes.values()], axis=0)}
    for name, unit in undefined.items():
        lacking[name] = np.bincount(units.cell[unit], minlength=len(no_response)) > 0
    for one in (model.response, *model.predictors):
        own = {} if one.sees_missing else {name: cells.missing(name) for name in one.columns}
        causes |= own
        if (rest := lacking[one.text] & ~np.any([*own.values()], axis=0)).any():
            causes[one.text] = rest
    rows = cells.rows
    missing = {name: int(rows[lacks].sum()) for name, lacks in causes.items() if lacks.any()}
    return int(rows[np.any([np.zeros_like(no_response), *causes.values()], axis=0)].sum()), missing
