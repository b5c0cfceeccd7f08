"""A table that stays inside the engine that holds it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import narwhals as nw
import numpy as np
import pandas as pd
import pyarrow as pa
from narwhals.dtypes import DType
from narwhals.exceptions import NarwhalsError
from narwhals.typing import IntoFrame

from equivalence.model.errors import DataError
from equivalence.tables.names import position
from equivalence.tables.options import Reading

Frame = nw.LazyFrame[Any]
"""Of whichever engine."""

MAX_SEARCHED = 100_000_000
"""The most rows that are read again to find the number of a row."""


@dataclass(frozen=True)
class Source:
    """Column j is called cj in `frame`, so that no engine ever parses a user's name."""

    name: str
    frame: Frame
    header: Sequence[str]
    text: Reading | None = None
    """Given if every column is text. Then nj is cj as a number: NaN where it is unreadable."""
    quoted: frozenset[int] = frozenset()
    """The columns that the file marks as text by quoting them, as R does."""
    levels: Mapping[int, Sequence[object] | None] = field(default_factory=dict)
    """The declared levels of the categorical columns, in order."""

    def position(self, column: str) -> int:
        return position(column, self.header, self.name)

    def raw(self, column: str) -> nw.Expr:
        return nw.col(f"c{self.position(column)}")

    def is_quoted(self, column: str) -> bool:
        return self.position(column) in self.quoted

    def is_numeric(self, column: str) -> bool:
        """Whether `number` applies to the column."""
        if self.text:
            return True
        kind = self._schema[f"c{self.position(column)}"]
        return kind.is_numeric() or kind == nw.Boolean

    def number(self, column: str) -> nw.Expr:
        """The column as floats, null where it is missing."""
        if self.text:
            return nw.col(f"n{self.position(column)}")
        if not self.is_numeric(column):
            raise DataError(f"column {column!r} must hold numbers, but it holds another type")
        return self.raw(column).cast(nw.Float64).fill_nan(None)

    def find(self, condition: nw.Expr, among: int = MAX_SEARCHED) -> list[int]:
        """Up to a thousand of the first rows that meet a condition, counted from 1."""
        met = collect(self.frame.head(among).select(met=condition))["met"]
        return [int(row) + 1 for row in np.flatnonzero(met.fill_null(False))[:1000]]

    def first(self, condition: nw.Expr) -> str:
        """Words for the first row that meets a condition."""
        rows = self.find(condition)
        return f"row {rows[0]}" if rows else f"a row after the first {MAX_SEARCHED:,}"

    @cached_property
    def _schema(self) -> Mapping[str, DType]:
        return self.frame.collect_schema()


def collect(frame: Frame) -> pa.Table:
    try:
        return frame.collect().to_arrow()
    except (pa.ArrowInvalid, pa.ArrowTypeError) as error:
        raise DataError(f"a column mixes values of several types: {error.args[0]}") from None


def from_frame(data: IntoFrame, name: str = "the data frame") -> Source:
    """Any frame that Narwhals knows: pandas, Polars, PyArrow, a DuckDB relation or PySpark."""
    try:
        frame: Frame = nw.from_native(data).lazy()
    except TypeError:
        kind = type(data).__name__
        raise DataError(f"the data must be a file's path or a data frame, not {kind}") from None
    except NarwhalsError as error:
        raise DataError(f"{name} cannot be used: {' '.join(str(error).split())}") from None
    header = frame.collect_schema().names()
    frame = _renamed(frame, header)
    if frame.implementation.is_pandas():
        frame = nw.from_native(_with_plain_levels(frame.to_native())).lazy()
    return Source(name, frame, list(map(str, header)), levels=_levels(frame))


def dictionaries(table: pa.Table) -> dict[str, list[object]]:
    """The levels of each dictionary-coded column."""
    return {
        name: column.combine_chunks().dictionary.to_pylist()
        for name, column in zip(table.column_names, table.columns, strict=True)
        if pa.types.is_dictionary(column.type)
    }


def _renamed(frame: Frame, header: list[str]) -> Frame:
    """By position where the engine would take a dot in a name for a path."""
    safe, native = [f"c{index}" for index in range(len(header))], frame.to_native()
    if frame.implementation.is_duckdb():
        native = native.project(", ".join(f"#{j + 1} AS {name}" for j, name in enumerate(safe)))
    elif frame.implementation.is_spark_like():
        native = native.toDF(*safe)
    else:
        return frame.rename(dict(zip(header, safe, strict=True)))
    renamed: Frame = nw.from_native(native)
    return renamed


def _with_plain_levels(frame: pd.DataFrame) -> pd.DataFrame:
    """Levels that are not numbers become text, as pd.cut's intervals do in a term's name."""
    return frame.assign(
        **{
            str(name): column.cat.rename_categories(str)
            for name, column in frame.select_dtypes("category").items()
            if column.cat.categories.dtype.kind not in "biuf"
        }
    )


def _levels(frame: Frame) -> dict[int, Sequence[object]]:
    native, schema = frame.to_native(), frame.collect_schema()
    if frame.implementation.is_pandas():
        kinds = enumerate(native.dtypes)
        return {j: kind.categories.tolist() for j, kind in kinds if kind == "category"}
    if frame.implementation.is_pyarrow():
        return {schema.names().index(name): found for name, found in dictionaries(native).items()}
    return {
        j: kind.categories for j, kind in enumerate(schema.values()) if isinstance(kind, nw.Enum)
    }
