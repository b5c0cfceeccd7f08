"""Words and numbers as every view shows them."""

import math
import re
from collections.abc import Collection, Mapping, Sequence

from rich.cells import cell_len

# Control characters but tab and newline, those that reorder or break a line, and those XML forbids.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def visible(text: str) -> str:
    """The text, with each character that could act on a terminal or a parser spelled out."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str, limit: int | None = None) -> str:
    """Visible text on one line, cut to at most `limit` characters."""
    line = re.sub(r"[\t\n]+ *", " ", visible(text))
    return line if limit is None or len(line) <= limit else line[: limit - 3] + "..."


def number(value: float, digits: int = 7) -> str:
    return "NaN" if math.isnan(value) else f"{value + 0.0:.{digits}g}"


def in_full(value: float) -> str:
    """The shortest text that reads back as exactly this number."""
    return repr(value).removesuffix(".0")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(values: Mapping[str, object]) -> str:
    return ", ".join(f"{name} {value}" for name, value in values.items())


def aligned(rows: Sequence[Sequence[str]], left: Collection[int]) -> list[str]:
    """Rows as lines of padded columns. Those not numbered in `left` align to the right."""
    cells = [[one_line(cell) for cell in row] for row in rows]
    widths: dict[int, int] = {}
    for row in cells:
        for column, cell in enumerate(row):
            widths[column] = max(widths.get(column, 0), cell_len(cell))

    def padded(column: int, cell: str) -> str:
        gap = " " * (widths[column] - cell_len(cell))
        return cell + gap if column in left else gap + cell

    return ["  ".join(padded(*each) for each in enumerate(row)).rstrip() for row in cells]
