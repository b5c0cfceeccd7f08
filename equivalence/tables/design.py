"""The design matrix, which formulaic builds from the values of the factors."""

import warnings
from collections.abc import Iterable, Sequence
from math import prod

import numpy as np
import pandas as pd
from formulaic import SimpleFormula
from formulaic.errors import DataMismatchWarning
from formulaic.parser.types import Factor, Term
from numpy.typing import ArrayLike

from equivalence.model.arrays import Floats, Ints
from equivalence.model.errors import DataError, LimitError
from equivalence.tables.factors import Evaluated

MAX_TERMS = 500
MAX_ENTRIES = 50_000_000
"""The most numbers in a design matrix."""


def patterns(columns: Iterable[ArrayLike | pd.Series], rows: int) -> tuple[Ints, Ints]:
    """The number of each row's pattern of values, and the first row of each pattern."""
    codes, span = np.zeros(rows, dtype=np.int64), 1
    for column in columns:
        own, distinct = pd.factorize(pd.Series(column), use_na_sentinel=False)
        if span * len(distinct) >= 2**62:
            codes, span = pd.factorize(codes)[0], rows
        codes, span = codes * len(distinct) + own, span * len(distinct)
    codes = pd.factorize(codes)[0]
    return codes, np.flatnonzero(np.diff(np.maximum.accumulate(codes), prepend=-1))


def design(
    terms: SimpleFormula, factors: Sequence[Evaluated], rows: Ints, records: float
) -> tuple[list[str], Floats]:
    """The names and the columns of the design on these rows, whose levels are the only ones."""
    _refuse_if_too_large(terms, factors, rows, records)
    by_name = [Term([_as_name(factor) for factor in term.factors]) for term in terms]
    values = {factor.expression.text: factor.for_formulaic(rows) for factor in factors}
    try:
        with warnings.catch_warnings(action="error", category=DataMismatchWarning):
            matrix = SimpleFormula(by_name, _ordering="none").get_model_matrix(
                pd.DataFrame(index=pd.RangeIndex(len(rows))),
                context=values,
                output="numpy",
                na_action="ignore",
            )
    except DataMismatchWarning as warning:
        extra = str(warning).partition(": ")[2].partition(". They")[0]
        raise DataError(f"the data hold {extra}, which the levels in the formula omit") from None
    except Exception as error:  # Contrasts are the user's own code.
        raise DataError(f"cannot encode the terms of the formula: {error}") from error
    names, X = list(matrix.model_spec.column_names), np.asarray(matrix, dtype=np.float64) + 0.0
    if not names:
        raise DataError("the formula has no terms to fit")
    if len(set(names)) != X.shape[1]:
        raise DataError("two terms have the same name; rename the column that is called Intercept")
    if (overflowed := ~np.isfinite(X).all(axis=0)).any():
        raise DataError(f"the term {names[overflowed.argmax()]} is too large for a float")
    return names, X


def _as_name(factor: Factor) -> Factor:
    if factor.eval_method is Factor.EvalMethod.LITERAL:
        return factor
    return Factor(factor.expr, eval_method="lookup")


def _refuse_if_too_large(
    terms: SimpleFormula, factors: Sequence[Evaluated], rows: Ints, records: float
) -> None:
    distinct = {f.expression.text: f.table.loc[rows].nunique().max() for f in factors}
    widths = {}
    for factor in factors:
        text, kind = factor.expression.text, factor.table.dtypes.iloc[0]
        levels = len(kind.categories) if isinstance(kind, pd.CategoricalDtype) else distinct[text]
        widths[text] = max(levels - 1, 1) if factor.categorical else factor.table.shape[1]
        if factor.categorical and distinct[text] > max(50, 0.9 * records):
            raise LimitError(
                f"{text!r} has {distinct[text]:,} levels in {records:,.0f} records, so it is an "
                "ID and not a category (the limit is 50 levels, or 9 for every 10 records); "
                "leave it out"
            )
    width = sum(prod(int(widths.get(f.expr, 1)) for f in term.factors) for term in terms)
    if width > MAX_TERMS:
        worst = max(widths, key=widths.__getitem__)
        raise LimitError(
            f"the model has at least {width:,} terms, and the limit is {MAX_TERMS}; {worst!r} has "
            f"{distinct[worst]:,} levels: leave it out if it is an ID"
        )
    if width * len(rows) > MAX_ENTRIES:
        worst = max(distinct, key=distinct.__getitem__)
        raise LimitError(
            f"the data hardly compress: {len(rows):,} groups of {width} terms pass the limit of "
            f"{MAX_ENTRIES:,} numbers, and {worst!r} alone has {distinct[worst]:,} values"
        )
