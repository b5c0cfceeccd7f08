import math
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from equivalence import DataError, Dataset, LimitError, exact
from tests.exact.models import models

GROUPS = Dataset([[1, 0], [1, 1]], [1, 3], [3, 4])
QUANTITIES = (exact.likelihood, exact.score, exact.hessian, exact.fitted)


def test_the_first_worked_example(seven_records):
    odds = [Fraction(1, 2), 6]
    assert exact.likelihood(seven_records, odds) == Fraction(1, 64)
    assert exact.likelihood(GROUPS, odds) == Fraction(3, 16)
    assert exact.constant(GROUPS) == 12
    assert exact.fitted(GROUPS, odds) == [Fraction(1, 3), Fraction(3, 4)]
    assert exact.score(GROUPS, odds) == [0, 0]
    assert exact.hessian(GROUPS, odds) == [
        [Fraction(-17, 12), Fraction(-3, 4)],
        [Fraction(-3, 4), Fraction(-3, 4)],
    ]


@given(models())
def test_the_likelihood_is_the_product_of_binomial_probabilities(model):
    data, odds = model
    expected = Fraction(1)
    for x, r, n in zip(data.X, data.successes.tolist(), data.trials.tolist(), strict=True):
        row_odds = math.prod(each ** int(power) for each, power in zip(odds, x, strict=True))
        expected *= math.comb(n, r) * row_odds**r / (1 + row_odds) ** n
    found = exact.likelihood(data, odds)
    assert (type(found), type(found.numerator), found) == (Fraction, int, expected)


@given(models(), st.randoms())
def test_the_forms_differ_only_by_their_constants(model, random):
    data, odds = model
    records = data.individual()
    records = records.take(np.array(random.sample(range(len(records)), len(records))))
    for form in (data, data.weighted(), records.grouped()):
        ratio = exact.likelihood(form, odds) / exact.likelihood(records, odds)
        assert ratio == exact.constant(form)
        assert exact.score(form, odds) == exact.score(records, odds)
        assert exact.hessian(form, odds) == exact.hessian(records, odds)


@given(models(max_rows=3))
def test_the_sequences_with_the_given_counts_sum_to_the_likelihood(model):
    data, odds = model
    ways = exact.sequences(data, odds)
    assert len(ways) == exact.constant(data)
    assert sum(ways.values()) == exact.likelihood(data, odds)
    assert all([*map(sum, sequence)] == data.successes.tolist() for sequence in ways)


@pytest.mark.parametrize(
    "odds",
    [(0.5, 6.0), np.array([0.5, 6]), [sympy.Rational(1, 2), np.int8(6)], [np.float32(0.5), 6]],
)
def test_odds_may_be_any_exact_numbers(odds):
    assert exact.likelihood(GROUPS, odds) == Fraction(3, 16)


@pytest.mark.parametrize("quantity", QUANTITIES)
@pytest.mark.parametrize(
    ("data", "odds", "message"),
    [
        (GROUPS, [1], "length 1, but X has 2 columns"),
        (GROUPS, 2, "one number for each column"),
        (GROUPS, [1, 0], r"odds\[1\] is 0, .* positive"),
        (GROUPS, [Fraction(-1, 2), 1], r"odds\[0\] is -1/2, .* positive"),
        (GROUPS, [1, 1 / 3], "has been rounded"),
        (GROUPS, [1, math.inf], "must be rational"),
        (GROUPS, [1, math.nan], "must be rational"),
        (GROUPS, [1, sympy.sqrt(2)], "must be rational"),
        (GROUPS, [1, "2"], "must be rational"),
        (Dataset([[1, 0], [1, 0.5]], [1, 1], [2, 2]), [1, 4], "row 1: X is 0.5 in column 1"),
        (Dataset([[1], [1]], [1, 1], [2, 2], [0, 1]), [2], "row 1: the offset is 1.0"),
    ],
)
def test_what_cannot_be_exact_is_refused(quantity, data, odds, message):
    with pytest.raises(DataError, match=message):
        quantity(data, odds)


def test_an_offset_of_zeros_is_no_offset():
    assert exact.likelihood(Dataset([[1]], [1], [2], [0]), [1]) == Fraction(1, 2)


def test_a_table_with_no_trials_is_certain():
    empty = Dataset([[1, 2]], [0], [0])
    assert exact.likelihood(empty, [2, 3]) == 1
    assert exact.score(empty, [2, 3]) == [0, 0]


@pytest.mark.parametrize("quantity", QUANTITIES)
def test_a_huge_covariate_is_refused_unless_its_odds_are_one(quantity):
    data = Dataset([[1, 1e300]], [1], [2])
    with pytest.raises(LimitError, match="limit is 5,000,000"):
        quantity(data, [1, 2])
    assert quantity(data, [2, 1])


def test_huge_counts_have_derivatives_but_no_likelihood():
    data = Dataset([[1]], [10**11], [10**12])
    assert exact.score(data, [Fraction(1, 9)]) == [0]
    assert exact.hessian(data, [Fraction(1, 9)]) == [[-9 * 10**10]]
    for refused in (exact.likelihood, exact.sequences):
        with pytest.raises(LimitError):
            refused(data, [1])
    with pytest.raises(LimitError):
        exact.constant(data)
    assert exact.constant(Dataset([[1]], [10**12 - 1], [10**12])) == 10**12


def test_fractions_do_not_load_sympy():
    program = (
        "import sys; from equivalence import Dataset, exact; "
        "print(exact.likelihood(Dataset([[1]], [1], [2]), [1]), 'sympy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "1/2 False\n"
