"""The search for profile-likelihood limits."""

from contextlib import suppress
from functools import partial

import numpy as np
from flint import arb, arb_mat

from equivalence.model.dataset import Dataset
from equivalence.model.errors import Inconclusive
from equivalence.reference.arithmetic.balls import column
from equivalence.reference.search import Reading, Search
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

    def read(held: Maximum) -> Maximum:
        fall, theta = top.kernel - held.kernel, held.witness.point[j, 0]
        blur = theta + (theta - estimate) * (fall - fall.mid()) * 8 / drop
        if not (fall < drop / 2 or fall > drop * 2 or is_sharp(blur)):
            raise Unproved("the fall is not sharp")
        return held

    modest = abs(estimate) + 1 / arb(float(np.abs(search.data.X[:, j]).max()))
    distance = min((2 * drop * top.observed_cov[j, j]).sqrt().mid(), (4 * modest).mid())
    path = arb_mat([[row[j]] for row in top.observed_cov.tolist()])  # how the others follow
    low, high, before, root_before = arb(0), arb.pos_inf(), arb(0), arb(0)
    for _ in range(TRIES):
        start = (top.coef.mid() + path.mid() * (side * distance / path[j, 0].mid())).mid()
        held = _held(search, start, j, read)
        with suppress(Unproved):
            if is_sharp(limit := profile_limit(top, held, j, side, drop)):
                return limit
        root, path = abs((top.kernel - held.kernel).mid()).sqrt().mid(), held.coef - top.coef
        miss = drop.sqrt().mid() - root
        low, high = (distance, high) if miss > 0 else (low, distance)
        secant = (distance + miss * (distance - before) / (root - root_before)).mid()
        is_closing = abs(miss) < abs(drop.sqrt() - root_before) / 2
        before, root_before = distance, root
        distance = secant if is_closing and low < secant < high else ((low + high) / 2).mid()
        distance = min(distance, (4 * before).mid())
    raise Inconclusive(f"a profile limit of coefficient {j} is not enclosed after {TRIES} tries")


def _held(search: Search, start: arb_mat, j: int, read: Reading[Maximum]) -> Maximum:
    """The maximum with coefficient j held at its value in `start`."""
    data, free = search.data, [k for k in range(start.nrows()) if k != j]
    offset = data.X[:, j] * float(start[j, 0]) + (0 if data.offset is None else data.offset)
    if free and np.isfinite(offset).all():
        climb = newton(Dataset(data.X[:, free], data.successes, data.trials, offset), search.link)
        if climb.basis is not None:
            point = column(np.insert(climb.coef, j, 0))
            point[j, 0] = start[j, 0]
            with suppress(Unproved):
                return search.quickly(point, np.insert(climb.basis, j, 0, axis=0), read)
    return search.precisely(start, free, read)
