"""Damped Newton in float64."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from equivalence.model.arrays import Bools, Floats
from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.floats import FLOATS
from equivalence.reference.likelihood import Likelihood
from equivalence.reference.links import Link
from equivalence.reference.verifier.table import BLOCK

PATIENT = 100
"""Steps allowed where a maximum is thought to exist."""


@dataclass(frozen=True)
class Climb:
    coef: Floats
    """The best point reached."""
    basis: Floats | None = None
    """If it converged: T, with Tᵀ·(observed information)·T = I."""
    settled: Bools | None = None
    """If it ran out of steps: the rows that had stopped moving. Separated rows never stop."""


def newton(data: Dataset, link: LinkName, steps: int = PATIENT) -> Climb:
    """Climb from a weighted regression of the observed proportions.

    The work is done in a basis that makes the weighted columns orthonormal, so that their scales
    and their means do no harm.
    """
    rows: Likelihood[Floats] = Likelihood(FLOATS, data, link)
    successes, failures = rows.successes + 0.5, rows.failures + 0.5
    root = np.sqrt(rows.trials * successes * failures) / (rows.trials + 1)
    basis = _orthonormalising(data.X, root)
    if basis is None:
        return Climb(np.zeros(data.X.shape[1]))
    Zt = basis.T @ data.X.T
    target = rows.link.guess(np.log(successes / failures))
    point = Zt @ (root * root * (target if data.offset is None else target - data.offset))
    at, settled = rows.at(rows.with_offset(point @ Zt)), None
    with suppress(np.linalg.LinAlgError):
        for _ in range(steps):
            slopes = at.slopes()
            information = _gram(Zt, rows.observed(slopes))
            step = np.linalg.solve(information, Zt @ rows.score(slopes))
            change = step @ Zt
            size = float(np.abs(change).max())
            if size < 1e-7 or (step @ step < 1e-10 and _is_small_for_far_rows(change, at.eta)):
                factor = np.linalg.inv(np.linalg.cholesky(information))
                coef = basis @ (point + step)
                if not np.isfinite(coef).all():
                    break
                return Climb(coef, basis @ factor.T)
            if size < 1:
                point, at = point + step, rows.at(at.eta + change)
            elif size < np.inf:
                length, at = _damped(rows, at, change, size)
                point = point + step * length
            else:
                break
        settled = np.abs(change) < 1e-3
    return Climb(np.nan_to_num(basis @ point, posinf=0, neginf=0), settled=settled)


def _is_small_for_far_rows(change: Floats, eta: Floats) -> bool:
    return bool((np.abs(change) < 1e-8 * (10 + np.abs(eta))).all())


def _damped(
    rows: Likelihood[Floats], at: Link[Floats], change: Floats, size: float
) -> tuple[float, Link[Floats]]:
    """Halve a long step until the likelihood does not fall, or the step is short."""
    floor = rows.kernel(at).sum() * (1 + 1e-13)
    length = min(1.0, (10 + np.abs(at.eta).max()) / size)
    while True:
        after = rows.at(at.eta + change * length)
        if length * size < 0.5 or rows.kernel(after).sum() >= floor:
            return length, after
        length /= 2


def _gram(Zt: Floats, weights: Floats) -> Floats:
    if len(weights) <= BLOCK:
        return (Zt * weights) @ Zt.T
    half = len(weights) // 2
    return _gram(Zt[:, :half], weights[:half]) + _gram(Zt[:, half:], weights[half:])


def _triangle(X: Floats, root: Floats) -> Floats:
    """R of the QR factors of the weighted columns. Like `_gram`, it works within the cache."""
    if len(X) <= BLOCK:
        stack = X * root[:, None]
    else:
        half = len(X) // 2
        stack = np.vstack([_triangle(X[:half], root[:half]), _triangle(X[half:], root[half:])])
    return np.asarray(np.linalg.qr(stack, mode="r"))


def _orthonormalising(X: Floats, root: Floats) -> Floats | None:
    """None if the weighted columns are dependent to within rounding."""
    if len(X) < X.shape[1]:
        return None
    R = _triangle(X, root)
    sizes = np.abs(R)
    if not (sizes.diagonal() > 1e-14 * sizes.max(axis=0)).all():
        return None
    return np.asarray(np.linalg.inv(R))
