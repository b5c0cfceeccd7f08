"""Giving a column its type, once every one of its values has been seen."""

import unicodedata
from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from equivalence.model.errors import DataError
from equivalence.tables.names import lookalikes
from equivalence.tables.options import Reading
from equivalence.tables.source import Source

_NUMBER = r"(?i)^[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf|infinity)$"
_WHOLE = r"^-?\d{1,18}$"
_IDENTIFIER = r"^(0\d+|\d{19,})$"
_THOUSANDS = r"^-?[1-9]\d{0,2}\.\d{3}$"
_NO_WORD = r"^(#.*|[^\pL\pN]+)$"
_WITH_COMMA = r"^[-+]?\d[\d.]*,\d+([eE][-+]?\d+)?$"
_DRESSED_UP = r"^[-+−(']?\p{Sc}?\s?[.,]?\p{Nd}[\p{Nd}\p{Zs}.,'’]*[%\p{Sc})]?$"
TOO_LARGE = (
    "{!r} has whole numbers too large for floats to tell apart; "
    "write it in C(...) if they are labels, or subtract an origin"
)
_NULLABLE = {pa.int64(): pd.Int64Dtype(), pa.bool_(): pd.BooleanDtype()}


def typed(source: Source, column: str, values: pa.ChunkedArray, *, label: bool) -> pd.Series:
    """Floats, nullable integers or booleans, text, dates, or categories in their declared order.

    `label` says that the model only tells the values apart, so that any text will do.
    """
    if pa.types.is_dictionary(values.type):
        values = values.cast(values.type.value_type)
    if pa.types.is_decimal(values.type):  # By way of text, which is rounded only once.
        values = _parsed(source, column, values.cast(pa.string()), Reading("."), label)
    elif source.text and not pa.types.is_floating(values.type):
        raw, values = values, _parsed(source, column, values, source.text, label)
        if source.is_quoted(column) and pa.types.is_string(values.type):
            values = _parsed(source, column, raw, source.text.in_quotes(), label)
    if pa.types.is_nested(values.type):
        raise DataError(f"column {column!r} holds lists or records, not single values")
    if pa.types.is_integer(values.type) and not _past_int64(values):
        values = values.cast(pa.int64())
    series: pd.Series = values.to_pandas(types_mapper=_NULLABLE.get)
    if (levels := source.levels.get(source.position(column))) is not None:
        return _categorical(series, levels)
    return series.astype(np.float64) + 0.0 if series.dtype.kind == "f" else series


def survives_as_text(values: pd.Series, reading: Reading, *, label: bool) -> bool:
    """Whether a column would be read back from a text file with the same meaning."""
    if values.dtype.kind in "biuf":
        return True
    labels = values.dropna().unique()
    words = {str(one).strip() for one in labels} - {""}
    if pc.all(_like(pa.array(words - {*reading.missing}, pa.string()), _NUMBER)).as_py():
        return label and len(words - {*reading.missing}) == len(labels)
    return len(words - {*reading.in_quotes().missing}) == len(labels)


def _past_int64(values: pa.ChunkedArray) -> bool:
    return pa.types.is_uint64(values.type) and (pc.max(values).as_py() or 0) >= 2**63


def _categorical(series: pd.Series, levels: Sequence[object]) -> pd.Series:
    declared = pd.Index(list(levels))
    others = pd.Index(series.dropna().unique()).difference(declared)
    return series.astype(pd.CategoricalDtype([*declared, *others], ordered=True))


def _parsed(
    source: Source, column: str, raw: pa.ChunkedArray, reading: Reading, label: bool
) -> pa.ChunkedArray:
    distinct = pc.unique(raw)
    words = pc.utf8_trim_whitespace(pc.utf8_rtrim(_composed(distinct), "\0"))
    missing = pc.is_in(words, pa.array(["", *reading.missing], words.type))
    words = pc.if_else(missing, None, words)
    digits = words
    if reading.decimal == ",":
        digits = pc.replace_substring(pc.replace_substring(words, ".", "·"), ",", ".")
    if pc.all(_like(digits, _NUMBER), min_count=0).as_py():
        named = label and pc.any(_like(digits, _IDENTIFIER)).as_py()
        values = words if named else _numbers(column, digits, reading)
    elif pc.all(_like(words, "(?i)^(true|false)$")).as_py():
        values = pc.equal(pc.utf8_lower(words), "true")
    else:
        if not label:
            _refuse_spoilt_numbers(source, column, distinct, words, digits)
            _refuse_lookalikes(source, column, words)
        values = words
    return values.take(pc.index_in(raw, distinct))


def _numbers(column: str, digits: pa.Array, reading: Reading) -> pa.Array:
    if pc.all(_like(digits, _WHOLE)).as_py():
        return digits.cast(pa.int64())
    pointed = digits.filter(_like(digits, r"\."))
    if reading.decimal is None and pc.all(_like(pointed, _THOUSANDS)).as_py():
        raise DataError(
            f"in column {column!r}, the point in {pointed[0]} could be a decimal point or could "
            "mark thousands; give --decimal point, or remove it"
        )
    long = pc.unique(digits.filter(_like(digits, r"^-?[1-9]\d{15,}$")))
    if len(pc.unique(long.cast(pa.float64()))) < len(long):
        raise DataError(TOO_LARGE.format(column))
    return digits.cast(pa.float64())


def _refuse_spoilt_numbers(
    source: Source, column: str, distinct: pa.Array, words: pa.Array, digits: pa.Array
) -> None:
    """Stop where a column of numbers would otherwise turn into categories."""
    numbers, commas = _like(digits, _NUMBER), _like(words, _WITH_COMMA)
    numeric = pc.or_(pc.or_(numbers, commas), _like(words, _DRESSED_UP))
    if (pc.mean(numeric.filter(pc.invert(_like(words, _NO_WORD)))).as_py() or 0) < 0.5:
        return
    odd = pc.and_not(commas, numbers)
    if pc.any(odd).as_py():
        fix = "if that is a decimal comma give --decimal comma, or else remove the separators"
    elif source.is_quoted(column):
        return
    else:
        odd = pc.invert(numbers)
        fix = "correct it, or if it means a missing value give it to --missing"
    value = distinct.filter(odd)[0].as_py()
    raise DataError(
        f"column {column!r}, {source.first(source.raw(column) == value)}: {value!r} is not a "
        f"plain number; {fix}. If the column holds categories, write it in C(...)"
    )


def _refuse_lookalikes(source: Source, column: str, words: pa.Array) -> None:
    if not source.is_quoted(column) and (pair := lookalikes(words.to_pylist())):
        raise DataError(
            f"column {column!r} has both {pair[0]!r} and {pair[1]!r}; spell them alike, or if they "
            "are two categories write the column in C(...)"
        )


def _composed(words: pa.Array) -> pa.Array:
    """Without the differences that no one can see: an accent's encoding, and the kind of space."""
    if pc.all(pc.string_is_ascii(words), min_count=0).as_py():
        return words
    composed = [word and unicodedata.normalize("NFC", word) for word in words.to_pylist()]
    return pc.replace_substring_regex(pa.array(composed, words.type), r"\p{Zs}", " ")


def _like(words: pa.Array, pattern: str) -> pa.Array:
    return pc.match_substring_regex(words, pattern)
