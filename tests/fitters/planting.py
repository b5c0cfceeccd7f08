"""The tools with which one fault at a time is planted in the sound Newton fitter."""

from dataclasses import replace
from functools import wraps
from typing import NamedTuple

import numpy as np

from equivalence import implementation
from tests.fitters import newton
from tests.fitters.likelihood import Likelihood
from tests.fitters.sound import EVERYTHING


class Planted(NamedTuple):
    implementation: object
    kind: str
    quantity: str | None
    """The field of `Fit` that goes wrong, or None for a diagnosis, an error or a changed input."""
    grade: str


def plant(kind, quantity, grade="wrong"):
    """Turn a faulty function from `Problem` to `Fit` into an implementation that is labelled."""

    def decorate(function):
        faulty = implementation(**EVERYTHING)(np.errstate(all="ignore")(function))
        faulty.planted = Planted(faulty, kind, quantity, grade)
        return faulty

    return decorate


def misreport(kind, quantity):
    """Plant a wrong formula for one quantity. It is given the problem and the sound fit."""

    def decorate(formula):
        @wraps(formula)
        def faulty(problem):
            fit = newton.fit(problem)
            return replace(fit, **{quantity: formula(problem, fit)})

        return plant(kind, quantity)(faulty)

    return decorate


def misread(kind, quantity="coef", grade="wrong"):
    """Plant a fault in what the solver is given. Every other quantity is then right for the
    coefficients that come out, so only they, or the diagnosis, can give it away."""

    def decorate(distort):
        @wraps(distort)
        def faulty(problem):
            return newton.report(problem, **newton.solve(distort(problem)))

        return plant(kind, quantity, grade)(faulty)

    return decorate


def at_probe(problem):
    return Likelihood(problem, problem.probe)


def with_counts(problem, successes, trials):
    return replace(problem, successes=successes, trials=trials, y=successes / np.maximum(trials, 1))


def with_trials(problem, trials):
    """The same proportions, of other totals."""
    return replace(problem, successes=problem.y * trials, trials=trials)


def take(problem, rows):
    offset = None if problem.offset is None else problem.offset[rows]
    problem = replace(problem, X=problem.X[rows], offset=offset)
    return with_counts(problem, problem.successes[rows], problem.trials[rows])


def patterns(problem, X=None):
    """All that tells rows apart, with another design if one is given."""
    offset = np.zeros(len(problem.X)) if problem.offset is None else problem.offset
    return np.column_stack([problem.X if X is None else X, offset])


def merge(problem, keys):
    """Rows with one key become the first of them, with their counts summed."""
    _, first, group = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    sums = (np.bincount(group.ravel(), counts) for counts in (problem.successes, problem.trials))
    return with_counts(take(problem, first), *sums)


def standard_errors(cov):
    return np.sqrt(cov.diagonal())
