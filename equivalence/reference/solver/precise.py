"""Newton in Arb's arithmetic, for what float64 cannot resolve. Only midpoints are used."""

from collections.abc import Callable

from flint import arb, arb_mat, ctx

from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import ARB, Balls, vector
from equivalence.reference.likelihood import Likelihood
from equivalence.reference.limits import Effort
from equivalence.reference.verifier.maximum import Witness

STEPS = 40
"""At each precision."""

SHORT = 1e-4
"""A step that moves η less is taken whole. In cloglog's tail, Newton creeps by exp(−η) a step."""


def polish(
    data: Dataset, link: LinkName, point: arb_mat, free: list[int], effort: Effort
) -> Witness:
    """Climb in the columns `free` until about half of the working precision is right."""
    rows: Likelihood[Balls] = Likelihood(ARB, data, link)
    design = ARB.design(data.X)
    settled = arb(2) ** (-ctx.prec // 3)

    def slope(length: float) -> arb:
        effort.spend_on_balls(len(data) * 100)
        score = rows.score(rows.at(_mid(eta + change * length)).slopes())
        return (ARB.total(score * change) / promised).mid()

    for _ in range(STEPS):
        effort.spend_on_balls(len(data) * (100 + len(free) * (len(free) + 15)) + len(free) ** 3 * 5)
        eta = _mid(rows.with_offset(design.times(point)))
        slopes = rows.at(eta).slopes()
        basis = _whitening(design.gram(_mid(rows.observed(slopes))), free)
        u = (basis.transpose() * design.transposed_times(_mid(rows.score(slopes)))).mid()
        step = (basis * u).mid()
        change = _mid(design.times(step))
        size = max(abs(change))
        if not size.is_finite():
            break
        if size > SHORT:
            shrink = min(arb(1), ((10 + 2 * max(abs(eta))) / size).mid())
            change, step = _mid(change * shrink), step * shrink
            promised = ((u.transpose() * u).trace() * shrink).mid()
            if not (length := _line_search(slope, float(size * shrink))):
                break
            step *= length
        point = (point + step).mid()
        if size < settled:
            break
    return Witness(point, basis)


def _line_search(slope: Callable[[float], arb], size: float) -> float:
    """A length near the root of a falling slope that is 1 at 0. Length 1 moves some η by `size`."""
    at_one = slope(1.0)
    if abs(at_one) < 0.1 and slope(0.5) > 0.3:
        return 1.0
    low, high = 0.0, 1.0
    if at_one > 0:
        low, high = 1.0, 2.0
        while high < 2.0**40 and slope(high) > 0:
            low, high = high, 2 * high
    for _ in range(60):
        if low > 0 and (high - low) * size < 0.25:
            break
        middle = (low + high) / 2
        low, high = (middle, high) if slope(middle) > 0 else (low, middle)
    return low


def _whitening(information: arb_mat, free: list[int]) -> arb_mat:
    """T with Tᵀ·information·T = I and zeros outside the rows `free`, by Gram–Schmidt.

    Where rounding has eaten a pivot, the smallest believable one stands in for it.
    """
    size = information.nrows()
    information = information.mid()
    basis = arb_mat(size, len(free))
    for k, j in enumerate(free):
        new = arb_mat(size, 1)
        new[j, 0] = 1
        for _ in range(2):
            new = (new - basis * (basis.transpose() * (information * new))).mid()
        pivot = (new.transpose() * information * new).trace().mid()
        floor = (abs(information[j, j]) * arb(2) ** (10 - ctx.prec)).mid()
        new = (new / (max(pivot, floor) or arb(1)).sqrt()).mid()
        for i in range(size):
            basis[i, k] = new[i, 0]
    return basis


def _mid(x: Balls) -> Balls:
    return vector(map(arb.mid, x))
