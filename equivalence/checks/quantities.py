"""Is each number right for the coefficients that it was computed at? Clauses 6 to 15."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from equivalence.checks import contract
from equivalence.checks.contract import FORMULA_TOLERANCE
from equivalence.checks.point import Point
from equivalence.checks.truth import Truth
from equivalence.checks.verdict import Verdict, compare
from equivalence.model.declaration import Conventions
from equivalence.model.fit import Fit
from equivalence.model.names import Form
from equivalence.reference import Estimate, Quantities

Values = Estimate | Quantities
Formula = Callable[[Values], ArrayLike]
Allowance = Callable[[Point, ArrayLike], ArrayLike]


@dataclass(slots=True)
class Formulas:
    """The judge of one fit's formulas."""

    truth: Truth
    form: Form
    fit: Fit
    conventions: Conventions
    proving: bool
    """Whether to prove the right value of a passing number too, so that a report can show it."""

    def at_the_probe(self, own: Point | None) -> Iterator[Verdict]:
        """These need no maximum, so they are judged on every problem."""
        fit, probe = self.fit, self.truth.probe(self.form)
        if fit.probe_loglik is not None:
            if self.conventions.loglik != "relative":
                yield self._judge("probe_loglik", probe, self._loglik, _likelihood)
            elif own and fit.loglik is not None and math.isfinite(fit.loglik):
                yield self._likelihood_ratio(own, probe, fit.loglik)
        shared = self.truth.probe("grouped")
        if fit.score is not None:
            yield self._judge("score", shared, lambda at: at.score, lambda p, _: p.score_allowance)
        if fit.hessian is not None:
            yield self._judge("hessian", shared, self._hessian, lambda p, _: p.hessian_allowance)

    def at_the_fit(self, own: Point) -> Iterator[Verdict]:
        fit = self.fit
        if fit.fitted is not None:
            yield self._at_fit("fitted", own, lambda at: at.fitted, self._fitted)
        if fit.deviance is not None:
            yield self._at_fit("deviance", own, self._deviance, _doubled)
        if fit.pearson is not None:
            yield self._at_fit("pearson", own, lambda at: at.pearson, _pearson)
        yield from self._likelihoods(own)
        if fit.df_resid is not None:
            counted = {
                "rows with trials": int(np.count_nonzero(own.rows.trials)),
                "rows": len(own.rows),
                "trials": own.rows.records,
            }[self.conventions.df_resid]
            right = float(counted - self._parameters)
            yield compare("df_resid", fit.df_resid, right, 0.01 + contract.ROUNDING * abs(right), 0)
        if fit.null_deviance is not None:
            yield self._null_deviance(own, fit.null_deviance)

    def _likelihoods(self, own: Point) -> Iterator[Verdict]:
        fit, penalty = self.fit, 2.0 * self._parameters
        if self.conventions.loglik != "relative":
            if fit.loglik is not None:
                yield self._at_fit("loglik", own, self._loglik, _likelihood)
            if fit.aic is not None:
                yield self._at_fit("aic", own, lambda at: penalty - 2 * self._loglik(at), _doubled)
        elif fit.loglik is not None and not math.isfinite(fit.loglik):
            yield Verdict("loglik", "wrong", "loglik", "not finite", value=fit.loglik)
        elif fit.loglik is not None and fit.aic is not None:
            right = penalty - 2 * fit.loglik
            yield compare("aic", fit.aic, right, _doubled(own, right), FORMULA_TOLERANCE)

    def _likelihood_ratio(self, own: Point, probe: Point, loglik: float) -> Verdict:
        """Where only differences mean anything, the library's own `loglik` sets the level."""

        def right(at: Values) -> float:
            return at.kernel + loglik - (own.guess if at is probe.guess else own.proved).kernel

        def allowed(point: Point, value: ArrayLike) -> float:
            return _likelihood(point, value) + _likelihood(own, loglik)

        return self._judge("probe_loglik", probe, right, allowed)

    def _null_deviance(self, own: Point, got: float) -> Verdict:
        data = self.truth.data
        intercept = data.intercept or self.conventions.null_model == "intercept"
        if intercept and not (data.successes.any() and data.failures.any()):
            return Verdict("null_deviance", "inconclusive", text="the null model has no maximum")
        form = self.form if self.conventions.deviance == "rows" else "individual"
        right = self.truth.null_deviance(form, intercept)
        allowed = _doubled(own, right)
        if intercept and data.offset is not None:
            # The null model then needs a solver, whose error d costs d² in deviance.
            allowed += contract.COEF_TOLERANCE[self.conventions.stopping] ** 2
        return compare("null_deviance", got, right, allowed, FORMULA_TOLERANCE)

    def _at_fit(self, quantity: str, own: Point, right: Formula, allowed: Allowance) -> Verdict:
        """A number that is right at the true maximum is right too."""
        verdict = self._judge(quantity, own, right, allowed)
        if verdict.symptom == "off" and verdict.fails:
            best = Point(own.rows, self.truth.maximum.coef, own.link)
            if (second := self._judge(quantity, best, right, allowed)).holds:
                return second
        return verdict

    def _judge(self, quantity: str, point: Point, right: Formula, allowed: Allowance) -> Verdict:
        got, guess = getattr(self.fit, quantity), right(point.guess)
        allowance = allowed(point, guess)
        verdict = compare(quantity, got, guess, allowance, FORMULA_TOLERANCE)
        if verdict.fails or self.proving:
            return compare(quantity, got, right(point.proved), allowance, FORMULA_TOLERANCE)
        return verdict

    def _loglik(self, at: Values) -> float:
        return at.loglik if self.conventions.loglik == "full" else at.kernel

    def _deviance(self, at: Values) -> float:
        return at.deviance if self.conventions.deviance == "rows" else -2 * at.kernel

    def _hessian(self, at: Values) -> ArrayLike:
        return at.hessian if self.conventions.hessian == "observed" else -at.information

    def _fitted(self, point: Point, _: ArrayLike) -> ArrayLike:
        if self.truth.full_rank:
            return point.fitted_allowance
        # The model may say nothing about a row without trials.
        return np.where(point.rows.trials > 0, point.fitted_allowance, np.inf)

    @property
    def _parameters(self) -> int:
        by_rank = self.conventions.parameters == "rank"
        return self.truth.reference.rank if by_rank else self.truth.columns


def _tolerance(right: ArrayLike) -> float:
    return FORMULA_TOLERANCE * (1 + abs(float(np.asarray(right))))


def _likelihood(point: Point, right: ArrayLike) -> float:
    return _tolerance(right) + point.loglik_rounding


def _doubled(point: Point, right: ArrayLike) -> float:
    return _tolerance(right) + 2 * point.loglik_rounding


def _pearson(point: Point, right: ArrayLike) -> float:
    return _tolerance(right) + point.pearson_rounding
