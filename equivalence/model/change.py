"""What became of a fault between two runs."""

from typing import Literal, NamedTuple

from equivalence.model.finding import Finding

Status = Literal["new", "worse", "better", "fixed", "unchanged", "not compared"]


class Change(NamedTuple):
    status: Status
    finding: Finding
    """From the later run, if it has the fault."""
    why: str = ""
