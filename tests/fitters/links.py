"""For each link, log p and log q with their first two derivatives in η, accurate in the tails."""

from typing import NamedTuple

import numpy as np
from scipy.special import erfcx, expit, exprel, gammainc, log_expit, log_ndtr


class Tail(NamedTuple):
    """The log-probability of one outcome."""

    value: np.ndarray
    slope: np.ndarray
    curvature: np.ndarray


def _symmetric(success):
    def link(eta):
        mirrored = success(-eta)
        return success(eta), mirrored._replace(slope=-mirrored.slope)

    return link


@_symmetric
def logit(eta):
    return Tail(log_expit(eta), expit(-eta), -expit(eta) * expit(-eta))


@_symmetric
def probit(eta):
    mills = np.sqrt(2 / np.pi) / erfcx(-eta / np.sqrt(2))
    return Tail(log_ndtr(eta), mills, -np.clip(mills * (mills + eta), 0, 1))


def cloglog(eta):
    hazard = np.exp(eta)
    t = np.clip(hazard, 1e-300, 1e300)
    log_p = np.where(t < 1, eta + np.log(exprel(-t)), np.log1p(-np.exp(-t)))
    slope = 1 / exprel(t)
    # The ratio of incomplete gamma functions is 1 − slope without its cancellation.
    curvature = slope * (gammainc(2, t) / gammainc(1, t) - t)
    return Tail(log_p, slope, curvature), Tail(-hazard, -hazard, -hazard)


LINKS = {"logit": logit, "probit": probit, "cloglog": cloglog}
