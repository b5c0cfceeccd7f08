"""Matching the names that a user types to the columns of a table."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from itertools import count

from equivalence.model.errors import DataError


def loosely(name: str) -> str:
    """A name without its letter case, its outer spaces and its way of encoding accents."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def matches(name: str, header: Sequence[str]) -> list[int]:
    """The positions of the columns with exactly this name or, failing that, loosely."""
    exact = [index for index, column in enumerate(header) if column == name]
    return exact or [i for i, column in enumerate(header) if loosely(column) == loosely(name)]


def position(name: str, header: Sequence[str], table: str) -> int:
    found = matches(name, header)
    if len(found) > 1:
        raise DataError(f"{table} has {len(found)} columns named {name!r}; rename all but one")
    if not found:
        longer = [column for column in header if column.startswith(name) and column != name]
        unquoted = [column for column in longer if not column.isidentifier()]
        hint = f"; in a formula, write `{unquoted[0]}` in back quotes" if unquoted else ""
        raise DataError(f"{table} has no column {name!r}; it has {listed(header, 30)}{hint}")
    return found[0]


def lookalikes(labels: Iterable[object]) -> tuple[str, str] | None:
    """Two labels that differ only in letter case or width, in spaces or in a final full stop."""
    seen: dict[str, str] = {}
    for label in sorted(label for label in labels if isinstance(label, str)):
        if (first := seen.setdefault("".join(loosely(label).split()).rstrip("."), label)) != label:
            return first, label
    return None


def unused(name: str, taken: Collection[str]) -> str:
    """This name, numbered if it could be mistaken for one that is taken."""
    names = (name if number == 1 else f"{name}_{number}" for number in count(1))
    return next(free for free in names if not matches(free, list(taken)))


def listed(values: Iterable[object], most: int = 5) -> str:
    shown = list(values)
    more = f" and {len(shown) - most:,} more" if len(shown) > most else ""
    return ", ".join(repr(value)[:60] for value in shown[:most]) + more
