"""The findings that a project knows of and accepts."""

from typing import Literal

from equivalence.model.case import Case
from equivalence.model.names import Form, Grade
from equivalence.model.record import Record


class Entry(Record):
    id: str
    headline: str
    reason: str = ""
    """The user's to edit. Updates keep it."""
    check: str
    """The check of the number at fault, even where a relation brought it out."""
    grade: Grade
    symptom: str
    relation: str | None = None
    forms: list[Form]
    circumstances: list[str]
    size: float
    case: Case
    seen: dict[str, float]
    """All that the entry excuses on the recorded cases, as in `Finding.seen`."""


class Section(Record):
    """One implementation's part of a baseline."""

    versions: dict[str, str] = {}
    findings: list[Entry] = []
    cases: list[str] = []
    """The corpus and saved cases that were run when it was recorded."""


class Baseline(Record):
    format: Literal[1] = 1
    implementations: dict[str, Section]
