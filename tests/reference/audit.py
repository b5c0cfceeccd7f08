"""Holds everything that `certify` says against the independent truths."""

import math

import mpmath
import numpy as np

from equivalence import Dataset
from equivalence.reference import Certificate, check_certificate
from tests.reference import truths


def audit(reference):
    audit_verdict(reference)
    audit_numbers(reference)
    saved = Certificate.model_validate_json(reference.certificate.model_dump_json())
    check_certificate(saved, reference.data, reference.link)


def audit_verdict(reference, most_subsets=300):
    """Past that many subsets, the direction and the fit of the other rows are still checked."""
    data = reference.data
    if truth := truths.brute_force(data, most_subsets):
        assert reference.existence == truth.existence
        assert reference.aliased == truth.aliased
        assert reference.separated.tolist() == truth.separated
        limits = np.where(reference.finite, 0, reference.coef)
        np.testing.assert_array_equal(limits, truth.limits)
    assert (reference.direction is None) == (reference.existence == "finite")
    if reference.direction is not None:
        for i, row in enumerate(truths.fractions(data.X)):
            margin = truths.dot(row, reference.direction)
            assert margin >= 0 or data.successes[i] == 0
            assert margin <= 0 or data.failures[i] == 0
            assert reference.separated[i] == bool(margin and data.trials[i])


def audit_numbers(reference):
    data = reference.data
    rows = np.flatnonzero((data.trials > 0) & ~reference.separated)
    free = truths.echelon(truths.fractions(data.X[rows]), data.X.shape[1])[1]
    if not free:
        assert not reference.finite.any()
        return
    part = data.take(rows)
    model = Dataset(part.X[:, free], part.successes, part.trials, part.offset)
    witness = reference.certificate.witness
    with mpmath.workprec(100 + 2 * witness.precision):
        start = [
            mpmath.ldexp(int(x.split("p")[0], 16), int(x.split("p")[1])) for x in witness.point
        ]
        coef, at = truths.newton(model, reference.link, start)
        cov, observed = truths.inverse(at.information), truths.inverse(-at.hessian)
        assert_encloses(reference.loglik_bounds, reference.loglik, at.loglik, 1e-12)
        for k, j in enumerate(free):
            if reference.finite[j]:
                se = mpmath.sqrt(cov[k, k])
                assert_encloses(reference.coef_bounds[j], reference.coef[j], coef[k], 1e-12, se)
                assert_encloses(reference.se_bounds[j], reference.se[j], se, 1e-9)
                assert_close(reference.observed_se[j], mpmath.sqrt(observed[k, k]), 1e-9)
                assert_close(reference.observed_cov[j, j], observed[k, k], 2e-9)
        assert_close(reference.deviance, at.deviance, 1e-12, 1)
        assert_close(reference.pearson, at.pearson, 1e-9, 1)
        for value, truth in zip(reference.fitted[rows], at.fitted, strict=True):
            assert_close(value, truth, 1e-9)


def assert_encloses(bounds, value, truth, accuracy, scale=0):
    """The truth is itself in doubt in the fiftieth digit."""
    low, high = map(float, bounds)
    doubt = max(abs(truth), scale) * mpmath.mpf(10) ** -50
    assert low - doubt <= truth <= high + doubt, (low, truth, high)
    assert low <= value <= high
    if math.isfinite(value):
        assert high - low <= accuracy * max(abs(truth), scale) + 2 * math.ulp(0)


def assert_close(value, truth, accuracy, scale=0):
    allowed = accuracy * max(abs(truth), scale) + math.ulp(0)
    assert value == float(truth) or abs(float(value) - truth) <= allowed, (value, truth)
