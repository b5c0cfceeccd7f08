"""Which sightings a baseline excuses.

On a case that was run when the baseline was recorded, an entry excuses only the failures that it
lists, at about the size that it lists, so it cannot hide another fault of the same kind. On any
other case it excuses its own kind of failure under its own circumstances.
"""

from collections.abc import Iterable
from pathlib import PurePosixPath

from equivalence.checks.causes import FOLLOWS, explains
from equivalence.checks.contract import CLEARLY
from equivalence.checks.sighting import Kind, Sighting
from equivalence.model.baseline import Baseline, Entry, Section


def section_name(baseline: Baseline, name: str, others: Iterable[str]) -> str:
    """tests/adapter.py:fit and tests.adapter:fit are one implementation, unless both are run."""
    if name in baseline.implementations:
        return name
    spellings = [
        stored
        for stored in baseline.implementations.keys() - set(others)
        if _stem(stored) == _stem(name)
    ]
    return spellings[0] if len(spellings) == 1 else name


def _stem(name: str) -> tuple[str, str]:
    place, _, function = name.rpartition(":")
    place = place.replace("\\", "/")
    return PurePosixPath(place).stem if place.endswith(".py") else place.split(".")[-1], function


class Gate:
    """One implementation's."""

    def __init__(self, section: Section, *, adopting: bool) -> None:
        self.entries = {entry.id: entry for entry in section.findings}
        self._recorded = set() if adopting else set(section.cases)
        self._listed = {key: entry for entry in section.findings for key in entry.seen}

    def excuse(self, sighting: Sighting) -> Entry | None:
        entry, size = self.nearest(sighting)
        if sighting.source.label not in self._recorded or sighting.relation == "refit":
            return entry
        return entry if sighting.verdict.size <= CLEARLY * size else None

    def objection(self, sighting: Sighting) -> str:
        """Why the entry that is like this sighting does not excuse it."""
        entry, size = self.nearest(sighting)
        if entry is None:
            return ""
        if size == 1:
            return f"new: entry {entry.id} is of this kind, but this case passed when it was made"
        return (
            f"worse than entry {entry.id}: the error has grown from {size:.3g} to "
            f"{sighting.verdict.size:.3g} times what is allowed"
        )

    def nearest(self, sighting: Sighting) -> tuple[Entry | None, float]:
        """With the size recorded on this case. That of a case that passed was at most 1."""
        # A partial fix lets relations run that could not, and they may meet what is left of it.
        unchanged = sighting.key.removesuffix(f" | {sighting.relation}")
        for key in (sighting.key, unchanged):
            if entry := self._listed.get(key):
                return entry, entry.seen[key]
        alike = (entry for entry in self.entries.values() if _is_like(entry, sighting))
        return min(alike, key=_generality, default=None), 1.0


def _is_like(entry: Entry, sighting: Sighting) -> bool:
    kind = Kind(entry.check, entry.grade, entry.symptom)
    return explains(kind, entry.relation, entry.circumstances, entry.forms, sighting)


def _generality(entry: Entry) -> tuple[object, ...]:
    return len(entry.circumstances), entry.check in FOLLOWS, entry.id
