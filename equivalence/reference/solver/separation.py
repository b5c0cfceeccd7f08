"""The search for a maximal separating direction, and for evidence on each coefficient's sign."""

import numpy as np

from equivalence.model.arrays import Bools
from equivalence.model.dataset import Dataset
from equivalence.reference.limits import Effort
from equivalence.reference.solver.farkas import Cone
from equivalence.reference.verifier.integers import Direction, lowest_terms, null_space, signs
from equivalence.reference.verifier.structure import Limit, Structure, outcomes


def maximal_direction(
    data: Dataset, kept: list[int], still: Bools, effort: Effort
) -> Direction | None:
    """A direction that leaves some rows still and separates all others that it can, if any.

    By Gordan's theorem, either one direction moves all the open rows the right way, or some
    positive combination of them cannot move, and then those rows must stay still too. Each round
    takes a dimension from the directions that are left.
    """
    X, outcome = data.X[:, kept], outcomes(data)
    tied, A = X[still], (X * outcome[:, None])[(outcome != 0) & ~still]
    while A.size and (space := null_space(tied)).basis:
        effort.spend(A.size * len(space.basis) / 10 + 10 * len(kept) ** 3)
        sign = signs(A, space.basis)
        A = A[sign.any(axis=1)]
        if len(space.basis) == 1:
            if sign.min() < 0 < sign.max():
                return None
            way = 1 if sign.max() > 0 else -1
            return _in_full(data, kept, [way * entry for entry in space.basis[0]])
        # With one more coordinate c, A·d + c ≥ 0 and c < 0 say that every row moves.
        lifted = [[*d, 0] for d in space.basis] + [[0] * len(kept) + [1]]
        cone = Cone(np.column_stack([A, np.ones(len(A))]), lifted, effort)
        found = cone.farkas(np.array(lifted[-1], dtype=np.float64))
        if found.direction is not None:
            return _in_full(data, kept, found.direction[:-1])
        tied = np.concatenate([space.spanning, A[list(found.weights)]])
    return None


def limit_evidence(data: Dataset, found: Structure, effort: Effort) -> dict[int, Limit]:
    """For each coefficient that is not finite, whether an admissible direction reverses it."""
    if found.direction is None or found.overlap is None:
        return {}
    rows = np.flatnonzero(found.separated).tolist()
    if len(found.overlap.basis) == 1:
        return dict.fromkeys(found.unbounded, Limit(weights={rows[0]: 1}))
    margins = data.X[rows][:, found.kept] * outcomes(data)[rows, None]
    cone = Cone(margins, found.overlap.basis, effort)
    evidence = {j: Limit() for j in found.unbounded if found.direction[j] == 0}
    for j in found.unbounded:
        if j in evidence:
            continue
        answer = cone.farkas(np.equal(found.kept, j) * (1.0 if found.direction[j] > 0 else -1.0))
        if answer.direction is None:
            evidence[j] = Limit(weights={rows[i]: weight for i, weight in answer.weights.items()})
        else:
            opposite = _in_full(data, found.kept, answer.direction)
            reversed_too = [k for k in found.unbounded if opposite[k] * found.direction[k] < 0]
            evidence = dict.fromkeys(reversed_too, Limit(opposite)) | evidence
    return dict(sorted(evidence.items()))


def _in_full(data: Dataset, kept: list[int], direction: Direction) -> Direction:
    """A direction in the kept columns, as one in all the columns."""
    entries = dict(zip(kept, lowest_terms(direction), strict=True))
    return [entries.get(j, 0) for j in range(data.X.shape[1])]
