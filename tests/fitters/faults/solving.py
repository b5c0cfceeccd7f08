"""False convergence, and wrong diagnoses of separation or of rank."""

from dataclasses import replace

import numpy as np

from tests.fitters import newton
from tests.fitters.likelihood import Likelihood
from tests.fitters.planting import misread, plant, with_counts


def _capped(problem, iterations):
    fit = newton.fit(problem)
    coef = newton.maximise(problem, iterations=iterations)[0]
    return newton.report(problem, coef) if fit.converged else fit


@plant("convergence", "coef")
def twelve_iterations_are_enough(problem):
    return _capped(problem, 12)


@plant("convergence", "coef")
def three_iterations_when_weighted(problem):
    return _capped(problem, 3) if problem.form == "weighted" else newton.fit(problem)


@plant("convergence", "coef")
def stops_on_the_mean_score(problem):
    """Harmless until events are rare or counts are multiplied."""
    fit = newton.fit(problem)
    for iterations in range(1, 30 * fit.converged):
        coef = newton.maximise(problem, iterations=iterations)[0]
        if np.abs(Likelihood(problem, coef).score).max() < 1e-6 * problem.trials.sum():
            return newton.report(problem, coef)
    return fit


@plant("convergence", "coef")
def steps_are_never_halved(problem):
    """Starts from the empirical logits, as IRLS does."""
    fit = newton.fit(problem)
    if problem.link != "logit" or not fit.converged or np.isnan(fit.coef).any():
        return fit
    X, n = problem.X, problem.trials
    offset = 0 if problem.offset is None else problem.offset
    eta = np.log((problem.successes + 0.5) / (n - problem.successes + 0.5))
    for _ in range(40):
        p, q = np.maximum(1 / (1 + np.exp([-eta, eta])), 1e-16)
        working = eta - offset + problem.y / p - (1 - problem.y) / q
        Q, R = np.linalg.qr(np.sqrt(n * p * q)[:, None] * X)
        coef = np.linalg.solve(R, Q.T @ (np.sqrt(n * p * q) * working))
        eta = X @ coef + offset
    return newton.report(problem, coef)


@plant("convergence", "coef")
def slight_ridge_left_on(problem):
    """Harmless until a column is rescaled."""
    fit = newton.fit(problem)
    if not fit.converged or np.isnan(fit.coef).any():
        return fit
    shrinkage = np.eye(len(fit.coef)) + 1e-10 * fit.cov
    return newton.report(problem, np.linalg.solve(shrinkage, fit.coef))


@plant("convergence", None, "refused")
def gives_up_on_offsets_without_intercept(problem):
    fit = newton.fit(problem)
    return fit if problem.intercept or problem.offset is None else replace(fit, converged=False)


@misread("convergence")
def half_added_to_empty_cells(problem):
    pure = (problem.trials > 1) & (problem.y % 1 == 0) & (problem.form == "grouped")
    pure &= not newton.is_separated(problem)
    return with_counts(problem, problem.successes + pure / 2, problem.trials + pure)


def _diagnosed(fit, separated):
    """The fit with another diagnosis. Where that finds nothing, it claims a maximum."""
    if separated == fit.separated:
        return fit
    return replace(fit, separated=bool(separated), converged=not separated)


@plant("separation", None, "missed separation")
def sees_only_complete_separation(problem):
    fit = newton.fit(problem)
    return _diagnosed(fit, fit.separated and (problem.y % 1 == 0).all())


@plant("separation", None, "missed separation")
def sees_separation_one_column_at_a_time(problem):
    pairs = (replace(problem, X=problem.X[:, [0, j]]) for j in range(problem.X.shape[1]))
    fit = newton.fit(problem)
    return _diagnosed(fit, fit.separated and any(map(newton.is_separated, pairs)))


@plant("separation", None, "missed separation")
def empty_rows_hide_separation(problem):
    filled = with_counts(problem, problem.successes, np.maximum(problem.trials, 1))
    fit = newton.fit(problem)
    return _diagnosed(fit, fit.separated and newton.is_separated(filled))


@plant("separation", None, "false alarm")
def large_coefficients_mean_separation(problem):
    """Harmless until a column is shifted or rescaled."""
    fit = newton.fit(problem)
    return _diagnosed(fit, fit.separated or np.nanmax(np.abs(fit.coef)) > 100)


@plant("separation", None, "false alarm")
def perfect_fit_means_separation(problem):
    fit = newton.fit(problem)
    return _diagnosed(fit, fit.separated or fit.deviance < 1e-10)


def _keeping(problem, kept):
    return newton.report(problem, **newton.solve(problem, kept=kept))


@plant("rank", "coef")
def small_columns_taken_for_zero(problem):
    large = np.abs(problem.X).max(axis=0) > 1e-7 * np.abs(problem.X).max()
    return _keeping(problem, newton.independent_columns(problem) & large)


@plant("rank", "coef")
def uncentred_columns_taken_for_constant(problem):
    return _keeping(problem, newton.independent_columns(problem, tolerance=2e-3))


@plant("rank", "coef")
def drops_every_column_after_an_aliased_one(problem):
    return _keeping(problem, np.logical_and.accumulate(newton.independent_columns(problem)))


@plant("rank", "df_resid")
def empty_rows_restore_rank(problem):
    fit = newton.fit(problem)
    rank = newton.independent_columns(replace(problem, trials=problem.trials + 1)).sum()
    return replace(fit, df_resid=np.count_nonzero(problem.trials) - rank)
