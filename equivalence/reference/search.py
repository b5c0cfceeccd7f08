"""The solver proposes and the verifier proves, at rising precision."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from flint import arb_mat

from equivalence.model.dataset import Dataset
from equivalence.model.errors import Inconclusive
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import ARB, PRECISIONS, column, working
from equivalence.reference.solver.effort import Effort
from equivalence.reference.solver.newton import Climb
from equivalence.reference.solver.precise import polish
from equivalence.reference.verifier.maximum import Maximum, Prover, Witness
from equivalence.reference.verifier.structure import Unproved

T = TypeVar("T")

Reading = Callable[[Maximum], T]
"""Takes what is wanted from a proved maximum, and raises Unproved if that is not sharp enough."""


def read_quickly(data: Dataset, link: LinkName, climb: Climb, read: Reading[T]) -> T | None:
    """Try the point that float64 found, as it is."""
    if climb.basis is not None:
        witness = Witness(column(climb.coef), arb_mat(climb.basis.tolist()))
        with suppress(Unproved):
            return read(Prover(ARB, data, link).prove(witness))
    return None


def read_precisely(
    data: Dataset, link: LinkName, point: arb_mat, free: list[int], read: Reading[T], effort: Effort
) -> T:
    """Climb on from a point, in the columns `free`, until the proof passes."""
    for precision in PRECISIONS:
        with working(precision), suppress(Unproved):
            witness = polish(data, link, point, free, effort)
            point = witness.point
            return read(Prover(ARB, data, link).prove(witness))
    raise Inconclusive(
        f"a maximum exists, but is not enclosed at the limit of {PRECISIONS[-1]} bits: some "
        "coefficient rests on rows that lie extremely far in the tails"
    )
