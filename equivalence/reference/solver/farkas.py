"""Farkas's alternative, decided exactly by Lawson and Hanson's non-negative least squares."""

from dataclasses import dataclass

import numpy as np
from flint import fmpq, fmpq_mat, fmpz_mat

from equivalence.model.arrays import Floats
from equivalence.reference.solver.effort import Effort
from equivalence.reference.verifier.integers import (
    FEW_ENTRIES,
    Direction,
    lowest_terms,
    scaled,
    signs,
    whole,
)


@dataclass(frozen=True)
class Alternative:
    weights: dict[int, int]
    """If there is no direction: rows that, in these proportions, add up to the target."""
    direction: Direction | None
    """d with A·d ≥ 0 and target·d < 0."""


def farkas(A: Floats, target: Floats, effort: Effort) -> Alternative:
    """Find the point of the rows' cone that is nearest to the target. The gap is the direction.

    Every round shortens the gap, so no set of rows recurs. Floats only suggest rows.
    """
    lengths = np.abs(A).sum(axis=1) + np.finfo(np.float64).tiny
    weights: dict[int, fmpq] = {}
    rows = _suggested(A / lengths[:, None], target) if A.size > FEW_ENTRIES else []
    while True:
        try:
            solution, gap = _least_squares(A[rows], target, effort)
        except ZeroDivisionError:  # the suggested rows were dependent
            rows = []
            continue
        if blocked := [i for i, new in zip(rows, solution, strict=True) if new <= 0]:
            if not weights:
                rows = [i for i in rows if i not in blocked]
                continue
            goal = dict(zip(rows, solution, strict=True))
            share = min(weights[i] / (weights[i] - goal[i]) for i in blocked)
            weights = {i: weights[i] + share * (goal[i] - weights[i]) for i in rows}
            rows = [i for i in rows if weights[i] > 0]
            continue
        if not any(gap):
            tops = fmpq_mat([solution]).numer_denom()[0].entries()
            return Alternative(dict(zip(rows, map(int, tops), strict=True)), None)
        effort.spend(A.size / 10, 0)
        violated = np.flatnonzero(signs(A, [gap])[:, 0] < 0)
        if len(violated) == 0:
            return Alternative({}, gap)
        worst = int(violated[(A[violated] @ scaled(gap) / lengths[violated]).argmin()])
        weights = dict(zip(rows, solution, strict=True)) | {worst: fmpq(0)}
        rows = [*rows, worst]


def _least_squares(A: Floats, target: Floats, effort: Effort) -> tuple[list[fmpq], Direction]:
    """The y that brings Aᵀ·y nearest to the target, and a positive multiple of Aᵀ·y − target."""
    count, size = A.shape
    entries = whole(np.concatenate([A, target[None]])).entries()
    bits = max(entry.bit_length() for entry in entries)
    effort.spend(count**3 * max(1, bits / 16) + count * size * 100, 0)
    rows, goal = fmpz_mat(count, size, entries[:-size]), fmpz_mat(size, 1, entries[-size:])
    columns = rows.transpose()
    solution = fmpq_mat(rows * columns).solve(fmpq_mat(rows * goal))
    tops, bottom = solution.numer_denom()
    gap = columns * tops - goal * bottom
    return solution.entries(), lowest_terms(list(map(int, gap.entries())))


def _suggested(A: Floats, target: Floats) -> list[int]:
    from scipy.optimize import nnls

    try:
        return np.flatnonzero(nnls(A.T, target)[0]).tolist()
    except (RuntimeError, ValueError):  # it did not converge, or met an overflow
        return []
