"""Ignored options, wrong derivatives, wrong constants and misplaced answers."""

from dataclasses import replace

import numpy as np
from scipy.special import xlogy

from tests.fitters import newton
from tests.fitters.likelihood import Likelihood
from tests.fitters.planting import (
    at_probe,
    merge,
    misread,
    misreport,
    patterns,
    standard_errors,
    with_counts,
)


@misread("ignored option")
def cloglog_fitted_as_logit(problem):
    return replace(problem, link="logit") if problem.link == "cloglog" else problem


@misread("ignored option")
def offset_ignored_for_records(problem):
    return replace(problem, offset=None) if problem.form == "individual" else problem


@misread("ignored option")
def offset_centred(problem):
    offset = problem.offset
    return problem if offset is None else replace(problem, offset=offset - offset.mean())


@misreport("ignored option", "fitted")
def predictions_without_offset(problem, fit):
    return Likelihood(replace(problem, offset=None), fit.coef).fitted


@misreport("ignored option", "probe_loglik")
def probe_ignored(problem, fit):
    return fit.loglik


@misreport("derivatives", "se")
def se_from_observed_information(problem, fit):
    at = Likelihood(problem, fit.coef)
    return standard_errors(at.cov(at.observed_weights))


@misreport("derivatives", "se")
def se_with_small_sample_factor(problem, fit):
    return fit.se * np.sqrt(problem.trials.sum() / max(problem.trials.sum() - 1, 1))


@misreport("derivatives", "se")
def se_two_percent_small(problem, fit):
    return 0.98 * fit.se


@misreport("derivatives", "cov")
def cov_without_correlations(problem, fit):
    return np.diag(fit.cov.diagonal())


@misreport("derivatives", "hessian")
def hessian_is_its_expectation(problem, fit):
    return -(problem.X.T * at_probe(problem).expected_weights) @ problem.X


@misreport("derivatives", "hessian")
def hessian_fills_one_triangle(problem, fit):
    return np.triu(fit.hessian)


@misreport("derivatives", "score")
def score_assumes_canonical_link(problem, fit):
    return problem.X.T @ (problem.successes - problem.trials * at_probe(problem).fitted)


@misreport("constants", "loglik")
def loglik_without_log_c(problem, fit):
    return Likelihood(problem, fit.coef).kernel


@misreport("constants", "loglik")
def log_c_of_merged_rows(problem, fit):
    return Likelihood(merge(problem, patterns(problem)), fit.coef).loglik


@misreport("constants", "loglik")
def log_c_by_stirling_for_large_counts(problem, fit):
    r, n = problem.successes, problem.trials
    large = np.minimum(r, n - r) > 100
    log_c = sum(
        sign * (xlogy(k, k) + np.log(2 * np.pi * k) / 2).sum()
        for sign, k in ((1, n[large]), (-1, r[large]), (-1, (n - r)[large]))
    )
    exact = at_probe(with_counts(problem, r * large, n * large)).log_c
    return fit.loglik - exact + log_c


@misreport("constants", "deviance")
def deviance_is_minus_twice_loglik(problem, fit):
    return -2 * fit.loglik


@misreport("constants", "aic")
def aic_assumes_an_intercept(problem, fit):
    return fit.aic + 2 * (not problem.intercept)


@misread("labels")
def first_label_seen_is_success(problem):
    if problem.form == "individual" and problem.y[0] == 0:
        return with_counts(problem, problem.trials - problem.successes, problem.trials)
    return problem


@misread("labels")
def rarer_label_is_success(problem):
    if problem.successes.sum() > 0.9 * problem.trials.sum():
        return with_counts(problem, problem.trials - problem.successes, problem.trials)
    return problem


@misreport("labels", "fitted")
def predictions_in_sorted_order(problem, fit):
    return fit.fitted[np.lexsort(problem.X.T[::-1])]


@misreport("labels", "se")
def intercept_se_comes_last(problem, fit):
    return np.roll(fit.se, -1) if problem.intercept else fit.se


@misreport("labels", "coef")
def terms_sorted_as_text(problem, fit):
    return fit.coef[sorted(range(len(fit.coef)), key=str)]


@misreport("rank", "aic")
def aic_counts_aliased_columns(problem, fit):
    return fit.aic + 2 * np.count_nonzero(~newton.independent_columns(problem))
