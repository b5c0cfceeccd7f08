"""Ways to make a case simpler, the boldest first."""

from collections.abc import Callable, Iterator

import numpy as np

from equivalence.checks.relations import changed, magnitude, merge, recoded, with_rows
from equivalence.model.arrays import Floats
from equivalence.model.case import Case

_DETAILED = 8
"""Single entries are simplified only in tables of at most this many rows."""


def fewer_rows(case: Case) -> Iterator[Case]:
    if merged := merge(case):
        yield merged
    rows = np.arange(len(case.X))
    width = len(rows) // 2
    while width:
        for start in range(0, len(rows), width):
            kept = np.delete(rows, slice(start, start + width))
            if case.data.trials[kept].any():
                yield with_rows(case, case.data.take(kept))
        width //= 2


def plainer_model(case: Case) -> Iterator[Case]:
    data = case.data
    if case.link != "logit":
        yield Case.of(data, case.probe, shuffle=case.shuffle, regime=case.regime)
    if case.shuffle is not None:
        yield Case.of(data, case.probe, link=case.link, regime=case.regime)
    if data.offset is not None:
        yield changed(case, offset=None)
    if len(case.probe) > 1 + data.intercept:  # One covariate stays, to make a table worth reading.
        for column in reversed(_covariates(case)):
            yield changed(case, np.delete(case.probe, column), X=np.delete(data.X, column, axis=1))
    if not data.intercept:
        yield changed(case, [0, *case.probe], X=np.insert(data.X, 0, 1, axis=1))


def smaller_counts(case: Case) -> Iterator[Case]:
    halves = np.array([case.data.successes, case.data.failures])
    rows = [slice(row, row + 1) for row in range(len(case.X))] if _detailed(case) else []
    for chosen in (slice(None), *rows):
        some = halves[:, chosen]
        for smaller in (np.sign(some), -(-some // 1000), -(-some // 10), -(-some // 2)):
            if (smaller != some).any():
                counts = halves.copy()
                counts[:, chosen] = smaller
                yield changed(case, successes=counts[0], trials=counts.sum(axis=0))


def rounder_columns(case: Case) -> Iterator[Case]:
    data = case.data
    for column in _covariates(case):
        x = data.X[:, column]
        if data.intercept and abs(x).min() > np.ptp(x) > 0:
            yield recoded(case, column, 1.0, -x.min())
        if x.any() and not 1 <= magnitude(x) <= 2**14:
            yield recoded(case, column, 8 / magnitude(x))
        ranks = np.unique(x, return_inverse=True)[1].astype(float)
        for plainer in _plainer(x, ranks):
            X = data.X.copy()
            X[:, column] = plainer
            yield changed(case, X=X)
    if data.offset is not None:
        yield from (changed(case, offset=plainer) for plainer in _plainer(data.offset))


def rounder_probe(case: Case) -> Iterator[Case]:
    probe = np.array(case.probe)
    return (changed(case, plainer) for plainer in _plainer(probe, np.zeros_like(probe)))


def sorted_rows(case: Case) -> Iterator[Case]:
    order = np.lexsort(case.data.X.T[::-1])
    if (np.diff(order) < 0).any():
        yield with_rows(case, case.data.take(order))


STEPS: tuple[Callable[[Case], Iterator[Case]], ...] = (
    fewer_rows,
    plainer_model,
    smaller_counts,
    rounder_columns,
    rounder_probe,
    sorted_rows,
)


def _plainer(values: Floats, *bold: Floats) -> Iterator[Floats]:
    """Versions of the values that are shorter to write."""
    rounded = [np.array([float(f"{v:.{digits}g}") for v in values]) for digits in (1, 2, 4)]
    for version in (*bold, np.round(values) + 0.0, *rounded):
        if _length(version) < _length(values):
            yield version


def _length(values: Floats) -> int:
    return len(repr(values.tolist()))


def _covariates(case: Case) -> range:
    return range(case.data.intercept, len(case.probe))


def _detailed(case: Case) -> bool:
    return len(case.X) <= _DETAILED
