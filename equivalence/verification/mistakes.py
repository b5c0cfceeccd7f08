"""Naming the mistake that explains how two tables of counts differ."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from equivalence.model.arrays import Floats, Ints
from equivalence.model.verification import Mistake, MistakeKind
from equivalence.tables.design import patterns

SAME_NUMBER = 1e-14
"""Numbers this close, in proportion, differ only by having been written with 15 digits."""


@dataclass(frozen=True)
class Counts:
    values: pd.DataFrame
    successes: Floats
    trials: Floats


def compare(
    ours: Counts, theirs: Counts, group: Ints | None, columns: Mapping[str, str]
) -> Iterator[Mistake]:
    """`group` gives the model's group of each of our rows, if their table has every covariate."""
    ours, theirs = _comparable(ours, theirs)
    if _agree(*_totals(ours, theirs, group)[1:]):
        return
    for name in ours.values.columns:
        if (example := _rounding(name, ours, theirs)) is not None:
            yield Mistake(
                kind="rounded values",
                detail=f"{name!r} was rounded or binned ({example}), which changes the model",
            )
            ours, theirs = (replace(t, values=t.values.drop(columns=name)) for t in (ours, theirs))
            group = None
    values, right, given = _totals(ours, theirs, group)
    if not _agree(right, given):
        kind, cause = _diagnosis(right, given, columns)
        differing = np.flatnonzero((right != given).any(axis=1))
        row = differing[0]
        pairs = (f"{name} = {column.iloc[row]}" for name, column in values.items())
        pattern = ", ".join(pair.removesuffix(".0") for pair in pairs)
        yield Mistake(
            kind=kind,
            detail=f"{cause}. The table has {given[:, 1].sum():,.0f} trials and the data have "
            f"{right[:, 1].sum():,.0f}; {len(differing):,} of {len(right):,} groups differ. For "
            f"{pattern or 'all rows'} its successes are {given[row, 0]:.15g} of "
            f"{given[row, 1]:.15g}, and the data's are {right[row, 0]:.15g} of "
            f"{right[row, 1]:.15g}",
        )


def _agree(right: Floats, given: Floats) -> bool:
    return np.array_equal(right, given)


def _comparable(ours: Counts, theirs: Counts) -> tuple[Counts, Counts]:
    """Each column as floats in both tables, or as text in both."""
    mine, other = {}, {}
    for name in ours.values:
        own, given = ours.values[name], theirs.values[name]
        if own.dtype.kind in "biuf" and given.dtype.kind in "biuf":
            mine[name] = own.to_numpy(dtype=np.float64)
            numbers = given.to_numpy(dtype=np.float64)
            nearest = _nearest(numbers, np.unique(mine[name]))
            close = np.isclose(numbers, nearest, rtol=SAME_NUMBER, atol=0)
            other[name] = np.where(close, nearest, numbers)
        else:
            mine[name], other[name] = own.astype(str).to_numpy(), given.astype(str).to_numpy()
    return (
        replace(ours, values=pd.DataFrame(mine, index=range(len(ours.trials)))),
        replace(theirs, values=pd.DataFrame(other, index=range(len(theirs.trials)))),
    )


def _totals(
    ours: Counts, theirs: Counts, group: Ints | None
) -> tuple[pd.DataFrame, Floats, Floats]:
    """The values of each group in either table, and each table's (successes, trials) there."""
    values, size = pd.concat([ours.values, theirs.values], ignore_index=True), len(ours.trials)
    key, first = patterns((column for _, column in values.items()), len(values))
    if group is not None:
        merged = np.arange(len(first)) + len(group)
        merged[key[:size]] = group
        key, first = patterns([merged[key]], len(key))
    right, given = (
        np.column_stack([np.bincount(keys, n, len(first)) for n in (t.successes, t.trials)])
        for keys, t in ((key[:size], ours), (key[size:], theirs))
    )
    return values.iloc[first], right.astype(np.float64), given.astype(np.float64)


def _rounding(name: str, ours: Counts, theirs: Counts) -> str | None:
    """An example, if moving our values onto theirs explains most of this column's differences."""
    if ours.values[name].dtype.kind != "f" or len(theirs.trials) == 0:
        return None
    own, grid = ours.values[name].to_numpy(), np.unique(theirs.values[name])
    margin = replace(theirs, values=theirs.values[[name]])

    def misplaced(moved: Floats) -> float:
        """The part of the differences that rows lost or added on one side cannot explain."""
        _, right, given = _totals(replace(ours, values=pd.DataFrame({name: moved})), margin, None)
        gap = given - right
        return float(np.minimum(gap.clip(min=0).sum(axis=0), -gap.clip(max=0).sum(axis=0)).sum())

    best = min((_nearest(own, grid), *_neighbours(own, grid)), key=misplaced)
    if misplaced(best) >= 0.5 * misplaced(own):
        return None
    row = np.argmax(best != own)
    return f"{own[row]:.15g} appears as {best[row]:.15g}"


def _neighbours(numbers: Floats, grid: Floats) -> tuple[Floats, Floats]:
    """The points of a sorted grid at or below each number, and at or above it."""
    below = np.searchsorted(grid, numbers, side="right") - 1
    return grid.take(below, mode="clip"), grid.take(np.searchsorted(grid, numbers), mode="clip")


def _nearest(numbers: Floats, grid: Floats) -> Floats:
    below, above = _neighbours(numbers, grid)
    return np.where(numbers - below < above - numbers, below, above)


def _diagnosis(right: Floats, given: Floats, columns: Mapping[str, str]) -> tuple[MistakeKind, str]:
    (successes, trials), (their_successes, their_trials) = right.T, given.T
    total = columns.get("failures", columns.get("trials"))
    if _agree(successes, their_successes):
        if _agree(their_trials - successes, trials):
            return "totals given as failures", f"{total!r} counts the successes a second time"
        if _agree(their_trials, trials - successes) and "failures" not in columns:
            return "failures given as totals", f"{total!r} holds the failures, not the totals"
    if _agree(their_trials, trials) and _agree(their_successes, trials - successes):
        return "successes and failures swapped", f"{columns['successes']!r} counts the failures"
    gaps = np.concatenate([their_successes - successes, np.diff(given - right, axis=1)[:, 0]])
    if (gaps <= 0).all():
        return "lost rows", f"the table lacks {-gaps.sum():,.0f} of the records"
    if (gaps >= 0).all():
        return (
            "extra rows",
            f"the data lack {gaps.sum():,.0f} of its records, or it counts them twice",
        )
    return "counts differ", "no one mistake explains the counts"
