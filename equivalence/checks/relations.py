"""Changes to a table whose effect on the fit is known. Clauses 17 to 25.

Each gives the changed case, or None where it does not apply. The changed case is certified in its
turn, so a relation needs no tolerance of its own, and rounding in a change can blame nobody.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from equivalence.model.arrays import MAX_COUNT, Floats
from equivalence.model.case import Case
from equivalence.model.dataset import Dataset
from equivalence.model.names import FORMS, Form

_COUNTED: tuple[Form, ...] = ("grouped", "weighted", "proportion")


def changed(case: Case, probe: ArrayLike | None = None, **columns: ArrayLike | None) -> Case:
    """The case with another probe, or with some of X, successes, trials and offset replaced."""
    data = case.data
    kept = {"X": data.X, "successes": data.successes, "trials": data.trials, "offset": data.offset}
    return with_rows(case, Dataset(**(kept | columns)), probe)  # type: ignore[arg-type]


def with_rows(case: Case, rows: Dataset, probe: ArrayLike | None = None) -> Case:
    probe = case.probe if probe is None else probe
    return Case.of(rows, probe, link=case.link, shuffle=case.shuffle, regime=case.regime)


def recoded(case: Case, column: int, scale: float, shift: float = 0.0) -> Case:
    """x becomes scale·(x + shift), and the probe keeps its η. A shift needs an intercept."""
    X, probe = case.data.X.copy(), np.array(case.probe)
    X[:, column] = scale * (X[:, column] + shift)
    probe[0] -= shift * probe[column]
    probe[column] /= scale
    return changed(case, probe, X=X)


def magnitude(values: Floats) -> float:
    """The least power of two above them all, which scales without rounding."""
    return float(np.ldexp(1.0, np.frexp(np.abs(values).max())[1]))


def shuffle(case: Case) -> Case | None:
    seed = int(case.id, 16)
    return Case.of(case.data, case.probe, link=case.link, shuffle=seed, regime=case.regime)


def split(case: Case) -> Case | None:
    data = case.data
    rows = np.flatnonzero(data.trials > 1)
    if not len(rows):
        return None
    trials = data.trials[rows] // 2
    successes = np.maximum(data.successes[rows] // 3, trials - data.failures[rows])
    both = data.take(np.append(np.arange(len(data)), rows))
    left_trials, left_successes = data.trials.copy(), data.successes.copy()
    left_trials[rows] -= trials
    left_successes[rows] -= successes
    halves = np.append(left_successes, successes), np.append(left_trials, trials)
    return with_rows(case, Dataset(both.X, *halves, both.offset))


def merge(case: Case) -> Case | None:
    groups = case.data.grouped()
    return with_rows(case, groups) if len(groups) < np.count_nonzero(case.data.trials) else None


def zero_weights(case: Case) -> Case | None:
    """A new pattern first and a repeated one last, both without trials."""
    data = case.data
    padded = data.take(np.r_[0, : len(data), 0])
    X = padded.X.copy()
    X[0] = (data.X[0] + data.X[-1]) / 2
    counts = np.pad(data.successes, 1), np.pad(data.trials, 1)
    return with_rows(case, Dataset(X, *counts, padded.offset))


def swap(case: Case) -> Case | None:
    if case.link == "cloglog":
        return None
    offset = None if case.data.offset is None else 0.0 - case.data.offset
    return changed(case, 0.0 - np.array(case.probe), successes=case.data.failures, offset=offset)


def rescale(case: Case) -> Case | None:
    if len(case.probe) == case.data.intercept:
        return None
    return recoded(case, -1, 1024.0 if int(case.id, 16) % 2 else 1 / 1024)


def shift(case: Case) -> Case | None:
    if len(case.probe) == 1 or not case.data.intercept:
        return None
    return recoded(case, -1, 1.0, -8 * magnitude(np.ptp(case.data.X[:, -1], keepdims=True)))


def offset(case: Case) -> Case | None:
    data, probe = case.data, np.array(case.probe)
    part = 1 / magnitude(data.X[:, -1])
    probe[-1] -= part
    moved = part * data.X[:, -1]
    return changed(case, probe, offset=moved if data.offset is None else data.offset + moved)


def multiply(case: Case) -> Case | None:
    data = case.data
    if 7 * data.records > MAX_COUNT:
        return None
    return changed(case, successes=7 * data.successes, trials=7 * data.trials)


def refit(case: Case) -> Case | None:
    """The problem that is fitted in between: the same design, with other responses."""
    data = case.data
    other = data.successes + np.sign(data.trials - 2 * data.successes + 0.5) * (
        (data.trials + 2) // 3
    )
    other[::2] = data.failures[::2]
    return changed(case, successes=np.clip(other, 0, data.trials))


class Relation(NamedTuple):
    change: Callable[[Case], Case | None]
    forms: tuple[Form, ...]
    """Those in which the change can be seen."""
    words: str


RELATIONS = {
    "shuffle": Relation(shuffle, FORMS, "its rows are shuffled"),
    "split": Relation(split, _COUNTED, "its groups are split"),
    "merge": Relation(merge, FORMS, "its repeated rows are merged"),
    "zero_weights": Relation(zero_weights, _COUNTED, "rows of zero weight are added"),
    "swap": Relation(swap, FORMS, "success and failure are swapped"),
    "rescale": Relation(rescale, FORMS, "a covariate is rescaled"),
    "shift": Relation(shift, FORMS, "a covariate is shifted"),
    "offset": Relation(offset, FORMS, "part of a term is moved into the offset"),
    "multiply": Relation(multiply, FORMS, "its counts are multiplied"),
    "refit": Relation(refit, FORMS, "another problem has been fitted"),
}
