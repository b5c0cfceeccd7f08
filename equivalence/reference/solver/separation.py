"""The search for a maximal separating direction, and for evidence on each coefficient's sign."""

import numpy as np

from equivalence.model.arrays import Floats
from equivalence.model.dataset import Dataset
from equivalence.reference.solver.effort import Effort
from equivalence.reference.solver.farkas import farkas
from equivalence.reference.verifier.integers import Direction, lowest_terms, null_space, signs
from equivalence.reference.verifier.structure import Limit, Structure, outcomes


def maximal_direction(data: Dataset, kept: list[int], effort: Effort) -> Direction | None:
    """A direction that separates every row that can be separated; None if none can.

    A row with both outcomes is tied: no direction may move it. By Gordan's theorem, either one
    direction moves all the open rows the right way, or a positive combination of some of them
    cannot move, and then those are tied too. Each round takes a dimension from the directions.
    """
    if not kept:
        return None
    X, shifts = _balanced(data.X[:, kept])
    outcome = outcomes(data)
    tied, A = X[(outcome == 0) & (data.trials > 0)], (X * outcome[:, None])[outcome != 0]
    while len(A) and (space := null_space(tied)).basis:
        tied = space.spanning
        sign = signs(A, space.basis)
        A = A[sign.any(axis=1)]
        if len(space.basis) == 1:
            if sign.min() < 0 < sign.max():
                return None
            way = 1 if sign.max() > 0 else -1
            return _in_full(data, kept, shifts, [way * entry for entry in space.basis[0]])
        lifted = np.zeros((len(A) + 2 * len(tied), len(kept) + 1))
        lifted[:, :-1], lifted[: len(A), -1] = np.concatenate([A, tied, -tied]), 1
        found = farkas(lifted, np.eye(len(kept) + 1)[-1], effort)
        if found.direction is not None:
            return _in_full(data, kept, shifts, found.direction[:-1])
        tied = np.concatenate([tied, A[[i for i in found.weights if i < len(A)]]])
    return None


def limit_evidence(data: Dataset, found: Structure, j: int, effort: Effort) -> Limit:
    """Whether some direction that lowers no row's likelihood reverses coefficient j."""
    assert found.direction is not None
    assert found.overlap is not None
    rows = np.flatnonzero(found.separated)
    if found.direction[j] == 0:
        return Limit()
    if len(found.overlap.basis) == 1:
        return Limit(weights={int(rows[0]): 1})
    margins = data.X[rows][:, found.kept] * outcomes(data)[rows, None]
    tied = found.overlap.spanning
    A, shifts = _balanced(np.concatenate([margins, tied, -tied]))
    target = np.zeros(len(found.kept))
    target[found.kept.index(j)] = 1 if found.direction[j] > 0 else -1
    answer = farkas(A, target, effort)
    if answer.direction is not None:
        return Limit(opposite=_in_full(data, found.kept, shifts, answer.direction))
    return Limit(weights={int(rows[i]): w for i, w in answer.weights.items() if i < len(rows)})


def _balanced(X: Floats) -> tuple[Floats, list[int]]:
    """Columns brought to like sizes by powers of two, where that is exact, and those powers."""
    shifts = -np.frexp(np.abs(X).max(axis=0))[1]
    shifts *= (np.ldexp(np.ldexp(X, shifts), -shifts) == X).all(axis=0)
    return np.ldexp(X, shifts), shifts.tolist()


def _in_full(data: Dataset, kept: list[int], shifts: list[int], direction: Direction) -> Direction:
    """A direction in the balanced, kept columns, as one in the columns of the data."""
    full, least = [0] * data.X.shape[1], min(shifts)
    for j, shift, entry in zip(kept, shifts, direction, strict=True):
        full[j] = entry << (shift - least)
    return lowest_terms(full)
