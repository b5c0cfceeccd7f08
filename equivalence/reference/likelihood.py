"""Each row's share of each quantity, in any arithmetic. Rows without trials give exactly 0."""

from collections import Counter
from functools import lru_cache
from typing import Generic

import numpy as np
from flint import arb, ctx

from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName
from equivalence.reference.arithmetic.protocols import Arithmetic, V
from equivalence.reference.links import Link, Slopes, link_named


class Likelihood(Generic[V]):
    def __init__(
        self, m: Arithmetic[V], data: Dataset, link: LinkName, rows: slice = slice(None)
    ) -> None:
        self.m = m
        self.link: type[Link[V]] = link_named(link)
        successes = data.successes[rows].astype(np.float64)
        trials = data.trials[rows].astype(np.float64)
        self._counts = successes, trials - successes, trials
        self.successes, self.failures, self.trials = map(m.exact, self._counts)
        self.offset = None if data.offset is None else m.exact(data.offset[rows])

    def at(self, eta: V) -> Link[V]:
        return self.link(self.m, eta)

    def with_offset(self, product: V) -> V:
        """η, from X·β."""
        return product if self.offset is None else product + self.offset

    def kernel(self, link: Link[V]) -> V:
        """The log-likelihood without log C."""
        return self._counted(*link.logs())

    def score(self, slopes: Slopes[V]) -> V:
        """The derivative in η."""
        return self._counted(slopes.dlog_p, slopes.dlog_q)

    def observed(self, slopes: Slopes[V]) -> V:
        """Minus the second derivative in η."""
        if self.link.canonical:
            return -(self.trials * slopes.d2log_p)
        return -self._counted(slopes.d2log_p, slopes.d2log_q)

    def expected(self, slopes: Slopes[V]) -> V:
        """The expected information in η: n·p′²/(p·q)."""
        return -self.m.times(self.trials, self.m.times(slopes.dlog_p, slopes.dlog_q))

    def saturated(self) -> V:
        """The kernel where p is the observed proportion."""
        m, (successes, failures, _) = self.m, self._at_least_one()
        return -self._counted(
            m.log1p(self.failures / successes), m.log1p(self.successes / failures)
        )

    def deviance(self, link: Link[V]) -> V:
        return (self.saturated() - self.kernel(link)) * 2.0

    def pearson(self, link: Link[V]) -> V:
        """(r − n·p)²/(n·p·q), arranged so that nothing underflows before the result does."""
        m, (log_p, log_q) = self.m, link.logs()
        half = (log_q - log_p) * 0.5
        residual = self._counted(m.exp(half), -m.exp(-half))
        return residual * (residual / self._at_least_one()[2])

    def _at_least_one(self) -> list[V]:
        """Successes, failures and trials to divide by, in terms that vanish where they are 0."""
        return [self.m.exact(np.maximum(counts, 1.0)) for counts in self._counts]

    def _counted(self, of_success: V, of_failure: V) -> V:
        return self.m.times(self.successes, of_success) + self.m.times(self.failures, of_failure)


def log_c(data: Dataset) -> arb:
    """log ∏ C(n, r), at the working precision."""
    mixed = (data.successes > 0) & (data.failures > 0)
    columns = data.trials, data.successes, data.failures
    trials, successes, failures = (_log_factorials(counts[mixed].tolist()) for counts in columns)
    return trials - successes - failures


def _log_factorials(counts: list[int]) -> arb:
    precision = ctx.prec
    return sum([_log_factorial(n, precision) * k for n, k in Counter(counts).items()], arb(0))


@lru_cache(maxsize=4096)
def _log_factorial(n: int, precision: int) -> arb:
    """The caller's precision is an argument only so that the cache tells precisions apart."""
    return arb(n + 1).lgamma()
