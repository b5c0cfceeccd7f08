"""The search for profile-likelihood limits."""

from functools import partial

import numpy as np
from flint import arb

from equivalence.model.dataset import Dataset
from equivalence.model.errors import Inconclusive
from equivalence.reference.arithmetic.balls import column, midpoints
from equivalence.reference.search import Reading, Search, T
from equivalence.reference.solver.newton import newton
from equivalence.reference.verifier.answer import ACCURACY, SE_ACCURACY, is_within
from equivalence.reference.verifier.maximum import Maximum
from equivalence.reference.verifier.profile import profile_limit
from equivalence.reference.verifier.structure import Unproved

TRIES = 200


def profile_limits(search: Search, maximum: Maximum, columns: list[int], z: arb) -> list[arb]:
    """The lower and the upper limit of each of these coefficients, where the fall is z²/2."""
    drop = z * z / 2
    top = search.sharpen(maximum, partial(_sharp_top, drop))
    return [_limit(search, top, j, side, drop) for j in columns for side in (-1, 1)]


def _sharp_top(drop: arb, maximum: Maximum) -> Maximum:
    if not maximum.kernel.rad() < drop * (ACCURACY / 100):
        raise Unproved("the height of the maximum is not sharp")
    return maximum


def _limit(search: Search, top: Maximum, j: int, side: int, drop: arb) -> arb:
    """The secant method on the root of the fall, which is nearly linear, inside a bracket.

    It goes outward by degrees: near separation, Wald's limit can lie absurdly far in the tails.
    """
    estimate = top.coef[j, 0].mid()

    def is_sharp(limit: arb) -> bool:
        return is_within(limit, SE_ACCURACY, abs(limit - estimate) * (ACCURACY / SE_ACCURACY))

    def read(held: Maximum) -> tuple[arb, arb]:
        fall, theta = top.kernel - held.kernel, held.witness.point[j, 0]
        limit = profile_limit(top, held, j, side, drop)
        if not is_sharp(theta + (theta - estimate) * 4 * (fall / fall.mid() - 1)):
            raise Unproved("the fall is not sharp")
        return limit, fall.mid()

    modest = abs(estimate) + 1 / arb(float(np.abs(search.data.X[:, j]).max()))
    distance = min((2 * drop * top.observed_cov[j, j]).sqrt().mid(), (4 * modest).mid())
    low, high, before, root_before = arb(0), arb.pos_inf(), arb(0), arb(0)
    for attempt in range(TRIES):
        limit, fall = _held(search, top, j, (estimate + side * distance).mid(), read)
        if is_sharp(limit):
            return limit
        near, far = sorted([distance, (distance * drop / fall).mid()])
        low, high, root = max(low, near), min(high, far), fall.sqrt()
        secant = distance + (drop.sqrt() - root) * (distance - before) / (root - root_before)
        before, root_before, distance = distance, root, secant.mid()
        if not low <= distance <= high or (high > 4 * low and attempt % 2):
            distance = (low * high).sqrt().mid()
        distance = min(distance, (4 * max(before, low)).mid())
    raise Inconclusive(f"a profile limit of coefficient {j} is not enclosed after {TRIES} tries")


def _held(search: Search, top: Maximum, j: int, theta: arb, read: Reading[T]) -> T:
    """Read the maximum with coefficient j held at θ."""
    data, start = search.data, midpoints(top.coef.entries())
    free = [k for k in range(len(start)) if k != j]
    start[j], basis = float(theta), None
    offset = data.X[:, j] * start[j] + (0 if data.offset is None else data.offset)
    if free and np.isfinite(offset).all():
        climb = newton(Dataset(data.X[:, free], data.successes, data.trials, offset), search.link)
        start[free] = climb.coef
        basis = None if climb.basis is None else np.insert(climb.basis, j, 0, axis=0)
    point = column(start)
    point[j, 0] = theta
    return search.from_point(point, basis, free, read)
