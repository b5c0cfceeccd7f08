"""Finding the header of a text file by the names that it must hold.

DuckDB's own sniffer is not used: below a few lines of export details it takes the first record for
the header, and says nothing.
"""

import csv
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from equivalence.tables.names import loosely

LINES = 200
"""The header must be among this many lines."""

_QUOTED = re.compile(r'"(?:[^"]|"")*"')
_NUMBER = re.compile(r"\s*[-+]?\.?\d[\d.,eE+-]*\s*")


@dataclass(frozen=True)
class Header:
    names: list[str]
    row: int
    """The number of rows above it."""
    delimiter: str = ","
    quoted: frozenset[int] = frozenset()


def among_rows(rows: Sequence[Sequence[str]], wanted: Collection[str]) -> Header:
    row = max(range(len(rows)), key=lambda index: _likeness(rows[index], wanted))
    return Header([name.strip() for name in rows[row]], row)


def among_lines(lines: Sequence[str], wanted: Collection[str]) -> Header:
    tables = {
        delimiter: list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
        for delimiter in ",;\t| "
    }
    found = {delimiter: among_rows(rows, wanted) for delimiter, rows in tables.items()}
    delimiter = max(found, key=lambda one: _likeness(found[one].names, wanted))
    names, row = found[delimiter].names, found[delimiter].row
    if _has_row_names(tables[delimiter][row + 1 :], len(names), lines[-1]):
        names = ["", *names]
    return Header(names, row, delimiter, _quoted_columns(lines, row, delimiter))


def _likeness(row: Sequence[str], wanted: Collection[str]) -> tuple[int, int]:
    names = {loosely(name) for name in row} - {""}
    return len(names & {loosely(name) for name in wanted}), sum(bool(n.strip()) for n in row)


def _has_row_names(rows: Sequence[Sequence[str]], width: int, line: str) -> bool:
    """R's write.table starts each row with its own name in quotes, and gives those no heading."""
    return (
        line.startswith('"')
        and all(len(row) == width + 1 and row[-1] for row in rows)
        and len({row[0] for row in rows}) == len(rows) > 1
    )


def _quoted_columns(lines: Sequence[str], row: int, delimiter: str) -> frozenset[int]:
    """The columns that are in quotes in a file that leaves its numbers bare."""
    records = _QUOTED.sub('"', "".join(lines)).split("\n")[row + 1 :]
    fields = [pair for record in records for pair in enumerate(record.split(delimiter))]
    bare = {column for column, field in fields if _NUMBER.fullmatch(field)}
    quoted = {column for column, field in fields if field.strip() == '"'}
    return frozenset(quoted - bare if bare else ())
