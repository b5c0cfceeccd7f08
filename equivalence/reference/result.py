"""What `certify` returns."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cached_property

import numpy as np
from flint import arb

from equivalence.model.arrays import Floats
from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import bounds, midpoints, working
from equivalence.reference.evaluate import Enclosures
from equivalence.reference.search import read_precisely
from equivalence.reference.solver.effort import Effort
from equivalence.reference.solver.separation import limit_evidence
from equivalence.reference.verifier.answer import ACCURACY, Answer, is_within
from equivalence.reference.verifier.integers import signs
from equivalence.reference.verifier.maximum import Maximum
from equivalence.reference.verifier.structure import Limit, Structure, Unproved, limit


class Reference:
    def __init__(
        self, data: Dataset, link: LinkName, found: Structure, answer: Answer | None
    ) -> None:
        self.data, self.link, self._found, self._answer = data, link, found, answer
        self._size = data.X.shape[1]
        self.existence = found.existence
        self.rank = len(found.kept)
        self.aliased = tuple(j for j in range(self._size) if j not in found.kept)
        self.estimable = found.estimable
        self.separated = found.separated
        self.loglik = 0.0 if answer is None else float(answer.loglik)

    @cached_property
    def direction(self) -> tuple[Fraction, ...] | None:
        if (direction := self._found.direction) is None:
            return None
        largest = max(map(abs, direction))
        return tuple(Fraction(entry, largest) for entry in direction)

    @cached_property
    def maximiser(self) -> Floats:
        point = np.zeros(self._size)
        if self._answer is not None and self._found.free:
            point[self._found.free] = midpoints(self._answer.coef)
        return point

    @cached_property
    def _evidence(self) -> dict[int, Limit]:
        found, effort = self._found, Effort()
        with working():
            return {
                j: limit_evidence(self.data, found, j, effort)
                for j in found.kept
                if j not in found.finite
            }

    @cached_property
    def coef(self) -> Floats:
        coef = np.full(self._size, np.nan)
        coef[self._found.finite] = self.maximiser[self._found.finite]
        for j, evidence in self._evidence.items():
            with working():
                coef[j] = limit(self.data, self._found, j, evidence)
        return coef

    @cached_property
    def se(self) -> Floats:
        se = np.full(self._size, np.nan)
        if self._answer is not None:
            for j in self._found.finite:
                se[j] = float(self._answer.se[self._found.free.index(j)])
        return se

    @cached_property
    def cov(self) -> Floats:
        cov, found = np.full((self._size, self._size), np.nan), self._found
        if self._answer is not None and found.finite:
            places = [found.free.index(j) for j in found.finite]
            entries = midpoints(self._answer.maximum.cov.entries()).reshape(len(found.free), -1)
            cov[np.ix_(found.finite, found.finite)] = entries[np.ix_(places, places)]
        return cov

    @cached_property
    def fitted(self) -> Floats:
        from equivalence.reference.evaluate import evaluate

        fitted = evaluate(self.data, self.maximiser, self.link).fitted
        if self._found.direction is not None:
            with working():
                sign = signs(self.data.X, [self._found.direction])[:, 0]
            fitted = np.where(sign == 0, fitted, sign > 0)
        return fitted

    @cached_property
    def deviance(self) -> float:
        if self._answer is None or self._found.model is None:
            return 0.0
        with working():
            return float(
                Enclosures(self._found.model, self._answer.maximum.coef, self.link).deviance()
            )
