"""Damped Newton on QR factors. Aliased columns get NaN, and a linear program finds separation."""

from dataclasses import replace

import numpy as np
from scipy.linalg import null_space
from scipy.optimize import linprog

from equivalence import Fit
from tests.fitters.likelihood import Likelihood


def independent_columns(problem, tolerance=1e-12):
    """Whether each column, on the rows with trials, adds to those before it."""
    X = problem.X[problem.trials > 0]
    basis, kept = X[:, :0], []
    for column in X.T:
        rest = column
        for _ in range(2):
            rest = rest - basis @ (basis.T @ rest)
        kept.append(np.linalg.norm(rest) > tolerance * np.linalg.norm(column))
        if kept[-1]:
            basis = np.column_stack([basis, rest / np.linalg.norm(rest)])
    return np.array(kept)


def is_separated(problem):
    """Whether some direction is zero on the mixed rows, never wrong on the others, and not zero."""
    used = problem.trials > 0
    r, n = problem.successes[used], problem.trials[used]
    mixed = (r > 0) & (r < n)
    if mixed.all():
        return False
    basis = np.linalg.qr(problem.X[used][:, independent_columns(problem)]).Q
    free = null_space(basis[mixed], rcond=1e-12) if mixed.any() else np.eye(basis.shape[1])
    if not free.size:
        return False
    signed = (np.where(r > 0, 1, -1)[:, None] * basis @ free)[~mixed]
    best = linprog(-signed.sum(axis=0), A_ub=-signed, b_ub=np.zeros(len(signed)), bounds=(-1, 1))
    margins = signed @ best.x
    return bool(margins.max() > 1e-6 and margins.min() > -1e-12)


@np.errstate(all="ignore")
def maximise(problem, *, start=0.0, kept=None, iterations=300):
    """The coefficients, and whether they converged."""
    kept = independent_columns(problem) if kept is None else kept
    coef = np.where(kept, start, np.nan)
    here, previous = Likelihood(problem, coef), np.inf
    for _ in range(iterations):
        root, step = here.inverse_root(here.observed_weights), np.zeros_like(coef)
        whitened = root.T @ here.score[kept]
        step[kept] = root @ whitened
        decrement = np.linalg.norm(whitened)
        moves = np.abs(problem.X @ step) / (1 + np.abs(here.eta))
        move = moves[problem.trials > 0].max()
        if decrement < 1e-4 and move < 1e-4 and (move < 1e-13 or decrement >= previous):
            return coef, True
        previous, step = decrement, step / max(1, move / 4)
        floor = here.kernel - 1e-9 * abs(here.kernel)
        for _ in range(60):
            if (there := Likelihood(problem, coef + step)).kernel >= floor:
                break
            step /= 2
        if not (there.kernel >= floor and np.isfinite(step).all()):
            break
        coef, here = coef + step, there
    return coef, False


@np.errstate(all="ignore")
def null_deviance(problem):
    if not problem.intercept:
        return Likelihood(problem, np.zeros_like(problem.probe)).deviance
    if problem.successes.sum() in (0, problem.trials.sum()):
        return 0.0
    null = replace(problem, X=problem.X[:, :1])
    return Likelihood(null, maximise(null)[0]).deviance


@np.errstate(all="ignore")
def report(problem, coef, *, converged=True, separated=False):
    """Every quantity, at these coefficients."""
    fitted, probed = Likelihood(problem, coef), Likelihood(problem, problem.probe)
    cov, loglik, rank = fitted.cov(), fitted.loglik, int(fitted.kept.sum())
    return Fit(
        coef,
        se=np.sqrt(cov.diagonal()),
        cov=cov,
        fitted=fitted.fitted,
        loglik=loglik,
        deviance=fitted.deviance,
        null_deviance=null_deviance(problem),
        pearson=fitted.pearson,
        aic=2 * rank - 2 * loglik,
        df_resid=np.count_nonzero(problem.trials) - rank,
        converged=converged,
        separated=separated,
        probe_loglik=probed.loglik,
        score=probed.score,
        hessian=probed.hessian,
    )


def solve(problem, kept=None):
    """The coefficients, and the fitter's word on them."""
    separated = is_separated(problem)
    coef, converged = maximise(problem, iterations=12 if separated else 300, kept=kept)
    return {"coef": coef, "converged": converged and not separated, "separated": separated}


def fit(problem):
    return report(problem, **solve(problem))
