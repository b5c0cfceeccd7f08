"""The proof of a profile-likelihood limit."""

from flint import arb

from equivalence.reference.verifier.maximum import Maximum
from equivalence.reference.verifier.structure import Unproved


def profile_limit(top: Maximum, held: Maximum, j: int, side: int, drop: arb) -> arb:
    """Where, on one side (±1) of the maximum, the profile of coefficient j has fallen by `drop`.

    `held` is the maximum with that coefficient held at some θ. The fall D is convex, and 0 at the
    estimate b. So D(θ)/|θ − b| grows with the distance, and the limit lies between θ and the place
    where the chord from b through θ reaches `drop`.
    """
    basis = held.witness.basis
    if basis.ncols() != basis.nrows() - 1 or not all(x.is_zero() for x in basis.tolist()[j]):
        raise Unproved(f"the maximum is not over every coefficient but {j}")
    theta = held.witness.point[j, 0]
    distance, fall = theta - top.coef[j, 0], top.kernel - held.kernel
    if not (distance * side > 0 and fall > 0):
        raise Unproved("the point is not shown to lie below the maximum, on the side asked for")
    return theta.union(theta + distance * (drop / fall - 1))
