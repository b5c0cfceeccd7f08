"""All the choices for one table, drawn at once as bytes.

A Hypothesis draw for every number would cost more than fitting the table. Here a table takes one
draw for each row. A smaller byte always means a simpler choice, so Hypothesis shrinks a table by
dropping rows and lowering bytes, and whatever it tries is still built inside the regime.
"""

from collections.abc import Sequence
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

    def __init__(self, shared: bytes, rows: Sequence[bytes]) -> None:
        self.rows = len(rows)
        self._shared = iter(shared)
        by_row = np.frombuffer(b"".join(rows), dtype=np.uint8).reshape(self.rows, -1)
        self._by_row = iter(by_row.T.astype(np.int64))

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

    def expand(rows: int, seed: int) -> list[bytes]:
        stream = np.random.default_rng(seed).bytes(rows * per_row)
        return [stream[start : start + per_row] for start in range(0, len(stream), per_row)]

    if max_rows * per_row <= MOST_DRAWN_BYTES:
        rows = st.lists(_bytes(per_row), min_size=min_rows, max_size=max_rows)
    else:
        rows = st.builds(expand, st.integers(min_rows, max_rows), st.integers(0, 2**16))
    return st.builds(Dice, _bytes(shared), rows)


def _bytes(size: int) -> st.SearchStrategy[bytes]:
    return st.binary(min_size=size, max_size=size)
