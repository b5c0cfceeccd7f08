"""Array types, and the conversion of a user's numbers into them."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from equivalence.model.errors import DataError, LimitError

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

MAX_COUNT = 2**53 - 1
"""The largest count of a row. Past it, binary64 no longer tells whole numbers apart."""


def finite_numbers(name: str, values: ArrayLike, ndim: int) -> Floats:
    """A fresh float copy of a column (ndim 1) or a table (ndim 2) of finite real numbers."""
    if np.ma.is_masked(values):
        row = np.argwhere(np.ma.asarray(values).mask)[0][0]
        raise DataError(f"row {row}: {name} is masked; drop the row or fill it in")
    try:
        array = _floats(values)
    except (TypeError, ValueError, OverflowError) as error:
        raise DataError(_first_unreadable(name, values) or f"{name}: {error}") from None
    if array.size == 0 and array.shape[0] == 0:
        raise DataError(f"{name} has no rows")
    if array.ndim != ndim:
        wanted = (
            "one number for each row" if ndim == 1 else "rows by columns, as in [[1, 0], [1, 1]]"
        )
        raise DataError(f"{name} has shape {array.shape}, but must be {wanted}")
    if not np.isfinite(array).all():
        where = np.argwhere(~np.isfinite(array))[0]
        column = f" in column {where[1]}" if ndim == 2 else ""
        value = array[tuple(where)]
        shown = "NaN" if np.isnan(value) else f"infinite ({value})"
        raise DataError(f"row {where[0]}: {name} is {shown}{column}, but must be a finite number")
    return array


def counts(name: str, values: ArrayLike) -> Ints:
    """A fresh copy of a column of whole numbers from 0 to MAX_COUNT."""
    array = finite_numbers(name, values, 1)
    for bad, cause, error in (
        (array < 0, "a count cannot be negative", DataError),
        (array != np.floor(array), "a count must be a whole number, not fractional", DataError),
        (array > MAX_COUNT, f"the limit for a count is {MAX_COUNT:,}", LimitError),
    ):
        if bad.any():
            row = int(bad.argmax())
            raise error(f"row {row}: {name} is {array[row]:.16g}; {cause}")
    return array.astype(np.int64)


def _floats(values: object) -> Floats:
    array = np.asarray(values)
    if array.dtype.kind not in "biufO":
        raise TypeError("not real numbers")
    return np.array(array, dtype=np.float64, order="C")


def _first_unreadable(name: str, values: ArrayLike) -> str | None:
    rows = np.atleast_1d(np.asarray(values, dtype=object))
    for index, row in enumerate(rows.tolist()):
        try:
            shape = _floats(row).shape
        except (TypeError, ValueError, OverflowError):
            return f"row {index}: {name} holds {row!r}, but must hold real numbers"
        if shape != np.shape(rows[0]):
            return (
                f"row {index}: {name} has length {np.size(row)}, but row 0 has {np.size(rows[0])}"
            )
    return None
