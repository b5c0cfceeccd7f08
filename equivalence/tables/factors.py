"""The values of a formula's factors, as formulaic computes them."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np
import pandas as pd
from formulaic import FactorValues
from formulaic.materializers.types.factor_values import FactorValuesMetadata
from formulaic.parser.types import Factor
from formulaic.utils.cast import as_columns
from formulaic.utils.layered_mapping import LayeredMapping
from formulaic.utils.stateful_transforms import stateful_eval

from equivalence.model.arrays import MAX_COUNT, Bools, Floats, Ints
from equivalence.model.errors import DataError
from equivalence.tables.expressions import Expression
from equivalence.tables.syntax import FUNCTIONS
from equivalence.tables.values import TOO_LARGE

Where = Callable[[int, Collection[str]], str]
"""Words for the source's row, given a row of the values at hand and the columns that matter."""


@dataclass(frozen=True)
class Evaluated:
    expression: Expression
    table: pd.DataFrame
    """Indexed by the rows on which the factor has a value."""
    metadata: FactorValuesMetadata
    """What formulaic needs to encode it."""
    several: bool
    """Whether it is a set of columns, such as a spline's basis."""

    @property
    def categorical(self) -> bool:
        marked = self.metadata.kind is Factor.Kind.CATEGORICAL
        return marked or any(kind.kind not in "biuf" for kind in self.table.dtypes)

    def defined(self, rows: int) -> Bools:
        found = np.zeros(rows, dtype=np.bool_)
        found[self.table.index] = True
        return found

    def for_formulaic(self, rows: Ints) -> object:
        """The factor on these rows, in a form that formulaic takes from a name."""
        table = self.table.loc[rows].reset_index(drop=True)
        columns = {name: self._encodable(column) for name, column in table.items()}
        return FactorValues(columns if self.several else columns[0], metadata=self.metadata)

    def _encodable(self, column: pd.Series) -> pd.Series:
        if not self.categorical:
            return column.astype(np.float64)
        return column.astype(object) if isinstance(column.dtype, pd.StringDtype) else column


def evaluate(expression: Expression, values: pd.DataFrame) -> Evaluated:
    """A factor on every row that has its own columns, whatever else the row lacks."""
    given = values[expression.columns]
    if not expression.sees_missing and given.isna().any(axis=None):
        given = given.dropna()
    data = {name: _plain(given[name], expression.multiplies) for name in expression.columns}
    try:
        result = data[expression.text] if expression.plain else _run(expression.code, data)
        columns = as_columns(result)
        metadata = getattr(result, "__formulaic_metadata__", FactorValuesMetadata())
        several = isinstance(columns, dict)
        table = pd.DataFrame(
            {
                name: _unwrapped(column)
                for name, column in (columns.items() if several else [(0, columns)])
            },
            index=given.index,
        )
    except Exception as error:  # The expression is the user's own code.
        raise DataError(f"cannot compute {expression.text}: {error}") from error
    if any(kind.kind in "cmM" for kind in table.dtypes) and metadata.encoder is None:
        raise DataError(f"{expression.text} is not real numbers or labels; convert it, or use C()")
    if table.isna().any(axis=None):
        table = table.dropna().infer_objects()
    return Evaluated(expression, table, metadata, several)


def numbers(factor: Evaluated, rows: Ints, where: Where) -> Floats:
    """A factor on these rows, which must be finite there and survive the change to floats."""
    text, columns = factor.expression.text, factor.expression.columns
    table = factor.table.loc[rows]
    if factor.categorical:
        raise DataError(f"{text!r} must hold numbers, but it holds {table.iloc[0, 0]!r}")
    array = table.to_numpy(dtype=np.float64)
    if (infinite := np.isinf(array).any(axis=1)).any():
        row = int(infinite.argmax())
        raise DataError(
            f"{where(rows[row], columns)}: {text!r} is infinite ({array[row].sum()}), "
            "but a model needs finite numbers"
        )
    if np.abs(array).max() > MAX_COUNT and len(np.unique(array)) < len(np.unique(table)):
        raise DataError(TOO_LARGE.format(text))
    return array


def _plain(column: pd.Series, floats: bool) -> pd.Series:
    """NumPy's own types in place of the nullable ones, as formulaic would have been given."""
    column = column.reset_index(drop=True)
    if isinstance(column.dtype, pd.Int64Dtype | pd.BooleanDtype):
        widen = column.hasnans or (floats and column.dtype.kind == "i")
        return column.astype(np.float64 if widen else column.dtype.type)
    return column


def _run(text: str, data: dict[str, pd.Series]) -> object:
    names = LayeredMapping(LayeredMapping(data, name="data"), FUNCTIONS)
    # An undefined or infinite result is dealt with by row, so NumPy need not warn of it.
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        return stateful_eval(text, names, None, None, None)


def _unwrapped(column: object) -> object:
    inner = getattr(column, "__wrapped__", column)
    if isinstance(inner, pd.Series):
        return inner.array if isinstance(inner.dtype, pd.CategoricalDtype) else inner.to_numpy()
    return inner
