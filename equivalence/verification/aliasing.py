"""Columns that depend on earlier ones, exactly or to within rounding."""

from dataclasses import dataclass

import numpy as np

from equivalence.model.arrays import Floats

TOLERANCE = 1e-11
"""That of R's glm: a column goes if earlier ones explain all but this part of its length."""


@dataclass(frozen=True)
class Aliasing:
    kept: list[int]
    entangled: list[int]
    """The aliased columns, and the kept ones whose coefficients depend on that choice."""


def aliasing(X: Floats) -> Aliasing:
    largest = np.abs(X).max(axis=0)
    # R has the same lengths and angles as the columns, in few rows.
    R = np.asarray(np.linalg.qr(X / np.where(largest > 0, largest, 1), mode="r"))
    kept: list[int] = []
    basis = np.empty((len(R), 0))
    for j, column in enumerate(R.T):
        rest = column
        for _ in range(2):  # The second pass removes the rounding of the first.
            rest = rest - basis @ (basis.T @ rest)
        if (length := np.linalg.norm(rest)) > TOLERANCE * np.linalg.norm(column):
            kept.append(j)
            basis = np.column_stack([basis, rest / length])
    aliased = [j for j in range(X.shape[1]) if j not in kept]
    shares = np.linalg.lstsq(R[:, kept], R[:, aliased])[0]
    involved = [j for j, row in zip(kept, shares, strict=True) if (np.abs(row) > 1e-8).any()]
    return Aliasing(kept, sorted(aliased + involved))
