"""A table in an arithmetic of balls, and its quantities at a ball of coefficients."""

from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from operator import add
from typing import Generic, NamedTuple, Protocol, TypeVar

from flint import arb, arb_mat

from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import ARB
from equivalence.reference.arithmetic.pair_functions import PAIRS
from equivalence.reference.arithmetic.protocols import Design, Enclosing, V
from equivalence.reference.likelihood import Likelihood
from equivalence.reference.links import Link, Slopes
from equivalence.reference.verifier.structure import Unproved

BLOCK = 4000
"""Rows are taken this many at a time, which keeps them in the cache and sums short."""

Total = TypeVar("Total", arb, arb_mat)
Result = TypeVar("Result", covariant=True)


class Block(NamedTuple, Generic[V]):
    rows: Likelihood[V]
    design: Design[V]


class Table(Generic[V]):
    """It is exact, and so serves at any precision."""

    def __init__(self, m: Enclosing[V], data: Dataset, link: LinkName) -> None:
        self.m = m
        count = -(-len(data) // BLOCK)
        parts = [slice(k * len(data) // count, (k + 1) * len(data) // count) for k in range(count)]
        self.blocks = [Block(Likelihood(m, data, link, i), m.design(data.X[i])) for i in parts]


class Enclosures(Generic[V]):
    """Each holds the true value for all coefficients in the ball. Use it at one precision."""

    def __init__(self, table: Table[V], coef: arb_mat) -> None:
        self.table, self.coef = table, coef
        self.eta = [rows.with_offset(design.times(coef)) for rows, design in table.blocks]
        self.links = [block.rows.at(eta) for block, eta in zip(table.blocks, self.eta, strict=True)]

    def fitted(self) -> list[V]:
        return [link.chances()[0] for link in self.links]

    def kernel(self) -> arb:
        return self._total(Likelihood.kernel)

    def deviance(self) -> arb:
        return self._total(Likelihood.deviance)

    def pearson(self) -> arb:
        return self._total(Likelihood.pearson)

    def score(self) -> arb_mat:
        return self._sum(lambda b, link: b.design.transposed_times(b.rows.score(link.slopes())))

    def hessian(self) -> arb_mat:
        return -self._gram(Likelihood.observed)

    def information(self) -> arb_mat:
        return self._gram(Likelihood.expected)

    def _total(self, term: Callable[[Likelihood[V], Link[V]], V]) -> arb:
        return self._sum(lambda block, link: self.table.m.total(term(block.rows, link)))

    def _gram(self, weights: Callable[[Likelihood[V], Slopes[V]], V]) -> arb_mat:
        identity = arb_mat(self.coef.nrows(), self.coef.nrows()) + 1
        return self._sum(
            lambda b, link: b.design.in_basis(identity).gram(weights(b.rows, link.slopes()))
        )

    def _sum(self, share: Callable[[Block[V], Link[V]], Total]) -> Total:
        return reduce(add, map(share, self.table.blocks, self.links))


def is_long(data: Dataset) -> bool:
    """Whether pairs of floats, with their cost for each call, are quicker here than Arb."""
    return data.X.size + 6 * len(data) > 800


class Work(Protocol[Result]):
    def __call__(self, table: Table[V], /) -> Result: ...


def in_pairs_or_arb(data: Dataset, link: LinkName, work: Work[Result]) -> Result:
    """Do the work in pairs where they are quicker, and in Arb if they leave it unproved."""
    if is_long(data):
        with suppress(Unproved):
            return work(Table(PAIRS, data, link))
    return work(Table(ARB, data, link))
