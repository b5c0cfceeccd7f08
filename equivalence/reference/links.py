"""Each link once, for the solver's floats and the verifier's balls alike.

A link gives p and q = 1 − p, their logarithms, and the first two derivatives of those in η. The
proofs need log p and log q to be concave, with p rising from 0 to 1.
"""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

import numpy as np

from equivalence.model.arrays import Floats
from equivalence.model.errors import DataError
from equivalence.model.names import LINKS, LinkName
from equivalence.reference.arithmetic.protocols import Arithmetic, V


class Slopes(NamedTuple, Generic[V]):
    dlog_p: V
    dlog_q: V
    d2log_p: V
    d2log_q: V


class Link(ABC, Generic[V]):
    """A link at the linear predictors η."""

    canonical = False
    """Whether the observed information is the expected one."""

    def __init__(self, m: Arithmetic[V], eta: V) -> None:
        self.m, self.eta, self.low = m, eta, m.negative(eta)

    @abstractmethod
    def chances(self) -> tuple[V, V]:
        """p and q."""

    @abstractmethod
    def logs(self) -> tuple[V, V]:
        """log p and log q."""

    @abstractmethod
    def slopes(self) -> Slopes[V]: ...

    @staticmethod
    @abstractmethod
    def guess(log_odds: Floats) -> Floats:
        """Roughly the η that gives these log odds, as a place to start."""

    def sides(self, rare: V, common: V) -> tuple[V, V]:
        """The values of success and failure, from those of the rarer and the commoner outcome."""
        return self.m.where(self.low, rare, common), self.m.where(self.low, common, rare)


class Logit(Link[V]):
    """p = 1/(1 + exp(−η))."""

    canonical = True

    def __init__(self, m: Arithmetic[V], eta: V) -> None:
        super().__init__(m, eta)
        self.log_odds = m.where(self.low, eta, -eta)  # of the rarer outcome
        self.odds = m.exp(self.log_odds)

    def chances(self) -> tuple[V, V]:
        common = 1.0 / (self.odds + 1.0)
        return self.sides(self.odds * common, common)

    def logs(self) -> tuple[V, V]:
        log_common = -self.m.log1p(self.odds)
        return self.sides(log_common + self.log_odds, log_common)

    def slopes(self) -> Slopes[V]:
        p, q = self.chances()
        dlog_q = -p
        second = dlog_q * q
        return Slopes(q, dlog_q, second, second)

    @staticmethod
    def guess(log_odds: Floats) -> Floats:
        return log_odds


class Probit(Link[V]):
    """p = Φ(η)."""

    def __init__(self, m: Arithmetic[V], eta: V) -> None:
        super().__init__(m, eta)
        self.z = m.where(self.low, -eta, eta)
        self.excess = m.normal_excess(self.z)
        self.hazard = self.z + self.excess
        self.density = m.normal_density(self.z)
        self.rare = self.density / self.hazard
        self.common = -self.rare + 1.0

    def chances(self) -> tuple[V, V]:
        return self.sides(self.rare, self.common)

    def logs(self) -> tuple[V, V]:
        log_rare = self.m.log_normal_density(self.z) - self.m.log1p(self.hazard + -1.0)
        return self.sides(log_rare, self.m.log1p(-self.rare))

    def slopes(self) -> Slopes[V]:
        ratio = self.density / self.common
        up, down = self.sides(self.hazard, ratio)
        return Slopes(up, -down, *self.sides(-self.hazard * self.excess, -ratio * (ratio + self.z)))

    @staticmethod
    def guess(log_odds: Floats) -> Floats:
        return log_odds / np.sqrt(2.5 + np.abs(log_odds) / 2.5)


class Cloglog(Link[V]):
    """p = 1 − exp(−exp(η))."""

    def __init__(self, m: Arithmetic[V], eta: V) -> None:
        super().__init__(m, eta)
        self.rate = m.exp(eta)
        self.q = m.exp(-self.rate)
        self.excess = m.exponential_excess(self.rate)  # rate/p − 1

    def chances(self) -> tuple[V, V]:
        return self.m.where(self.low, self.rate / (self.excess + 1.0), -self.q + 1.0), self.q

    def logs(self) -> tuple[V, V]:
        log = self.m.log1p(self.m.where(self.low, self.excess, -self.q))
        return self.m.where(self.low, self.eta - log, log), -self.rate

    def slopes(self) -> Slopes[V]:
        dlog_p, log_q = self.m.times(self.q, self.excess + 1.0), -self.rate
        return Slopes(dlog_p, log_q, -self.m.times(dlog_p, self.excess), log_q)

    @staticmethod
    def guess(log_odds: Floats) -> Floats:
        return np.log(np.logaddexp(0, log_odds))


def link_named(name: LinkName) -> type[Link[V]]:
    match name:
        case "logit":
            return Logit
        case "probit":
            return Probit
        case "cloglog":
            return Cloglog
    raise DataError(f"the link is {name!r}, but must be one of {', '.join(LINKS)}")
