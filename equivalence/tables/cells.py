"""The one query: the distinct raw values of a model's columns, with their counts.

It is written on Narwhals and runs inside the engine that holds the data. The engine only compares
and counts, which every engine does alike; formulaic then sees the cells and not the records.
"""

from __future__ import annotations

import operator
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import reduce

import narwhals as nw
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from equivalence.model.arrays import Bools, Floats, Ints
from equivalence.model.dataset import MAX_RECORDS
from equivalence.model.errors import DataError, LimitError
from equivalence.tables import counting
from equivalence.tables.formula import Model
from equivalence.tables.source import Source, collect
from equivalence.tables.values import typed

MAX_CELLS = 2_000_000
"""The most distinct rows that an engine hands back."""

PROBE = 50_000
"""The rows that are grouped first, to see whether the data compress."""


@dataclass(frozen=True)
class Cells:
    """Sets of rows that a model cannot tell apart."""

    query: Query
    table: pa.Table
    values: pd.DataFrame
    """Each cell's value of each column that is not merely added up."""

    @property
    def rows(self) -> Ints:
        """The number of the source's rows in each cell."""
        if "rows" not in self.table.column_names:
            return np.ones(len(self.table), dtype=np.int64)
        return np.asarray(self.table["rows"], dtype=np.int64)

    def amount(self, name: str) -> Floats:
        """The successes or the trials. Unless the response is summable, trials are weights."""
        held = self.table[name] if name in self.query.amounts else self.rows
        return np.asarray(held).astype(np.float64)

    def missing(self, column: str) -> Bools:
        if column in self.values:
            return self.values[column].isna().to_numpy()
        return np.asarray(self.table[self.query.alias(column)], dtype=np.bool_)

    def condition(self, cells: Sequence[int], columns: Collection[str]) -> nw.Expr:
        """True of the rows that agree with one of these cells in these columns."""
        keys = {alias: self.query.keys[alias] for alias in map(self.query.alias, columns)}
        rows = self.table.select(list(keys)).take(pa.array(cells)).to_pylist()
        alike = (
            reduce(operator.and_, (_equal(keys[alias], value) for alias, value in row.items()))
            for row in rows
        )
        return reduce(operator.or_, alike)

    def where(self, cell: int, columns: Collection[str]) -> str:
        """Words for the first row that agrees with a cell in these columns."""
        return self.query.source.first(self.condition([cell], columns)) if columns else "row 1"


class Query:
    def __init__(self, source: Source, model: Model, *, coarse: bool) -> None:
        """If `coarse`, a column that is only compared with numbers is keyed by the comparisons."""
        self.source, self.model = source, model
        self.columns = model.columns
        self.held = [*model.covariates]
        if not model.summable:
            total = [] if model.roles.total is None else [model.roles.total]
            self.held = list(dict.fromkeys([*self.held, *model.response.columns, *total]))
        self.keys = {
            self.alias(c): source.raw(c) if c in self.held else source.number(c).is_null()
            for c in self.columns
        }
        self.banded = [
            c for c in self.held if coarse and model.thresholds(c) and source.is_numeric(c)
        ]
        for column in self.banded:
            self.keys[self.alias(column)] = _band(source.number(column), model.thresholds(column))
        self.amounts = counting.amounts(source, model)
        self.rules = counting.rules(source, model, self.banded)

    def alias(self, column: str) -> str:
        return f"k{self.columns.index(column)}"

    def run(self, head: int | None, *, merge: bool) -> pa.Table:
        """The cells of the first rows, or of all. Unless `merge`, each row is its own cell."""
        frame = self.source.frame if head is None else self.source.frame.head(head)
        keys = dict(self.keys)
        if self.rules:
            broken = (rule.broken.fill_null(False) for rule in self.rules)
            keys["broken"] = reduce(operator.or_, broken)
        least = {f"least{self.alias(c)}": self.source.number(c) for c in self.banded}
        frame = frame.select(**keys, **self.amounts, **least)
        if merge:
            frame = frame.group_by(*keys).agg(
                nw.len().alias("rows"),
                *(nw.col(name).sum() for name in self.amounts),
                *(nw.col(name).min() for name in least),
            )
            frame = frame.head(MAX_CELLS + 1)
        table = collect(frame)
        if self.rules and pc.any(table["broken"]).as_py():
            raise next(error for rule in self.rules if (error := rule.error(self.source)))
        return table

    def cells(self, table: pa.Table) -> Cells:
        if len(table) == 0:
            raise DataError(f"{self.source.name} has no rows of data")
        values = {
            column: typed(
                self.source,
                column,
                table[("least" if column in self.banded else "") + self.alias(column)],
                label=self.model.is_label(column),
            )
            for column in self.held
        }
        return Cells(self, table, pd.DataFrame(values, index=pd.RangeIndex(len(table))))


class TooManyCells(LimitError):
    def __init__(self, query: Query, table: pa.Table) -> None:
        distinct = {c: len(pc.unique(table[query.alias(c)])) for c in query.held}
        self.column = max(distinct, key=distinct.__getitem__)
        self.sample = query.cells(table.slice(0, PROBE)).values
        super().__init__(
            f"the data hardly compress: they have more than the limit of {MAX_CELLS:,} distinct "
            f"rows, and column {self.column!r} alone has at least {distinct[self.column]:,} "
            "values; leave it out if it is an ID, or model it in bands"
        )


def merged(source: Source, model: Model, *, coarse: bool = True) -> Cells:
    """The distinct rows. Data that look unlikely to compress are tried on a part first."""
    query = Query(source, model, coarse=coarse)
    head: int | None = PROBE
    while True:
        table = query.run(head, merge=True)
        if len(table) > MAX_CELLS:
            raise TooManyCells(query, table)
        if head is None or (pc.sum(table["rows"]).as_py() or 0) < head:
            return query.cells(table)
        head = 2 * MAX_CELLS if head == PROBE and len(table) > 0.9 * PROBE else None


def in_order(source: Source, model: Model, purpose: str) -> Cells:
    """Every row as its own cell. `purpose` names what needs them."""
    rows = collect(source.frame.head(MAX_RECORDS + 1).select(rows=nw.len()))["rows"][0].as_py()
    if rows > MAX_RECORDS:
        raise LimitError(
            f"{purpose} must read the rows into memory, and {source.name} has more than the "
            f"limit of {MAX_RECORDS:,}"
        )
    query = Query(source, model, coarse=False)
    return query.cells(query.run(None, merge=False))


def _band(number: nw.Expr, thresholds: list[float]) -> nw.Expr:
    """Which side of each threshold a number is on, or -1 where it is missing."""
    tests = (test for limit in thresholds for test in (number >= limit, number > limit))
    band = reduce(operator.add, (test.fill_null(False).cast(nw.Int32) for test in tests))
    return band - number.is_null().cast(nw.Int32)


def _equal(key: nw.Expr, value: object) -> nw.Expr:
    if isinstance(value, float) and np.isnan(value):
        return key.is_nan()
    if isinstance(value, str):
        return key.cast(nw.String) == value
    return key.is_null() if value is None else key == value
