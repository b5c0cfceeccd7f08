"""What `certify` returns."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property

import numpy as np
from flint import arb, arb_mat

from equivalence.model.arrays import Bools, Floats
from equivalence.model.dataset import Dataset
from equivalence.model.errors import DataError
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.balls import bounds, midpoints, nearest, working
from equivalence.reference.at_maximum import AtMaximum
from equivalence.reference.limits import Effort
from equivalence.reference.solver.separation import limit_evidence
from equivalence.reference.verifier.answer import Answer
from equivalence.reference.verifier.certificate import (
    Certificate,
    SavedLimit,
    SavedWitness,
    digest,
    write_direction,
)
from equivalence.reference.verifier.maximum import Maximum
from equivalence.reference.verifier.structure import Limit, Structure, limit


class Reference:
    """The proved answer for one table and link.

    Arrays have an entry for each column of X, which is NaN where the coefficient is not finite.
    Under separation the numbers are limits: those of the model of the rows that are not separated.
    """

    def __init__(
        self, data: Dataset, link: LinkName, found: Structure, answer: Answer | None
    ) -> None:
        self.data, self.link, self._found, self._answer = data, link, found, answer
        self.existence = found.existence
        self.rank = len(found.kept)
        self.aliased = tuple(found.aliased)
        """The columns that are combinations of earlier ones, in the rows with trials."""
        self.estimable = found.estimable
        """For each column, whether the rows with trials determine it, with no column dropped."""
        self.separated = found.separated
        """For each row."""
        self.loglik = 0.0 if answer is None else float(answer.loglik)
        """With log C of the rows as given. Under separation, the supremum."""
        self.kernel = 0.0 if answer is None else float(answer.maximum.kernel)
        self.log_c = 0.0 if answer is None else float(answer.log_c)
        self.aic = 2 * (self.rank - self.loglik)
        self.df_resid = int(np.count_nonzero(data.trials)) - self.rank

    def __repr__(self) -> str:
        return f"<Reference: {self.link}, {self.existence}, rank {self.rank}, loglik {self.loglik}>"

    @cached_property
    def finite(self) -> Bools:
        """For each column, whether its coefficient is finite once the aliased ones are dropped."""
        return np.isin(np.arange(len(self.estimable)), self._found.finite)

    @cached_property
    def direction(self) -> tuple[Fraction, ...] | None:
        """It separates every row that can be separated. Its largest entry is ±1."""
        if (direction := self._found.direction) is None:
            return None
        largest = max(map(abs, direction))
        return tuple(Fraction(entry, largest) for entry in direction)

    @cached_property
    def maximiser(self) -> Floats:
        """The maximum, or the limiting model's, with 0 for each column that is dropped."""
        point = np.zeros(len(self.estimable))
        if self._answer is not None and self._found.free:
            point[self._found.free] = list(map(nearest, self._answer.coef))
        return point

    @cached_property
    def coef(self) -> Floats:
        """±inf where it diverges, and NaN where it is aliased or has no determined sign."""
        coef = self._by_column(lambda coef, _: nearest(coef))
        for j, evidence in self._evidence.items():
            with working():
                coef[j] = limit(self.data, self._found, j, evidence)
        return coef

    @cached_property
    def se(self) -> Floats:
        """From the expected information."""
        return self._by_column(lambda _, se: float(se))

    @cached_property
    def cov(self) -> Floats:
        return self._by_two_columns(lambda maximum: maximum.cov)

    @cached_property
    def observed_cov(self) -> Floats:
        return self._by_two_columns(lambda maximum: maximum.observed_cov)

    @cached_property
    def observed_se(self) -> Floats:
        se = np.full(len(self.estimable), np.nan)
        if self._answer is not None:
            se[self._found.finite] = midpoints(self._answer.observed_se)[self._found.places]
        return se

    @cached_property
    def coef_bounds(self) -> Floats:
        """A lower and an upper bound for each column."""
        return self._by_column(lambda coef, _: bounds(coef), 2)

    @cached_property
    def se_bounds(self) -> Floats:
        return self._by_column(lambda _, se: bounds(se), 2)

    @cached_property
    def loglik_bounds(self) -> tuple[float, float]:
        with working():
            return (0.0, 0.0) if self._answer is None else bounds(self._answer.loglik)

    @cached_property
    def z(self) -> Floats:
        return self._by_column(lambda coef, se: nearest(coef / se))

    @cached_property
    def p_values(self) -> Floats:
        """Of the two-sided Wald tests."""
        return self._by_column(lambda coef, se: float((abs(coef / se) / arb(2).sqrt()).erfc()))

    def wald_intervals(self, level: float = 0.95) -> Floats:
        z = _normal_quantile(level)
        return self._by_column(lambda coef, se: (float(coef - z * se), float(coef + z * se)), 2)

    def profile_intervals(self, level: float = 0.95) -> Floats:
        """Each limit is proved to 1e-9 of itself, or else to 1e-12 of its distance from coef."""
        z, limits = _normal_quantile(level), np.full((len(self.estimable), 2), np.nan)
        if self._found.finite:
            limits[self._found.finite] = self._at_maximum.profile_intervals(z)
        return limits

    @cached_property
    def fitted(self) -> Floats:
        """For each row. Under separation, the limit from `maximiser` along `direction`."""
        return self._at_maximum.fitted()

    @cached_property
    def deviance(self) -> float:
        return self._at_maximum.deviance()

    @cached_property
    def pearson(self) -> float:
        return self._at_maximum.pearson()

    @cached_property
    def null_deviance(self) -> float:
        """Of the intercept alone, if X has one, with the offset."""
        from equivalence.reference.null import null_deviance  # which certifies another model

        return null_deviance(self.data, self.link, self.data.intercept)

    @cached_property
    def certificate(self) -> Certificate:
        """What `check_certificate` needs to prove this again."""
        return Certificate(
            data=digest(self.data),
            link=self.link,
            existence=self.existence,
            rank=self.rank,
            aliased=list(self.aliased),
            separated=np.flatnonzero(self.separated).tolist(),
            coef=self.coef.tolist(),
            se=self.se.tolist(),
            loglik=self.loglik,
            direction=write_direction(self._found.direction),
            limits={j: SavedLimit.of(evidence) for j, evidence in self._evidence.items()},
            witness=None if self._answer is None else SavedWitness.of(self._answer.maximum),
        ).sealed()

    @cached_property
    def _evidence(self) -> dict[int, Limit]:
        with working():
            return limit_evidence(self.data, self._found, Effort())

    @cached_property
    def _at_maximum(self) -> AtMaximum:
        return AtMaximum(self.data, self.link, self._found, self._answer)

    def _by_column(
        self, value: Callable[[arb, arb], float | Sequence[float]], *width: int
    ) -> Floats:
        """A function of each finite coefficient and its standard error."""
        values = np.full((len(self.estimable), *width), np.nan)
        if self._answer is not None:
            with working():
                for j, k in zip(self._found.finite, self._found.places, strict=True):
                    values[j] = value(self._answer.coef[k], self._answer.se[k])
        return values

    def _by_two_columns(self, which: Callable[[Maximum], arb_mat]) -> Floats:
        values, found = np.full(2 * self.estimable.shape, np.nan), self._found
        if self._answer is not None and found.finite:
            balls, places = which(self._answer.maximum), found.places
            entries = [[nearest(balls[min(i, k), max(i, k)]) for k in places] for i in places]
            values[np.ix_(found.finite, found.finite)] = entries
        return values


def _normal_quantile(level: float) -> arb:
    if not 0 < level < 1:
        raise DataError(f"the level is {level}, but must lie between 0 and 1, as 0.95 does")
    with working():
        return arb(level).erfinv() * arb(2).sqrt()
