"""The solver proposes a maximum and the verifier proves it, in ever finer arithmetic."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import TypeVar

from flint import arb_mat, ctx

from equivalence.model.arrays import Floats
from equivalence.model.dataset import Dataset
from equivalence.model.errors import Inconclusive
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import ARB, PRECISIONS, Balls, matrix, working
from equivalence.reference.arithmetic.pair import Pair
from equivalence.reference.arithmetic.pair_functions import PAIRS
from equivalence.reference.limits import Effort
from equivalence.reference.solver.precise import polish
from equivalence.reference.verifier.maximum import Maximum, Witness, prove
from equivalence.reference.verifier.structure import Unproved
from equivalence.reference.verifier.table import Table, is_long

T = TypeVar("T")

Reading = Callable[[Maximum], T]
"""Takes what is wanted from a proved maximum, and raises Unproved if that is not sharp enough."""


class Search:
    """For one table whose columns are independent. Call it inside `working`."""

    def __init__(self, data: Dataset, link: LinkName, effort: Effort) -> None:
        self.data, self.link, self.effort = data, link, effort

    def sharpen(self, maximum: Maximum, read: Reading[T]) -> T:
        """Read a maximum that is already proved, proving it more sharply if need be."""
        with working(maximum.precision):
            with suppress(Unproved):
                return read(maximum)
            point, basis = maximum.coef.mid(), maximum.witness.basis
            with suppress(Unproved):
                return read(self._prove_in_arb(Witness(point, basis)))
        with working(min(2 * maximum.precision, PRECISIONS[-1])):
            return self.precisely(point, list(range(basis.ncols())), read)

    def quickly(self, point: arb_mat, basis: Floats | None, read: Reading[T]) -> T:
        """Try the point that float64 found, and the better ones that its proofs give."""
        if basis is not None:
            witness = Witness(point, matrix(basis))
            for attempt in self._attempts():
                with suppress(Unproved):
                    maximum = attempt(witness)
                    witness = Witness(maximum.coef.mid(), witness.basis)
                    return read(maximum)
        raise Unproved("float64 found no point that proves a maximum")

    def precisely(self, point: arb_mat, free: list[int], read: Reading[T]) -> T:
        """Climb on from a point, from the working precision upward, until the proof passes."""
        for precision in PRECISIONS[PRECISIONS.index(ctx.prec) :]:
            with working(precision), suppress(Unproved):
                witness = polish(self.data, self.link, point, free, self.effort)
                point = witness.point
                return read(self._prove_in_arb(witness))
        raise Inconclusive(
            f"a maximum exists, but is not enclosed at the limit of {PRECISIONS[-1]} bits: some "
            "coefficient rests on rows that lie extremely far in the tails"
        )

    def _attempts(self) -> Iterator[Callable[[Witness], Maximum]]:
        if is_long(self.data):
            yield from [lambda witness: prove(self._pairs, witness)] * 2
        yield self._prove_in_arb

    def _prove_in_arb(self, witness: Witness) -> Maximum:
        self.effort.spend_on_proof(self.data)
        return prove(self._balls, witness)

    @cached_property
    def _pairs(self) -> Table[Pair]:
        return Table(PAIRS, self.data, self.link)

    @cached_property
    def _balls(self) -> Table[Balls]:
        return Table(ARB, self.data, self.link)
