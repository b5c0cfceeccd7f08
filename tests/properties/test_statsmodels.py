"""On ordinary data, statsmodels' GLM gives one answer in all four forms."""

import numpy as np
import pytest
from hypothesis import given
from statsmodels.genmod.families import Binomial, links
from statsmodels.genmod.generalized_linear_model import GLM

from equivalence import Problem, certify, corpus, strategies
from equivalence.model.names import FORMS
from equivalence.reference import evaluate, gain

# statsmodels warns of separation on a perfect fit, and divides by zero weights.
pytestmark = pytest.mark.filterwarnings(
    "ignore::statsmodels.tools.sm_exceptions.PerfectSeparationWarning", "ignore::RuntimeWarning"
)

ORDINARY = strategies.cases("ordinary")
LINKS = {"logit": links.Logit, "probit": links.Probit, "cloglog": links.CLogLog}


def model(case, form):
    problem = Problem.of(case.rows(form), form, case.link, case.probe)
    counts = np.column_stack([problem.successes, problem.trials - problem.successes])
    return GLM(
        counts if form == "grouped" else problem.y,
        problem.X,
        Binomial(LINKS[case.link]()),
        offset=problem.offset,
        freq_weights=problem.trials if form == "weighted" else None,
        var_weights=problem.trials if form == "proportion" else None,
    )


def assert_every_form_has_the_certified_fit(case):
    reference = certify(case.data, case.link)
    scale = np.outer(reference.se, reference.se)
    for form in FORMS:
        fit = model(case, form).fit()
        assert fit.converged
        assert fit.params / reference.se == pytest.approx(reference.coef / reference.se, abs=1e-2)
        assert fit.cov_params() / scale == pytest.approx(reference.cov / scale, abs=1e-2)
        fitted = evaluate(case.rows(form), reference.coef, case.link).fitted
        assert fit.fittedvalues == pytest.approx(fitted, abs=1e-3)


@given(strategies.cases("ordinary", links=["logit"]))
def test_every_form_has_the_same_maximum_covariance_and_probabilities(case):
    assert_every_form_has_the_certified_fit(case)


@pytest.mark.parametrize("link", ["probit", "cloglog"])
def test_so_do_the_other_links_on_the_corpus(link):
    """With these links IRLS is not Newton's method, and on a few drawn tables in a thousand it
    does not settle. That is for `equivalence check` to report."""
    ordinary = [c for c in corpus.cases() if (c.regime, c.link) == ("ordinary", link)]
    assert ordinary
    for case in ordinary:
        assert_every_form_has_the_certified_fit(case)


@given(ORDINARY)
def test_every_form_has_the_same_score_and_hessian_at_and_away_from_the_maximum(case):
    for coef in (certify(case.data, case.link).coef, np.array(case.probe)):
        right = evaluate(case.data, coef, case.link)
        size = np.abs(right.hessian).max()
        for form in FORMS:
            fitter = model(case, form)
            assert fitter.score(coef) == pytest.approx(right.score, abs=1e-6 * size)
            hessian = fitter.hessian(coef)
            if form == "weighted" and np.isnan(hessian).all():
                # A fault of 0.14.6 and 0.15.0, which `equivalence check` reports.
                assert 0 in case.rows(form).trials
            else:
                assert hessian == pytest.approx(right.hessian, abs=1e-6 * size)


@given(ORDINARY)
def test_logliks_are_log_c_apart_and_likelihood_ratios_are_equal(case):
    maximum, probe = certify(case.data, case.link).coef, np.array(case.probe)
    models = {form: model(case, form) for form in FORMS}
    for coef in (maximum, probe):
        right = evaluate(case.data, coef, case.link)
        # Proportions are left out here: var_weights gives a quasi-likelihood, at another level.
        assert models["individual"].loglike(coef) == pytest.approx(right.kernel)
        assert models["weighted"].loglike(coef) == pytest.approx(right.kernel)
        assert models["grouped"].loglike(coef) == pytest.approx(right.kernel + right.log_c)
    ratio = gain(case.data, maximum, probe, case.link)
    for fitter in models.values():
        assert fitter.loglike(maximum) - fitter.loglike(probe) == pytest.approx(ratio, 1e-6, 1e-8)
