"""All the choices for one table, drawn at once as bytes.

A Hypothesis draw for every number would cost more than fitting the table. A draw for every row
would spend three cases in four on Hypothesis copying one row over another. So a table takes one
string of bytes, and one number for its severity, which `hypothesis.target` can climb.

A smaller byte always means a simpler choice, so Hypothesis shrinks a table by lowering bytes, and
whatever it tries is still built inside the regime.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import numpy as np
from hypothesis import strategies as st
from numpy.typing import ArrayLike

from equivalence.model.arrays import Floats, Ints

T = TypeVar("T")

MOST_DRAWN_BYTES = 1000
"""A table that may need more is expanded from a seed, and shrinks only in its size and kind."""


class Dice:
    """Hands out each byte once: choices for the whole table, and choices for each row."""

    def __init__(self, severity: int, shared: bytes, by_row: Ints) -> None:
        self.rows = len(by_row)
        self._severity = severity
        self._shared = iter(shared)
        self._by_row: Iterator[Ints] = iter(by_row.T)

    def severity(self, options: Sequence[T]) -> T:
        """One of the options, which go from mild to severe, by the table's one severity."""
        return options[self._severity * len(options) // 256]

    def one(self, options: Sequence[T]) -> T:
        """One of the options, which go from the simplest. Repeat an option to favour it."""
        return options[next(self._shared) * len(options) // 256]

    def chance(self, probability: float) -> bool:
        return next(self._shared) >= 256 * (1 - probability)

    def each(self, options: ArrayLike) -> Floats:
        """One of the options for each row."""
        numbers = np.asarray(options, dtype=np.float64)
        return numbers[next(self._by_row) * len(numbers) // 256]

    def between(self, low: int | Ints, high: int | Ints) -> Ints:
        """A whole number for each row, ends included."""
        return low + next(self._by_row) * (high - low + 1) // 256

    def spread(self, low: int, high: int) -> Ints:
        """A whole number for each row, uniform in its logarithm."""
        return np.rint(low * (high / low) ** (next(self._by_row) / 255)).astype(np.int64)


def dice(min_rows: int, max_rows: int, shared: int, per_row: int) -> st.SearchStrategy[Dice]:
    """Dice that hold `shared` choices for the table and `per_row` for each row."""

    def drawn(severity: int, tape: bytes) -> Dice:
        """Each row starts with a byte that says whether it is kept."""
        rows = np.frombuffer(tape[shared:], dtype=np.uint8).reshape(max_rows, 1 + per_row)
        kept = (rows[:, 0] >= 128) | (np.arange(max_rows) < min_rows)
        return Dice(severity, tape[:shared], rows[kept, 1:].astype(np.int64))

    def seeded(severity: int, tape: bytes) -> Dice:
        size, seed = int.from_bytes(tape[shared:-3]), int.from_bytes(tape[-3:])
        rows = min_rows + size * (max_rows - min_rows + 1) // 256**3
        by_row = np.random.default_rng(seed).integers(256, size=(rows, per_row))
        return Dice(severity, tape[:shared], by_row)

    build, length = drawn, max_rows * (1 + per_row)
    if length > MOST_DRAWN_BYTES:
        build, length = seeded, 6
    tapes = st.binary(min_size=shared + length, max_size=shared + length)
    return st.builds(build, st.integers(0, 255), tapes)
