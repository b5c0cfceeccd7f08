"""Trials that are lost, doubled or mistaken, and rows that have none."""

from dataclasses import replace

import numpy as np

from tests.fitters import newton
from tests.fitters.likelihood import Likelihood
from tests.fitters.planting import (
    at_probe,
    misread,
    misreport,
    plant,
    standard_errors,
    with_counts,
    with_trials,
)


def _unweighted(problem):
    return with_trials(problem, np.sign(problem.trials))


@misreport("trials", "se")
def se_without_trials(problem, fit):
    return standard_errors(Likelihood(_unweighted(problem), fit.coef).cov())


@misreport("trials", "cov")
def cov_with_trials_twice(problem, fit):
    return Likelihood(with_trials(problem, problem.trials**2), fit.coef).cov()


@misreport("trials", "score")
def score_without_trials(problem, fit):
    return at_probe(_unweighted(problem)).score


@misreport("trials", "pearson")
def pearson_without_frequency_weights(problem, fit):
    weighted = problem.form == "weighted"
    return Likelihood(_unweighted(problem), fit.coef).pearson if weighted else fit.pearson


@misreport("trials", "df_resid")
def df_resid_counts_trials(problem, fit):
    return fit.df_resid + problem.trials.sum() - np.count_nonzero(problem.trials)


@misread("trials")
def proportions_without_totals(problem):
    return _unweighted(problem) if problem.form == "proportion" else problem


@misread("trials")
def totals_taken_for_failures(problem):
    grouped = problem.form == "grouped"
    return with_counts(problem, problem.successes, problem.trials + grouped * problem.successes)


@misread("trials")
def trials_capped_at_a_million(problem):
    return with_trials(problem, np.minimum(problem.trials, 1e6))


@misread("trials")
def proportions_rounded_to_six_decimals(problem):
    return replace(problem, successes=np.round(problem.y, 6) * problem.trials)


@misreport("inner refit", "null_deviance")
def null_model_without_trials(problem, fit):
    if not problem.intercept or fit.separated:
        return fit.null_deviance
    null = replace(problem, X=problem.X[:, :1])
    return Likelihood(null, newton.maximise(_unweighted(null))[0]).deviance


@misreport("inner refit", "null_deviance")
def null_model_without_offset(problem, fit):
    return newton.null_deviance(replace(problem, offset=None))


@misreport("inner refit", "null_deviance")
def null_model_always_logit(problem, fit):
    return newton.null_deviance(replace(problem, link="logit") if problem.intercept else problem)


@misreport("inner refit", "null_deviance")
def null_model_always_has_intercept(problem, fit):
    return newton.null_deviance(replace(problem, X=np.ones_like(problem.X), intercept=True))


@plant("zero weights", None, "refused")
def empty_rows_raise(problem):
    if not problem.trials.all():
        raise ValueError("weights must be positive")
    return newton.fit(problem)


@misread("zero weights")
def empty_rows_count_as_failures(problem):
    return with_counts(problem, problem.successes, np.maximum(problem.trials, 1))


@misreport("zero weights", "df_resid")
def df_resid_counts_empty_rows(problem, fit):
    return fit.df_resid + np.count_nonzero(problem.trials == 0)


@misreport("zero weights", "fitted")
def empty_rows_predicted_as_zero(problem, fit):
    return fit.fitted * (problem.trials > 0)


@misreport("zero weights", "hessian")
def hessian_divides_by_weights(problem, fit):
    return fit.hessian * (problem.trials / problem.trials).mean()
