"""A user's table in another form, with the user's own columns."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, get_args

import numpy as np
import pandas as pd
import pyarrow as pa

from equivalence.model.arrays import Floats, Ints
from equivalence.model.dataset import Dataset
from equivalence.model.errors import DataError, LimitError
from equivalence.tables.cells import in_order
from equivalence.tables.design import patterns
from equivalence.tables.formula import Model
from equivalence.tables.groups import Groups, grouped, read_groups
from equivalence.tables.names import listed, unused
from equivalence.tables.options import Roles
from equivalence.tables.outcomes import outcomes
from equivalence.tables.source import Source, collect, from_frame
from equivalence.tables.values import typed

CompactForm = Literal["grouped", "proportion", "weighted"]

BATCH = 500_000


@dataclass(frozen=True)
class Conversion:
    table: pd.DataFrame
    repeats: Ints
    """How many times each row of `table` is written."""
    response: str
    roles: Roles
    groups: Groups
    proportions: bool = False

    @property
    def rows(self) -> int:
        return int(self.repeats.sum())

    @property
    def formula(self) -> str:
        """The same model, for the new table."""
        response = self.response if self.response.isidentifier() else f"`{self.response}`"
        if self.proportions:
            response = f"round({response} * {self.roles.trials})"
        return f"{response} ~{self.groups.model.formula.partition('~')[2]}"

    def notes(self, *, as_text: bool) -> list[str]:
        notes = self.groups.notes() if self.roles.counts else []
        if self.groups.model.whole_column and self.groups.dropped_rows:
            notes.append("The dropped rows are written too, since whole-column terms use them.")
        kinds = self.groups.values.dtypes.items()
        if as_text and (names := [name for name, kind in kinds if kind == "category"]):
            notes.append(
                f"A text file loses the order of levels in {listed(names)}; Parquet keeps it."
            )
        return notes

    def batches(self) -> Iterator[pa.Table]:
        # Parquet keeps a column's levels only if they are text.
        bare = [one.text for one in self.groups.model.factors if one.plain]
        coded = self.table[bare].select_dtypes("category")
        frame = self.table.assign(**{c: coded[c].cat.rename_categories(str) for c in coded.columns})
        table, ends = pa.Table.from_pandas(frame, preserve_index=False), self.repeats.cumsum()
        for start in range(0, self.rows, BATCH):
            rows = np.arange(start, min(start + BATCH, self.rows))
            yield table.take(np.searchsorted(ends, rows, side="right"))

    def frame(self) -> pd.DataFrame:
        rows = np.repeat(np.arange(len(self.table)), self.repeats)
        return self.table.iloc[rows].reset_index(drop=True)


def compact(source: Source, model: Model, form: CompactForm) -> Conversion:
    if form not in get_args(CompactForm):
        raise DataError(f"the form must be one of {get_args(CompactForm)}, not {form!r}")
    groups = read_groups(source, model)
    successes: Floats | Ints
    trials: Floats | Ints
    if model.whole_column:
        values, successes, trials = _keeping_whole_columns(groups)
    else:
        values, successes, trials = groups.values, groups.data.successes, groups.data.trials
    response = _response_name(model, model.covariates)
    total = unused("weight" if form == "weighted" else "trials", [*model.covariates, response])
    roles = Roles(trials=total, offset=model.roles.offset)
    if form == "weighted":
        values, outcome, trials = _halves(values, successes, trials)
        counts, roles = _whole(outcome), replace(roles, trials=None, weights=total)
    else:
        counts = _whole(successes)
    table = _simplified(values.assign(**{response: counts, total: _whole(trials)}))
    conversion = Conversion(table, np.ones(len(table), np.int64), response, roles, groups)
    if model.whole_column:
        _refuse_another_model(conversion)
    if form == "proportion":
        table = table.assign(**{response: successes / trials})
        return replace(conversion, table=table, proportions=True)
    return conversion


def expanded(source: Source, model: Model, limit: int) -> Conversion:
    """One row for each record, in the order of the rows and with their other named columns."""
    cells = in_order(source, model, "expand")
    successes, trials = outcomes(cells)
    if trials.sum() > limit:
        raise LimitError(
            f"the counts in {' and '.join(map(repr, model.roles.counts))} expand to "
            f"{trials.sum():,.0f} records, and the limit is {limit:,}; use the weighted form"
        )
    groups = grouped(cells)
    if not model.whole_column:  # Dropped rows still bear on a whole-column term.
        successes, trials = (count * (groups.group >= 0) for count in (successes, trials))
    spent = {source.position(name) for name in (*model.response.columns, *model.roles.counts)}
    used = {source.position(name): name for name in model.covariates}
    raw = collect(source.frame.select(f"c{index}" for index in range(len(source.header))))
    columns: dict[str, pd.Series] = {}
    for index, name in enumerate(source.header):
        if index in used:
            columns[used[index]] = cells.values[used[index]]
        elif name and index not in spent:
            name = unused(name, [*columns, *used.values()])
            alone = replace(source, header=[name], levels={0: source.levels.get(index)})
            columns[name] = typed(alone, name, raw[index], label=True)
    response = _response_name(model, list(columns))
    values = pd.DataFrame(columns, index=cells.values.index)
    values, outcome, repeats = _halves(values, successes, trials)
    table = _simplified(values.assign(**{response: _whole(outcome)}))
    roles = Roles(offset=model.roles.offset)
    return Conversion(table, repeats.astype(np.int64), response, roles, groups)


def _response_name(model: Model, taken: list[str]) -> str:
    return unused(model.response.text if model.response.plain else "successes", taken)


def _halves(
    values: pd.DataFrame, successes: Floats | Ints, trials: Floats | Ints
) -> tuple[pd.DataFrame, Floats, Floats]:
    """Each row's successes and then its failures, where it has any: values, outcome and count."""
    known = np.nan_to_num(successes)
    counts = np.column_stack([known, trials - known]).ravel().astype(np.float64)
    halves = np.flatnonzero(counts)
    outcome = np.where(np.isnan(successes[halves // 2]), np.nan, 1 - halves % 2)
    return values.iloc[halves // 2].reset_index(drop=True), outcome, counts[halves]


def _keeping_whole_columns(groups: Groups) -> tuple[pd.DataFrame, Floats, Floats]:
    """Groups fine enough, and with the dropped records, to leave each whole column as it was."""
    units, model = groups.units, groups.model
    whole = dict.fromkeys(name for one in model.factors if not one.row_wise for name in one.columns)
    keys = [pd.Series(groups.group), pd.Series(np.isnan(units.successes))]
    keys += [units.values[name] for name in whole]
    keys += [units.values[name].where(groups.group < 0) for name in model.covariates]
    member, first = patterns(keys, len(units.cell))
    values = units.values[model.covariates].iloc[first].reset_index(drop=True)
    order = values.sort_values(model.covariates, kind="stable").index.to_numpy()
    successes, trials = (np.bincount(member, one)[order] for one in (units.successes, units.trials))
    return values.iloc[order].reset_index(drop=True), successes, trials


def _refuse_another_model(conversion: Conversion) -> None:
    """A term such as lag(x) depends on the order of the rows, which grouping loses."""
    before = conversion.groups
    response = Model.parse(f"`{conversion.response}` ~ 1", conversion.roles).response
    model = replace(before.model, response=response, roles=conversion.roles)
    after = read_groups(from_frame(conversion.table), model)
    moments = [_moments(before.data), _moments(after.data)]
    sizes = np.sqrt(np.diag(moments[0][1]))
    allowed = 1e-9 * np.outer(sizes, sizes)
    if before.terms != after.terms or (np.abs(moments[0] - moments[1]) > allowed).any():
        terms = ", ".join(one.text for one in before.model.whole_column)
        raise DataError(
            f"a grouped table would not give the same model, since {terms} depends on the order "
            "of the rows; put that term in a column of its own first"
        )


def _moments(data: Dataset) -> Floats:
    """The design's products over the successes and over the trials, which no order changes."""
    X = np.column_stack([np.ones(len(data)), data.X])
    return np.array([(X.T * counts) @ X for counts in (data.successes, data.trials)])


def _whole(counts: Floats | Ints) -> pd.Series:
    return pd.Series(counts).astype("Int64")


def _simplified(table: pd.DataFrame) -> pd.DataFrame:
    """NumPy's own integers and booleans, in the columns that lack nothing."""
    return table.astype(
        {
            name: column.dtype.type
            for name, column in table.items()
            if isinstance(column.dtype, pd.Int64Dtype | pd.BooleanDtype) and not column.hasnans
        }
    )
