"""What it means for a case to be in each regime, as the reference decides it."""

import numpy as np

from equivalence import Dataset, certify
from equivalence.reference import estimate

EXISTENCE = {
    "complete separation": "complete",
    "quasi-complete separation": "quasi-complete",
    "one outcome": "complete",
}


def probe_depth(case):
    """Minus the least log-probability of an outcome at the probe, offset aside."""
    at = estimate(Dataset(case.X, case.successes, case.trials), np.array(case.probe), case.link)
    return -min(at.log_p.min(), at.log_q.min())


def _is_ordinary(case, reference):
    at = estimate(case.data, reference.maximiser, case.link)
    scale = np.sqrt(at.information.diagonal())
    return (
        np.abs(at.eta).max() < 15 and np.linalg.cond(at.information / np.outer(scale, scale)) < 1e8
    )


def _has_far_point(case, reference):
    *rest, farthest = np.sort(np.abs(case.data.X[:, -1]))
    return farthest > 3 * max(rest)


def _has_close_rows(case, reference):
    X = case.data.X
    gaps = (np.abs(X[:, None] - X) / np.maximum(np.abs(X), 1)).max(axis=2)
    return ((gaps > 0) & (gaps < 0.01)).any()


def _has_deep_probe(case, reference):
    return probe_depth(case) > 18


def _nearly_separated(case, reference):
    """But for one row for each column, the table is separated."""
    data = case.data
    pure = np.flatnonzero(data.successes * data.failures == 0)
    few_overlap = len(data) - len(pure) <= data.X.shape[1]
    return few_overlap and certify(data.take(pure)).existence == "complete"


def _rarer_share(data):
    return min(data.successes.sum(), data.failures.sum()) / data.records


def _is_badly_scaled(case, reference):
    sizes = np.abs(case.data.X[:, 1:]).max(axis=0)
    return ((sizes >= 99) | (sizes <= 0.01)).all()


MARKS = {
    "ordinary": _is_ordinary,
    "saturated": lambda case, reference: len(case.data) == reference.rank,
    "unbalanced": lambda case, _: max(case.trials) >= 100 * min(case.trials),
    "complete separation": lambda case, _: _rarer_share(case.data) > 0,
    "quasi-complete separation": lambda _, reference: not reference.separated.all(),
    "one outcome": lambda case, _: _rarer_share(case.data) == 0,
    "rank deficient": lambda case, reference: reference.rank < len(case.probe),
    "rare events": lambda case, _: _rarer_share(case.data) <= 1 / 50,
    "huge counts": lambda case, _: min(case.trials) >= 2**16,
    "badly fitting": lambda case, reference: reference.deviance > 10,
    "far points": _has_far_point,
    "uncentred": lambda case, _: np.abs(case.data.X[:, -1]).min() > 80,
    "badly scaled": _is_badly_scaled,
    "nearly equal values": _has_close_rows,
    "near separation": _nearly_separated,
    "offsets": lambda case, _: len(set(case.offset)) > 1,
    "zero weights": lambda case, _: 0 in case.trials,
    "repeated rows": lambda case, _: len(case.data.grouped()) < len(case.data),
    "deep probes": _has_deep_probe,
    "many rows": lambda case, _: len(case.data) > 100,
    "many terms": lambda case, _: len(case.probe) >= 8,
}


def assert_in_regime(case):
    reference = certify(case.data, case.link)
    if case.regime != "rank deficient":
        assert reference.existence == EXISTENCE.get(case.regime, "finite")
        assert reference.rank == len(case.probe)
    assert MARKS[case.regime](case, reference)
