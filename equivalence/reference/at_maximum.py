"""Further quantities at a proved maximum, which is proved more sharply if they need it."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from flint import arb, arb_mat

from equivalence.model.arrays import Floats
from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import midpoints, nearest, working
from equivalence.reference.arithmetic.protocols import V
from equivalence.reference.limits import Effort
from equivalence.reference.profile import profile_limits
from equivalence.reference.search import Reading, Search, T
from equivalence.reference.verifier.answer import ACCURACY, SE_ACCURACY, Answer, is_within
from equivalence.reference.verifier.integers import signs
from equivalence.reference.verifier.maximum import Maximum
from equivalence.reference.verifier.structure import Structure, Unproved
from equivalence.reference.verifier.table import Enclosures, Table, in_pairs_or_arb


class Statistic(Protocol):
    def __call__(self, table: Table[V], maximum: Maximum) -> arb: ...


@dataclass(frozen=True)
class AtMaximum:
    data: Dataset
    link: LinkName
    found: Structure
    answer: Answer | None

    def fitted(self) -> Floats:
        """Each to SE_ACCURACY of itself, unless it underflows."""
        fitted, still = np.zeros(len(self.data)), np.arange(len(self.data))
        with working():
            if self.found.direction is not None:
                sign = signs(self.data.X, [self.found.direction])[:, 0]
                fitted[sign > 0], still = 1.0, np.flatnonzero(sign == 0)
            if len(still) == 0:
                return fitted
            rows = self.data.take(still)
            if self.answer is None:
                fitted[still] = self._fitted(rows, arb_mat(1, 1))
            else:
                fitted[still] = self._read(lambda maximum: self._fitted(rows, maximum.coef))
        return fitted

    def deviance(self) -> float:
        """To ACCURACY of the larger of itself and 1. Separated rows add nothing in the limit."""

        def deviance(table: Table[V], maximum: Maximum) -> arb:
            saturated = (table.m.total(block.rows.saturated()) for block in table.blocks)
            return 2 * sum(saturated, -maximum.kernel)

        return self._statistic(deviance, ACCURACY)

    def pearson(self) -> float:
        def pearson(table: Table[V], maximum: Maximum) -> arb:
            return Enclosures(table, maximum.coef).pearson()

        return self._statistic(pearson, SE_ACCURACY)

    def profile_intervals(self, z: arb) -> Floats:
        """For the finite coefficients."""
        assert self.answer is not None
        with working():
            limits = profile_limits(self._search(), self.answer.maximum, self.found.places, z)
        return midpoints(limits).reshape(-1, 2)

    def _statistic(self, statistic: Statistic, accuracy: float) -> float:
        if (model := self.found.model) is None:
            return 0.0

        def read(maximum: Maximum) -> float:
            ball = in_pairs_or_arb(model, self.link, lambda table: sharp(statistic(table, maximum)))
            return nearest(ball)

        def sharp(ball: arb) -> arb:
            if not is_within(ball, accuracy, 1.0):
                raise Unproved("the statistic is not sharp")
            return ball

        return self._read(read)

    def _fitted(self, rows: Dataset, coef: arb_mat) -> Floats:
        full = arb_mat(rows.X.shape[1], 1)
        for k, j in enumerate(self.found.free):
            full[j, 0] = coef[k, 0]

        def enclosed(table: Table[V]) -> Floats:
            blocks = Enclosures(table, full).fitted()
            values, errors = np.concatenate(list(map(table.m.floats, blocks)), axis=1)
            if not (errors <= values * (SE_ACCURACY / 2) + 2.0**-1074).all():
                raise Unproved("the fitted probabilities are not sharp")
            return np.array(values)

        return in_pairs_or_arb(rows, self.link, enclosed)

    def _read(self, read: Reading[T]) -> T:
        assert self.answer is not None
        return self._search().sharpen(self.answer.maximum, read)

    def _search(self) -> Search:
        assert self.found.model is not None
        return Search(self.found.model, self.link, Effort())
