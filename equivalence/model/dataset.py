"""The one table type, and the conversions among its forms."""

from __future__ import annotations

from typing import assert_never

import numpy as np
from numpy.typing import ArrayLike

from equivalence.model.arrays import MAX_COUNT, Floats, Ints, counts, finite_numbers
from equivalence.model.errors import DataError, LimitError
from equivalence.model.names import Form

MAX_RECORDS = 10_000_000
"""The most rows that `Dataset.individual` builds."""

MAX_TOTAL = 2**62
"""The most trials in a whole table, so that no sum of counts overflows."""


class Dataset:
    """Rows of (design row, successes, trials, offset). The arrays are read-only copies.

    X holds the intercept column, if any, first. Errors count rows from 0.
    """

    __slots__ = ("X", "offset", "successes", "trials")

    X: Floats
    successes: Ints
    trials: Ints
    offset: Floats | None

    def __init__(
        self, X: ArrayLike, successes: ArrayLike, trials: ArrayLike, offset: ArrayLike | None = None
    ) -> None:
        self._hold(
            finite_numbers("X", X, 2),
            counts("successes", successes),
            counts("trials", trials),
            None if offset is None else finite_numbers("offset", offset, 1),
        )
        if self.X.shape[1] == 0:
            raise DataError("X has no columns; give at least a column of ones for the intercept")
        for name in ("successes", "trials", "offset"):
            column = getattr(self, name)
            if column is not None and len(column) != len(self):
                raise DataError(
                    f"mismatched shapes: X has {len(self)} rows but {name} has {len(column)}, "
                    f"so row {min(len(column), len(self))} is incomplete"
                )
        if (above := self.successes > self.trials).any():
            row = int(above.argmax())
            raise DataError(
                f"row {row}: successes ({self.successes[row]}) exceed trials ({self.trials[row]})"
            )
        if self.trials.sum(dtype=np.float64) > MAX_TOTAL:
            raise LimitError(f"the rows hold more than the limit of {MAX_TOTAL:,} trials in all")

    def _hold(self, X: Floats, successes: Ints, trials: Ints, offset: Floats | None) -> None:
        self.X, self.successes, self.trials, self.offset = X, successes, trials, offset
        for array in (X, successes, trials, offset):
            if array is not None:
                array.flags.writeable = False

    def _with_counts(self, rows: Ints, successes: Ints, trials: Ints) -> Dataset:
        """The patterns of `rows` with new counts, valid by construction and so not checked."""
        data = object.__new__(Dataset)
        offset = None if self.offset is None else self.offset[rows]
        data._hold(self.X[rows], successes, trials, offset)
        return data

    def __len__(self) -> int:
        return len(self.X)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dataset) and all(
            np.array_equal(getattr(self, name), getattr(other, name)) for name in self.__slots__
        )

    def __repr__(self) -> str:
        if self.X.size > 1000:
            return f"<Dataset: {len(self):,} rows, {self.X.shape[1]} columns>"
        offset = "" if self.offset is None else f", offset={self.offset.tolist()}"
        return (
            f"Dataset(X={self.X.tolist()}, successes={self.successes.tolist()}, "
            f"trials={self.trials.tolist()}{offset})"
        )

    @property
    def failures(self) -> Ints:
        return self.trials - self.successes

    @property
    def records(self) -> int:
        """The number of trials in all."""
        return int(self.trials.sum())

    @property
    def intercept(self) -> bool:
        """Whether the first column is all ones."""
        return bool((self.X[:, 0] == 1).all())

    def take(self, rows: Ints) -> Dataset:
        """The rows with these numbers, in this order."""
        if len(rows) == 0:
            raise DataError("no rows were taken")
        return self._with_counts(rows, self.successes[rows], self.trials[rows])

    def grouped(self) -> Dataset:
        """One row for each pattern (design row and offset) that has trials, in sorted order."""
        rows = self._rows_with_trials()
        patterns = self.X if self.offset is None else np.column_stack([self.X, self.offset])
        rows = rows[np.lexsort(patterns[rows].T[::-1])]
        ordered = patterns[rows]
        starts = np.flatnonzero(np.append(True, (ordered[1:] != ordered[:-1]).any(axis=1)))
        trials = np.add.reduceat(self.trials[rows], starts)
        if trials.max() > MAX_COUNT:
            row = rows[starts[trials.argmax()]]
            raise LimitError(f"row {row}: its group has over the limit of {MAX_COUNT:,} trials")
        return self._with_counts(
            rows[starts], np.add.reduceat(self.successes[rows], starts), trials
        )

    def individual(self) -> Dataset:
        """One row for each trial: each row's successes, then its failures."""
        if self.records > MAX_RECORDS:
            raise LimitError(
                f"the individual form would have {self.records:,} records, and the limit is "
                f"{MAX_RECORDS:,}; use the grouped or the weighted form"
            )
        halves = self.weighted()
        filled = halves._rows_with_trials()
        rows = np.repeat(filled, halves.trials[filled])
        return halves._with_counts(rows, 1 - rows % 2, np.ones_like(rows))

    def weighted(self) -> Dataset:
        """Two rows for each row, its successes and then its failures, with zero weights kept."""
        successes, trials = np.zeros((2, 2 * len(self)), dtype=np.int64)
        successes[::2] = trials[::2] = self.successes
        trials[1::2] = self.failures
        return self._with_counts(np.arange(2 * len(self)) // 2, successes, trials)

    def in_form(self, form: Form) -> Dataset:
        """The rows that a library gets in this form. Counts and proportions take them as given."""
        match form:
            case "individual":
                return self.individual()
            case "weighted":
                return self.weighted()
            case "grouped" | "proportion":
                return self
        assert_never(form)

    def _rows_with_trials(self) -> Ints:
        rows = np.flatnonzero(self.trials)
        if len(rows) == 0:
            raise DataError("no row has any trials")
        return rows
