import pickle
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from equivalence import DataError, Dataset, LimitError, strategies

X = [[1, 0], [1, 1]]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((X, [1, 5], [3, 4]), r"row 1: successes \(5\) exceed trials \(4\)"),
        ((X, [1, -1], [3, 4]), "row 1: successes is -1; .* negative"),
        ((X, [0, 0], [-3, 4]), "row 0: trials is -3; .* negative"),
        ((X, [1, 2.5], [3, 4]), "row 1: successes is 2.5; .* whole number"),
        ((X, [1, 2], [3, np.nan]), "row 1: trials is NaN"),
        (([[1, 0], [1, np.nan]], [1, 2], [3, 4]), "row 1: X is NaN in column 1"),
        (([[1, np.inf], [1, 0]], [1, 2], [3, 4]), "row 0: X is infinite"),
        ((X, [1, 2], [3, 4], [0, np.nan]), "row 1: offset is NaN"),
        ((X, [1, None], [3, 4]), "row 1: successes is NaN"),
        ((X, [1, "two"], [3, 4]), "row 1: successes holds 'two'"),
        ((X, [1, 2j], [3, 4]), "row 1: successes holds 2j"),
        ((X, np.ma.array([1, 2], mask=[0, 1]), [3, 4]), "row 1: successes is masked"),
        (([[1, 0], [1]], [1, 2], [3, 4]), "row 1: X has length 1, but row 0 has 2"),
        ((X, [1, 2, 0], [3, 4]), "X has 2 rows but successes has 3"),
        ((X, [1, 2], [3, 4], [0]), "X has 2 rows but offset has 1"),
        (([0, 1], [1, 2], [3, 4]), "X has shape .* rows by columns"),
        ((X, [[1], [2]], [3, 4]), "successes has shape"),
        ((X, 1, 3), "successes has shape"),
        (([], [], []), "no rows"),
        ((np.empty((0, 2)), [], []), "no rows"),
        (([[], []], [1, 2], [3, 4]), "no columns"),
        ((X, [1, 2], [3, 2**53 + 1]), "row 1: trials .* limit"),
        ((X, [1, 2], [3, 10**400]), "row 1: trials"),
    ],
)
def test_bad_input_names_the_row_and_the_cause(arguments, words):
    with pytest.raises(DataError, match=words):
        Dataset(*arguments)


def test_records_group_into_counts(seven_records):
    assert seven_records.grouped() == Dataset(X, [1, 3], [3, 4])


def test_weighted_rows_keep_zero_weights():
    weighted = Dataset(X, [0, 3], [2, 4]).weighted()
    assert weighted.successes.tolist() == [0, 0, 3, 0]
    assert weighted.trials.tolist() == [0, 2, 3, 1]


def test_a_pattern_is_the_design_row_and_the_offset():
    rows = [[1, 0.0], [1, 5e-324], [1, -0.0], [1, 0.0], [1, 7]]
    data = Dataset(rows, [1, 1, 0, 1, 0], [1, 1, 1, 1, 0], [0, 0, 0, 1, 0])
    assert data.grouped() == Dataset([[1, 0], [1, 0], [1, 5e-324]], [1, 1, 1], [2, 1, 1], [0, 1, 0])


@given(strategies.ordinary_datasets(), st.randoms(use_true_random=False))
def test_every_form_in_any_order_has_the_same_groups(data, random):
    for rows in (data, data.individual(), data.weighted()):
        order = random.sample(range(len(rows)), len(rows))
        assert rows.take(np.array(order)).grouped() == data.grouped()


def test_too_many_records_are_refused_before_any_are_built():
    with pytest.raises(LimitError, match="1,000,000,000,000 records"):
        Dataset([[1]], [1], [10**12]).individual()


def test_a_table_without_trials_has_no_groups():
    with pytest.raises(DataError, match="no row has any trials"):
        Dataset(X, [0, 0], [0, 0]).grouped()


def test_the_arrays_are_copies_that_cannot_be_changed():
    given = np.array(X, dtype=float)
    data = Dataset(given, [Fraction(1), True], [3.0, 4])
    given[0, 0] = 9
    assert data == Dataset(X, [1, 1], [3, 4]) == pickle.loads(pickle.dumps(data))
    with pytest.raises(ValueError, match="read-only"):
        data.X[0, 0] = 9
