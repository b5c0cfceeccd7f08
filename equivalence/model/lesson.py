"""A worked example or a proof, as steps that a report can show without computing anything."""

from equivalence.model.figure import Plot, Table
from equivalence.model.record import Record


class Step(Record):
    title: str
    text: str
    formulas: list[str] = []
    """Each is expressions in Python's syntax, joined by " = " or " ≠ ". They are never run."""
    tables: list[Table] = []
    plot: Plot | None = None


class Lesson(Record):
    name: str
    """Stable, such as "two-groups"."""
    title: str
    conclusion: str
    steps: list[Step]
    values: dict[str, str] = {}
    """The main results by name, for programs to read: "3/16", "log(6)", "11.66299"."""
