"""Damped Newton in float64."""

from dataclasses import dataclass

import numpy as np

from equivalence.model.arrays import Floats
from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.floats import FLOATS
from equivalence.reference.likelihood import Likelihood

PATIENT = 100
"""Steps allowed where a maximum is known to exist."""


@dataclass(frozen=True)
class Climb:
    coef: Floats
    """The best point reached."""
    basis: Floats | None = None
    """Given if it converged: T, with Tᵀ·(observed information)·T = I."""


def newton(data: Dataset, link: LinkName, steps: int = PATIENT) -> Climb:
    """Climb from a weighted regression of the observed proportions.

    The work is done in a basis that makes the weighted columns orthonormal, so that their scales
    and their means do no harm.
    """
    rows: Likelihood[Floats] = Likelihood(FLOATS, data, link)
    successes, failures = rows.successes + 0.5, rows.failures + 0.5
    root = np.sqrt(rows.trials * successes * failures) / (rows.trials + 1)
    basis = _orthonormalising(data.X * root[:, None])
    if basis is None:
        return Climb(np.zeros(data.X.shape[1]))
    Zt = basis.T @ data.X.T
    target = rows.link.guess(np.log(successes / failures))
    point = Zt @ (root * root * (target if data.offset is None else target - data.offset))
    at = rows.at(rows.with_offset(point @ Zt))
    try:
        for _ in range(steps):
            slopes = at.slopes()
            information = (Zt * rows.observed(slopes)) @ Zt.T
            step = np.linalg.solve(information, Zt @ rows.score(slopes))
            change = step @ Zt
            size = np.abs(change).max()
            if size < 1e-7 or (np.abs(change) < 1e-8 * (10 + np.abs(at.eta))).all():
                factor = np.linalg.inv(np.linalg.cholesky(information))
                return Climb(basis @ (point + step), basis @ factor.T)
            if not np.isfinite(size):
                break
            length = 1.0 if size < 1 else min(1.0, (10 + np.abs(at.eta).max()) / size)
            after = rows.at(at.eta + change * length)
            if size >= 1:
                floor = rows.kernel(at).sum() * (1 + 1e-13)
                while length * size >= 0.5 and not rows.kernel(after).sum() >= floor:
                    length /= 2
                    after = rows.at(at.eta + change * length)
            point, at = point + step * length, after
    except np.linalg.LinAlgError:
        pass
    return Climb(np.nan_to_num(basis @ point, posinf=0, neginf=0))


def _orthonormalising(X: Floats) -> Floats | None:
    """T such that X·T has orthonormal columns; None if they are dependent to within rounding."""
    if len(X) < X.shape[1]:
        return None
    R = np.linalg.qr(X, mode="r")
    sizes = np.abs(R)
    if not (sizes.diagonal() > 1e-14 * sizes.max(axis=0)).all():
        return None
    return np.linalg.inv(R)
