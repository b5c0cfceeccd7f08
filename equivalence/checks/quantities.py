"""Is each number right for the coefficients that it was computed at? Clauses 6 to 15.

Individual and weighted rows hold one outcome each, so their log C and their saturated kernel are
0. Their likelihood and deviance therefore come from the kernel of the groups.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from equivalence.checks import contract
from equivalence.checks.contract import FORMULA_TOLERANCE
from equivalence.checks.point import Point
from equivalence.checks.truth import Truth
from equivalence.checks.verdict import Verdict, compare, plainly_right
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
        fit, probe = self.fit, self.truth.probe
        if fit.probe_loglik is not None:
            if self.conventions.loglik != "relative":
                yield self._judge("probe_loglik", probe, self._loglik, _likelihood)
            elif own and fit.loglik is not None and math.isfinite(fit.loglik):
                yield self._likelihood_ratio(own, fit.loglik)
        if fit.score is not None:
            yield self._judge("score", probe, lambda at: at.score, lambda p, _: p.score_allowance)
        if fit.hessian is not None:
            yield self._judge("hessian", probe, self._hessian, lambda p, _: p.hessian_allowance)

    def at_the_fit(self, own: Point) -> Iterator[Verdict]:
        fit = self.fit
        if fit.fitted is not None:
            yield self._at_fit("fitted", own, lambda at: at.fitted, self._fitted, self.form)
        if fit.deviance is not None:
            yield self._at_fit("deviance", own, self._deviance, _doubled)
        if fit.pearson is not None:
            yield self._at_fit("pearson", own, lambda at: at.pearson, _pearson, self.form)
        yield from self._likelihoods(own)
        if fit.df_resid is not None:
            yield self._df_resid(fit.df_resid)
        if fit.null_deviance is not None:
            yield self._null_deviance(fit.null_deviance)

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
            allowed = _doubled(self.truth.maximum, right)
            yield compare("aic", fit.aic, right, allowed, FORMULA_TOLERANCE)

    def _likelihood_ratio(self, own: Point, loglik: float) -> Verdict:
        """Where only differences mean anything, the library's own `loglik` sets the level."""
        probe = self.truth.probe

        def right(at: Values) -> float:
            return at.kernel + loglik - (own.guess if at is probe.guess else own.proved).kernel

        def allowed(point: Point, value: ArrayLike) -> float:
            return _likelihood(point, value) + _likelihood(self.truth.maximum, loglik)

        return self._judge("probe_loglik", probe, right, allowed)

    def _df_resid(self, got: float) -> Verdict:
        rows, convention = self.truth.rows(self.form), self.conventions.df_resid
        filled = int(np.count_nonzero(rows.trials))
        if convention == "rows" and filled < len(rows) and self._parameters < self.truth.columns:
            return Verdict("df_resid", "inconclusive", text="empty rows that count may add rank")
        counted = {"rows with trials": filled, "rows": len(rows), "trials": self.truth.records}
        right = float(counted[convention] - self._parameters)
        return compare("df_resid", got, right, 0.01 + contract.ROUNDING * abs(right), 0)

    def _null_deviance(self, got: float) -> Verdict:
        truth, best = self.truth, self.truth.maximum
        intercept = truth.intercept or self.conventions.null_model == "intercept"
        if intercept and truth.one_outcome:
            return Verdict("null_deviance", "inconclusive", text="the null model has no maximum")
        of_groups = truth.null_deviance(intercept)
        # With an offset the null model needs a solver, whose error d costs d² in deviance.
        solved = intercept and truth.data.offset is not None
        slack = solved * contract.COEF_TOLERANCE[self.conventions.stopping] ** 2

        def right(at: Values) -> float:
            return of_groups + (self._deviance(at) - at.deviance)

        return self._judge("null_deviance", best, right, lambda p, v: _doubled(p, v) + slack)

    def _at_fit(
        self, quantity: str, own: Point, right: Formula, allowed: Allowance, form: Form = "grouped"
    ) -> Verdict:
        """A number that is right at the true maximum is right too, and there it costs least."""
        best = self.truth.maximum_in(form)
        if (
            not self.proving
            and (verdict := self._screen(quantity, best, right, allowed)).grade == "pass"
        ):
            return verdict
        point = own if best.rows is own.rows else Point(best.rows, own.coef, own.link)
        verdict = self._judge(quantity, point, right, allowed)
        if verdict.fails and (second := self._screen(quantity, best, right, allowed)).holds:
            return self._judge(quantity, best, right, allowed) if self.proving else second
        return verdict

    def _judge(self, quantity: str, point: Point, right: Formula, allowed: Allowance) -> Verdict:
        verdict = self._screen(quantity, point, right, allowed)
        if verdict.symptom == "not finite" and not self.proving:
            return verdict._replace(right=None)  # No proof is needed that this is not the value.
        if verdict.fails or self.proving:
            got, allowance = getattr(self.fit, quantity), allowed(point, right(point.guess))
            return compare(quantity, got, right(point.proved), allowance, FORMULA_TOLERANCE)
        return verdict

    def _screen(self, quantity: str, point: Point, right: Formula, allowed: Allowance) -> Verdict:
        got, guess = getattr(self.fit, quantity), right(point.guess)
        if isinstance(guess, float) and (verdict := plainly_right(quantity, got, guess)):
            return verdict
        return compare(quantity, got, guess, allowed(point, guess), FORMULA_TOLERANCE)

    def _loglik(self, at: Values) -> float:
        return at.loglik if self._of_counts and self.conventions.loglik == "full" else at.kernel

    def _deviance(self, at: Values) -> float:
        of_rows = self._of_counts and self.conventions.deviance == "rows"
        return at.deviance if of_rows else -2 * at.kernel

    def _hessian(self, at: Values) -> ArrayLike:
        return at.hessian if self.conventions.hessian == "observed" else -at.information

    def _fitted(self, point: Point, _: ArrayLike) -> ArrayLike:
        if self.truth.full_rank:
            return point.fitted_allowance
        # The model may say nothing about a row without trials.
        return np.where(point.rows.trials > 0, point.fitted_allowance, np.inf)

    @property
    def _of_counts(self) -> bool:
        return self.form in ("grouped", "proportion")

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
