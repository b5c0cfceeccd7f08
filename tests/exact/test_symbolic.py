from fractions import Fraction

import numpy as np
import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from equivalence import DataError, Dataset, LimitError, certify, exact
from equivalence.exact import symbolic, theorem
from tests.exact.models import models


@settings(max_examples=15)
@given(models(max_rows=3))
def test_the_fractions_are_the_derivatives_of_the_expression(model):
    data, odds = model
    beta = symbolic.coefficients(len(odds))
    at = {symbol: sp.log(sp.Rational(each)) for symbol, each in zip(beta, odds, strict=True)}
    loglik = symbolic.log_likelihood(data)
    gradient = sp.Matrix([loglik]).jacobian(beta).T

    likelihood = exact.likelihood(data, odds)
    assert symbolic.likelihood(data).xreplace(at) == likelihood
    assert sp.exp(loglik.xreplace(at).expand()) == likelihood
    for score in (gradient, symbolic.score(data)):
        assert list(score.xreplace(at)) == exact.score(data, odds)
    for hessian in (gradient.jacobian(beta), symbolic.hessian(data)):
        assert hessian.xreplace(at).tolist() == exact.hessian(data, odds)


def test_expressions_take_fractional_covariates_offsets_and_the_callers_symbols():
    b = sp.Symbol("b")
    data = Dataset([[0.5]], [1], [2], offset=[0.25])
    eta = b / 2 + sp.Rational(1, 4)
    assert symbolic.log_likelihood(data, [b]) == sp.log(2) + eta - 2 * sp.log(1 + sp.exp(eta))
    with pytest.raises(DataError, match="beta has length 2"):
        symbolic.score(data, [b, b])


def test_the_closed_form_of_the_first_worked_example(seven_records):
    beta = symbolic.saturated_fit(seven_records)
    assert beta == [-sp.log(2), sp.log(6)]
    assert symbolic.score(seven_records, beta).is_zero_matrix


@settings(max_examples=10)
@given(st.lists(st.integers(-20, 20), min_size=1, max_size=3, unique=True), st.data())
def test_the_closed_form_is_the_certified_fit(x, data):
    successes, failures, offset = ([data.draw(st.integers(1, 9)) for _ in x] for _ in range(3))
    X = np.vander(np.array(x) / 10, increasing=True)
    table = Dataset(X, successes, np.add(successes, failures), np.array(offset) / 7)
    closed = [float(each.evalf(30)) for each in symbolic.saturated_fit(table.weighted())]
    fit = certify(table)
    assert (abs(closed - fit.coef) <= 1e-11 * np.maximum(abs(fit.coef), fit.se)).all()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (Dataset([[1, 0], [1, 1], [1, 2]], [1] * 3, [2] * 3), "3 groups, 2 columns"),
        (Dataset([[1, 1], [2, 2]], [1, 1], [2, 2]), "rank 1"),
        (Dataset([[1, 0], [1, 1]], [1, 2], [2, 2]), "no finite maximum"),
    ],
)
def test_a_model_with_no_closed_form_is_refused(data, message):
    with pytest.raises(DataError, match=message):
        symbolic.saturated_fit(data)


def test_expressions_that_would_be_huge_are_refused():
    with pytest.raises(LimitError, match="5,000 entries"):
        symbolic.score(Dataset(np.arange(6000)[:, None], [0] * 6000, [1] * 6000))
    with pytest.raises(LimitError, match="100,000"):
        symbolic.likelihood(Dataset([[0]], [1], [10**12]))


def test_the_theorem():
    derived = theorem.derive()
    assert derived.difference == sp.log(sp.binomial(theorem.n, theorem.r))
    assert derived.score_difference == sp.zeros(2, 1)
    assert derived.hessian_difference == sp.zeros(2, 2)


def test_the_theorem_is_about_the_likelihoods_that_we_compute():
    derived, group = theorem.derive(), Dataset([[1]], [2], [5])
    at = {theorem.n: 5, theorem.r: 2, theorem.p: sp.S(1) / 4, theorem.q: sp.S(3) / 4}
    for loglik, data in ((derived.grouped, group), (derived.individual, group.individual())):
        assert sp.exp(loglik.subs(at)) == exact.likelihood(data, [Fraction(1, 3)])
