"""Printing in which all text stays text: no markup, no control characters, no number cut short."""

import textwrap

from rich.console import Console
from rich.text import Text

from equivalence.model.figure import Table
from equivalence.report.text import aligned, visible

PROSE_WIDTH = 100


def verbatim(console: Console, text: str, style: str = "") -> None:
    """Print lines as they are, so that a table stays aligned and a command can be copied."""
    console.print(Text(visible(text), style), soft_wrap=True)


def say(console: Console, text: str, style: str = "") -> None:
    """Print prose, wrapped between words and indented as it starts."""
    for line in visible(text).split("\n"):
        wrapped = textwrap.fill(
            line,
            min(console.width, PROSE_WIDTH),
            subsequent_indent=" " * (len(line) - len(line.lstrip())),
            break_long_words=False,
            break_on_hyphens=False,
        )
        verbatim(console, wrapped, style)


def heading(console: Console, text: str) -> None:
    console.print()
    say(console, text, "bold")


def show_table(console: Console, table: Table) -> None:
    header, *rows = aligned([table.header, *table.rows], range(table.labels))
    if table.caption:
        say(console, f"  {table.caption}", "italic")
    if header:
        verbatim(console, f"    {header}", "dim")
    for row in rows:
        verbatim(console, f"    {row}")
    if table.note:
        say(console, f"    {table.note}", "dim")
