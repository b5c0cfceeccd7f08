"""What the forms of one data set share, by the reference, in every regime."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sympy import Matrix

from equivalence import certify, strategies
from equivalence.reference import evaluate, gain
from equivalence.strategies import REGIMES

MOST_RECORDS = 300
"""Past this the weighted form stands in for the individual one, to keep the tests quick."""

SEPARATED = strategies.cases("complete separation", "quasi-complete separation", "one outcome")

few = settings(max_examples=max(10, settings().max_examples // 3))


def forms(case):
    """The rows as drawn (counts and proportions share them), merged, weighted and as records."""
    records = [case.rows("individual")] if case.data.records <= MOST_RECORDS else []
    return [case.data, case.data.grouped(), case.rows("weighted"), *records]


def close(found, expected, scale=0.0):
    """Equal to nine digits of the larger of their own size and `scale`. NaN equals NaN."""
    return np.isclose(found, expected, rtol=1e-9, atol=1e-9 * scale, equal_nan=True).all()


def fitted_by_pattern(reference):
    rows = reference.data
    patterns = rows.X if rows.offset is None else np.column_stack([rows.X, rows.offset])
    used = rows.trials > 0
    fitted = dict(zip(map(tuple, patterns[used]), reference.fitted[used], strict=True))
    return [fitted[pattern] for pattern in sorted(fitted)]


def log_c(rows):
    return evaluate(rows, np.zeros(rows.X.shape[1]), "logit").log_c


@pytest.mark.parametrize("regime", REGIMES)
@few
@given(data=st.data())
def test_forms_share_the_fit_and_their_maxima_are_log_c_apart(regime, data):
    case = data.draw(REGIMES[regime]())
    first, *others = (certify(rows, case.link) for rows in forms(case))
    se = np.nan_to_num(first.se)
    finite = np.isfinite(first.coef)
    for other in others:
        assert (other.existence, other.aliased) == (first.existence, first.aliased)
        assert (np.isfinite(other.coef) == finite).all()
        assert close(other.coef[finite], first.coef[finite], se[finite])
        assert close(other.cov, first.cov, np.outer(se, se))
        assert fitted_by_pattern(other) == pytest.approx(fitted_by_pattern(first), abs=1e-8)
        apart = log_c(first.data) - log_c(other.data)
        assert close(first.loglik - other.loglik, apart, 1 + abs(other.loglik) + log_c(first.data))


@pytest.mark.parametrize("regime", REGIMES)
@few
@given(data=st.data())
def test_forms_share_derivatives_and_ratios_at_and_away_from_the_maximum(regime, data):
    case = data.draw(REGIMES[regime]())
    probe, maximiser = np.array(case.probe), certify(case.data, case.link).maximiser
    table, *others = forms(case)
    for coef in (probe, maximiser):
        first = evaluate(table, coef, case.link)
        curvature = np.sqrt(-first.hessian.diagonal())
        for rows in others:
            other = evaluate(rows, coef, case.link)
            assert close(other.score, first.score, curvature)
            assert close(other.hessian, first.hessian, np.outer(curvature, curvature))
            assert close(other.loglik - other.log_c, first.kernel, 1 + other.log_c)
            ratio = gain(rows, coef, probe / 4, case.link)
            assert close(ratio, gain(table, coef, probe / 4, case.link), 1)


@given(SEPARATED)
def test_under_separation_every_form_rises_one_way_to_a_supremum_it_never_reaches(case):
    reference = certify(case.data, case.link)
    direction = np.array(reference.direction, dtype=float)
    margins = np.abs(case.data.X @ direction)[reference.separated]
    for rows in forms(case):
        supremum = certify(rows, case.link).loglik
        path = [reference.maximiser + t * direction / margins.max() for t in (0, 0.5, 1, 2)]
        assert all(gain(rows, later, earlier, case.link) > 0 for earlier, later in pairwise(path))
        far = reference.maximiser + 200 * direction / margins.min()
        assert evaluate(rows, path[0], case.link).loglik < supremum
        assert evaluate(rows, far, case.link).loglik == pytest.approx(supremum, abs=1e-8)
        assert supremum - log_c(rows) == pytest.approx(reference.loglik - log_c(case.data))


@given(strategies.cases("rank deficient"), st.integers(-3, 3))
def test_under_rank_deficiency_every_form_has_the_same_line_of_maximisers(case, distance):
    reference = certify(case.data, case.link)
    (null,) = Matrix([[int(x) for x in row] for row in case.X]).nullspace()
    moved = reference.maximiser + distance * np.array(null, dtype=float).ravel()
    for rows in forms(case):
        own = certify(rows, case.link)
        assert own.rank == len(case.probe) - 1
        assert list(own.estimable) == [entry == 0 for entry in null]
        assert gain(rows, moved, reference.maximiser, case.link) == pytest.approx(0, abs=1e-9)
        if reference.existence == "finite":
            at = evaluate(rows, moved, case.link)
            assert at.loglik == pytest.approx(own.loglik)
            assert at.fitted == pytest.approx(own.fitted)
