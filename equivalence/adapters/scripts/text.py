"""What the scripts of both languages share: what to print, and the shortest way to hold rows."""

import math
import textwrap
from collections.abc import Collection, Iterable
from dataclasses import dataclass

import numpy as np

from equivalence.adapters.answers import ARRAYS, FLAGS
from equivalence.model.arrays import Ints
from equivalence.model.problem import Problem

WIDTH = 92
FEW_ROWS = 12


@dataclass(frozen=True)
class Question:
    """The entry of a fit that a script is about, and its right value."""

    quantity: str | None
    index: tuple[int, ...]
    right: float | None

    @property
    def numeric(self) -> bool:
        return self.quantity not in (None, *FLAGS)

    def fields(self, offered: Collection[str]) -> list[str]:
        """The fields to print. The one to set beside the right value is the last."""
        if not self.numeric:
            wanted = [*FLAGS, "coef"]
        elif self.right is not None and math.isinf(self.right):
            wanted = [*FLAGS, str(self.quantity)]
        else:
            wanted = ["converged", str(self.quantity)]
        return [field for field in wanted if field in offered]

    def entry(self, field: str) -> tuple[int, ...]:
        """Where to look in a field. The index of a diagnosis is that of a coefficient."""
        return self.index if field in ARRAYS else ()

    def right_value(self) -> str | None:
        if self.right is None or math.isnan(self.right):
            return None
        if math.isinf(self.right):
            return f"{self.right:+}, since no finite maximum exists"
        return repr(float(self.right))


@dataclass(frozen=True)
class Layout:
    """The rows to write out, and how to rebuild the problem's rows from them in their order."""

    written: Ints
    repeats: Ints | None = None
    order: Ints | None = None


def layout(problem: Problem) -> Layout:
    columns = [problem.X, problem.successes, problem.trials, problem.offset]
    rows = np.column_stack([column for column in columns if column is not None]).view(np.int64)
    _, first, order = np.unique(rows, axis=0, return_index=True, return_inverse=True)
    order = order.ravel()
    if len(rows) <= FEW_ROWS or len(first) > len(rows) * 0.8:
        return Layout(np.arange(len(rows)))
    starts = np.flatnonzero(np.diff(order, prepend=-1))
    if len(starts) <= 2 * len(first):
        return Layout(starts, repeats=np.diff(starts, append=len(rows)))
    return Layout(first, order=order)


def decimal(value: float) -> str:
    """The shortest text that gives back this double."""
    return "-0.0" if str(value) == "-0.0" else repr(float(value)).removesuffix(".0")


def listing(before: str, items: Iterable[str], after: str) -> str:
    """Items between commas, on one line if they fit."""
    items = list(items)
    if len(line := f"{before}{', '.join(items)}{after}") <= WIDTH:
        return line
    lines: list[str] = []
    for item in items:
        if lines and len(lines[-1]) + len(item) + 2 < WIDTH:
            lines[-1] += f", {item}"
        else:
            lines.append(f"    {item}")
    return "\n".join([before, ",\n".join(lines), after])


def comment(text: str) -> str:
    """Any text as comment lines. Python would obey "coding:" in the first two."""
    plain = "".join(char if char.isprintable() else " " for char in text)
    plain = plain.replace("coding:", "coding :").replace("coding=", "coding =")
    return "".join(f"# {line}\n" for line in textwrap.wrap(plain, WIDTH))
