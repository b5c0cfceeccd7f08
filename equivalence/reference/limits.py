"""Limits of size and of work. Work is counted, not timed, so that every machine answers alike."""

from flint import ctx

from equivalence.model.dataset import Dataset
from equivalence.model.errors import Inconclusive, LimitError

MAX_COLUMNS = 500
MAX_ENTRIES = 50_000_000
"""Rows times columns."""

MAX_EFFORT = 1_000_000_000
"""In multiplications of short numbers by FLINT: some tens of seconds."""


class Effort:
    def __init__(self) -> None:
        self.left = float(MAX_EFFORT)

    def spend(self, operations: float, bits: int = 0) -> None:
        """Call before the work, so that what is past the limit is never begun."""
        self.left -= operations * max(1.0, bits / 256) ** 1.5
        if self.left < 0:
            raise Inconclusive(
                f"the proof needs more than the limit of {MAX_EFFORT:,} exact operations; "
                "fewer rows or columns, or columns that are less nearly dependent, need fewer"
            )

    def spend_on_balls(self, operations: float) -> None:
        self.spend(operations, ctx.prec)

    def spend_on_proof(self, data: Dataset) -> None:
        """On one test of a maximum in Arb."""
        rows, columns = data.X.shape
        self.spend_on_balls(rows * (200 + columns * (50 + columns)) + 2 * columns**3)


def refuse_if_too_large(data: Dataset) -> None:
    rows, columns = data.X.shape
    if columns > MAX_COLUMNS:
        raise LimitError(f"X has {columns:,} columns, and the limit for a proof is {MAX_COLUMNS}")
    if rows * columns > MAX_ENTRIES:
        raise LimitError(
            f"X has {rows:,} rows of {columns} columns, and the limit for a proof is "
            f"{MAX_ENTRIES:,} entries; group the rows first"
        )
