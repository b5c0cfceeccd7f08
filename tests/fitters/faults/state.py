"""State that outlives a fit, and changes to the caller's arrays."""

from collections import Counter
from dataclasses import replace

import numpy as np

from tests.fitters import newton
from tests.fitters.planting import misread, misreport, plant

_null_deviances, _coefficients, _offsets, _fits = {}, {}, {}, Counter()


@misreport("state", "null_deviance")
def null_deviance_cached_by_design(problem, fit):
    return _null_deviances.setdefault(problem.X.tobytes(), fit.null_deviance)


@plant("state", "coef")
def warm_start_gets_one_iteration(problem):
    fit = newton.fit(problem)
    start = _coefficients.get(problem.X.shape, fit.coef)
    if not fit.converged or np.isnan(fit.coef).any():
        return fit
    _coefficients[problem.X.shape] = fit.coef
    return newton.report(problem, newton.maximise(problem, start=start, iterations=1)[0])


@misread("state")
def offset_left_from_an_earlier_fit(problem):
    if problem.offset is not None:
        _offsets[len(problem.X)] = problem.offset
    return replace(problem, offset=_offsets.get(len(problem.X)))


@misreport("state", "loglik")
def second_fit_of_a_problem_adds_to_the_first(problem, fit):
    """Right on every problem that it has not met before."""
    arrays = (problem.X, problem.successes, problem.trials, problem.offset, problem.probe)
    seen = hash((problem.form, problem.link, *(a.tobytes() for a in arrays if a is not None)))
    _fits[seen] += 1
    return fit.loglik * _fits[seen]


@plant("state", None)
def centres_the_callers_design(problem):
    fit = newton.fit(problem)
    problem.X[:, 1:] -= problem.X[:, 1:].mean(axis=0)
    return fit


@plant("state", None)
def fills_the_callers_zero_weights(problem):
    fit = newton.fit(problem)
    problem.trials[problem.trials == 0] = 1e-300
    return fit


@plant("state", None)
def accumulates_in_the_callers_offset(problem):
    fit = newton.fit(problem)
    if problem.offset is not None:
        problem.offset[:] += problem.X @ problem.probe
    return fit
