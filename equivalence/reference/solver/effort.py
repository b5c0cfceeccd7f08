"""A limit on work that is counted, not timed, so that every machine gives the same answer."""

from flint import ctx

from equivalence.model.errors import Inconclusive

MAX_EFFORT = 1_000_000_000
"""In multiplications of short numbers by FLINT: some tens of seconds."""


class Effort:
    def __init__(self) -> None:
        self.left = float(MAX_EFFORT)

    def spend(self, operations: float, bits: int) -> None:
        """Call before the work, so that what is past the limit is never begun."""
        self.left -= operations * max(1.0, bits / 256) ** 1.5
        if self.left < 0:
            raise Inconclusive(
                f"the proof needs more than the limit of {MAX_EFFORT:,} exact operations; "
                "fewer rows or columns, or columns that are less nearly dependent, need fewer"
            )

    def spend_on_balls(self, operations: float) -> None:
        self.spend(operations, ctx.prec)
