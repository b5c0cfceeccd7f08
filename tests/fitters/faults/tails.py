"""Arithmetic that fails far from the middle: clipping, overflow, cancellation and 0·log 0."""

from dataclasses import replace

import numpy as np
from scipy.special import comb

from tests.fitters.likelihood import Likelihood, times
from tests.fitters.links import probit
from tests.fitters.planting import at_probe, misread, misreport


def _loglik(at, log_p, log_q):
    return at.log_c + (times(at.r, log_p) + times(at.f, log_q)).sum()


def _floored(at, least):
    return _loglik(at, *np.maximum([at.success.value, at.failure.value], np.log(least)))


@misreport("tails", "loglik")
def probabilities_clipped_at_1e_15(problem, fit):
    return _floored(Likelihood(problem, fit.coef), 1e-15)


@misreport("tails", "probe_loglik")
def probabilities_clipped_at_1e_300(problem, fit):
    return _floored(at_probe(problem), 1e-300)


@misreport("tails", "probe_loglik")
def log_of_one_minus_p(problem, fit):
    at = at_probe(problem)
    return _loglik(at, at.success.value, np.log(1 - at.fitted))


@misreport("tails", "loglik")
def zero_times_log_zero(problem, fit):
    at = Likelihood(problem, fit.coef)
    return at.log_c + at.r @ np.log(at.fitted) + at.f @ at.failure.value


@misreport("tails", "deviance")
def deviance_takes_log_of_zero(problem, fit):
    return fit.deviance + 0 * np.log(problem.y[problem.trials > 0]).sum()


@misreport("tails", "loglik")
def binomial_coefficient_overflows(problem, fit):
    log_c = np.log(comb(problem.trials, problem.successes)).sum()
    return fit.loglik if np.isfinite(log_c) else log_c


@misreport("tails", "score")
def logistic_overflows(problem, fit):
    if problem.link != "logit":
        return fit.score
    odds = np.exp(at_probe(problem).eta)
    return problem.X.T @ (problem.successes - problem.trials * (odds / (1 + odds)))


@misreport("tails", "hessian")
def weights_floored_at_1e_6(problem, fit):
    weights = np.maximum(at_probe(problem).observed_weights, 1e-6 * problem.trials)
    return -(problem.X.T * weights) @ problem.X


@misreport("tails", "fitted")
def predictions_clipped_at_1e_6(problem, fit):
    return np.clip(fit.fitted, 1e-6, 1 - 1e-6)


@misreport("tails", "probe_loglik")
def probit_predictor_clipped_at_8(problem, fit):
    at = at_probe(problem)
    success, failure = probit(np.clip(at.eta, -8, 8))
    return _loglik(at, success.value, failure.value) if problem.link == "probit" else at.loglik


@misread("tails")
def covariates_winsorised(problem):
    middle = np.median(problem.X, axis=0)
    reach = 10 * np.median(np.abs(problem.X - middle), axis=0)
    X = np.where(reach > 0, np.clip(problem.X, middle - reach, middle + reach), problem.X)
    return replace(problem, X=X)
