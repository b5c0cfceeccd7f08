"""The differences between two runs, in a terminal."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from rich.console import Console

from equivalence.model.change import Change, Status
from equivalence.report.screen import verbatim
from equivalence.report.text import one_line

_STYLES = {"new": "red", "worse": "red", "better": "green", "fixed": "green", "not compared": "dim"}


def show_changes(changes: Sequence[Change], console: Console) -> None:
    for status, style in _STYLES.items():
        for _, finding, why in (change for change in changes if change.status == status):
            where = ", ".join([finding.quantity or finding.check, *finding.circumstances])
            line = f"{status}: {finding.implementation}: {finding.headline} [{where}]"
            verbatim(console, one_line(line), style)
            for more in filter(None, (why, finding.replay)):
                verbatim(console, "    " + one_line(more), "dim")
    counts = Counter(change.status for change in changes)
    summary = ", ".join(f"{counts[each]} {each}" for each in get_args(Status) if counts[each])
    verbatim(console, summary or "Neither run has findings.", "bold")
