"""Rows at given coefficients: the right values there, and how far a sound library may be off.

An allowance is the contract's tolerance plus rounding. Rounding is scaled by the size of the terms
that a float64 program sums, not by their total, which may cancel.
"""

from functools import cached_property

import numpy as np

from equivalence.checks.contract import FORMULA_TOLERANCE, PROBABILITY_FLOOR, ROUNDING
from equivalence.model.arrays import Floats
from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName
from equivalence.reference import Estimate, Quantities, estimate, evaluate


class Point:
    def __init__(self, rows: Dataset, coef: Floats, link: LinkName) -> None:
        self.rows, self.coef, self.link = rows, coef, link

    @cached_property
    def guess(self) -> Estimate:
        """In float64. Good enough to pass a number, never to blame one."""
        return estimate(self.rows, self.coef, self.link)

    @cached_property
    def proved(self) -> Quantities:
        return evaluate(self.rows, self.coef, self.link)

    @cached_property
    def reach(self) -> Floats:
        """1 plus the size of the terms of each row's η, which sets the rounding of η."""
        reach: Floats = 1 + np.abs(self.rows.X) @ np.abs(self.coef)
        return reach if self.rows.offset is None else reach + np.abs(self.rows.offset)

    @cached_property
    def slope(self) -> Floats:
        """The derivative of logit p in η: how fast a row's terms change, relatively."""
        return self.guess.dlog_p - self.guess.dlog_q

    @cached_property
    def pull(self) -> Floats:
        """The size of the terms of each row's score."""
        return self._counted(self.guess.dlog_p, -self.guess.dlog_q)

    @cached_property
    def loglik_rounding(self) -> float:
        """Through η, and through the log-factorials that cancel against the kernel."""
        n = self.rows.trials
        return ROUNDING * float((n + self.pull) @ self.reach + n @ np.log1p(n))

    @cached_property
    def fitted_allowance(self) -> Floats:
        """Wherever the nearer edge is above the floor, `slope` is under 30 for every link."""
        nearer_edge = np.minimum(self.guess.fitted, 1 - self.guess.fitted)
        return nearer_edge * (FORMULA_TOLERANCE + 30 * ROUNDING * self.reach) + PROBABILITY_FLOOR

    @cached_property
    def pearson_rounding(self) -> float:
        """Σ (r − np)²/(npq), where q = 1 − p may carry all of the rounding of p."""
        n, log_p, log_q = self.rows.trials, self.guess.log_p, self.guess.log_q
        terms = self._counted(np.exp(-log_p), np.exp(-log_q))
        spread = np.abs(self.rows.successes / np.maximum(n, 1) - np.exp(log_p))
        cancelled = np.where(self.rows.failures > 0, n * spread**2 * np.exp(-2 * log_q), 0)
        return ROUNDING * float(terms @ self.reach + cancelled.sum())

    @cached_property
    def score_allowance(self) -> Floats:
        rows = np.where(self.pull > 0, self.pull * self._relative, 0) + ROUNDING * self.rows.trials
        return np.asarray(rows @ np.abs(self.rows.X))

    @cached_property
    def hessian_allowance(self) -> Floats:
        """(log p)″ = p″/p − (p′/p)² cancels in the tails, so the squares count as terms."""
        at = self.guess
        curvature = self._counted(-at.d2log_p, -at.d2log_q) + at.weights
        squares = self._counted(at.dlog_p**2 * (1 - at.log_p), at.dlog_q**2 * (1 - at.log_q))
        rows = np.where(curvature > 0, curvature * self._relative, 0)
        X = np.abs(self.rows.X)
        return X.T * (rows + ROUNDING * (self.rows.trials + squares)) @ X

    @cached_property
    def _relative(self) -> Floats:
        return FORMULA_TOLERANCE + ROUNDING * self.reach * self.slope

    def _counted(self, of_success: Floats, of_failure: Floats) -> Floats:
        """r·a + (n − r)·b, where a count of 0 cancels an infinite term."""
        r, f = self.rows.successes, self.rows.failures
        return np.where(r, r * of_success, 0) + np.where(f, f * of_failure, 0)
