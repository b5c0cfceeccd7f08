"""Verdicts, separated rows and limits, against brute force."""

import math
from itertools import product

import numpy as np
import pytest

from equivalence import Dataset, certify
from equivalence.model.names import LINKS
from equivalence.reference import check_certificate, limits
from tests.reference.audit import audit, audit_verdict

NO_TRIALS, FAILURE, SUCCESS, BOTH = (0, 0), (0, 1), (1, 1), (1, 2)

FAMILIES = {
    "a line": [[1, 0], [1, 1], [1, 2], [1, 3]],
    "no intercept": [[1, 0], [0, 1], [-1, -1], [0, 0]],
    "a square and its centre": [[1, 0, 0], [1, 2, 0], [1, 0, 2], [1, 2, 2], [1, 1, 1]],
    "an aliased column": [[1, 0, 1, 0], [1, 1, 0, 0], [1, 0, 1, 1], [1, 1, 0, 1]],
}


@pytest.mark.parametrize("X", FAMILIES.values(), ids=FAMILIES)
def test_every_table_of_a_family_gets_the_verdict_of_brute_force(X):
    for rows in product([NO_TRIALS, FAILURE, SUCCESS, BOTH], repeat=len(X)):
        audit_verdict(certify(Dataset(X, *zip(*rows, strict=True))), most_subsets=math.inf)


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("edge", [1.0, 0.1, 1.7e9])
@pytest.mark.parametrize("copies", [1, 30])
@pytest.mark.parametrize(
    ("step", "existence"), [(-1, "complete"), (0, "quasi-complete"), (1, "finite")]
)
def test_one_unit_in_the_last_place_decides(link, edge, copies, step, existence):
    x = [edge / 2, math.nextafter(edge, edge * (1 + step)), edge, edge * 2] * copies
    data = Dataset([[1, value] for value in x], [0, 0, 1, 1] * copies, [1] * len(x))
    reference = certify(data, link)
    assert reference.existence == existence
    if copies == 1:
        audit(reference)


def test_the_limiting_model_of_a_level_without_failures():
    reference = certify(Dataset([[1, 0], [1, 1], [1, -1]], [1, 5, 0], [4, 5, 0]))
    assert reference.existence == "quasi-complete"
    assert reference.separated.tolist() == [False, True, False]
    assert reference.direction == (0, 1)
    assert reference.coef == pytest.approx([-math.log(3), math.inf])
    assert reference.se == pytest.approx([math.sqrt(4 / 3), math.nan], nan_ok=True)
    assert reference.fitted == pytest.approx([1 / 4, 1, 0])
    assert reference.loglik == pytest.approx(math.log(27 / 64))


def test_a_sign_that_maximal_directions_disagree_on_is_undetermined():
    reference = certify(Dataset([[1, -1], [1, 1]], [0, 1], [1, 1]))
    np.testing.assert_array_equal(reference.coef, [math.nan, math.inf])
    assert (reference.loglik, reference.deviance) == (0, 0)


@pytest.mark.parametrize("seed", range(25))
def test_long_tables_get_the_verdict_of_brute_force(seed):
    """Long enough for the float guesses, with patterns few enough to enumerate."""
    random = np.random.default_rng(seed)
    patterns = np.column_stack([np.ones(10), random.integers(-1, 2, (10, 3))])
    X = patterns[random.integers(10, size=200)]
    eta = X @ random.integers(-1, 2, 4)
    y = np.where(abs(eta) <= seed % 3 - 1, random.integers(2, size=200), eta > 0)
    reference = certify(Dataset(X * [1, 1e-8, 0.1, 1e8], y, np.ones(200)), LINKS[seed // 9])
    audit_verdict(reference, most_subsets=math.inf)
    check_certificate(reference.certificate, reference.data, reference.link)


def test_many_levels_of_which_some_have_no_success():
    level = np.arange(1200) % 60
    X = np.column_stack([np.ones(1200), np.eye(60)[level, 1:], np.sin(np.arange(1200))])
    reference = certify(Dataset(X, (np.arange(1200) % 7 < 3) & (level < 50), np.ones(1200)))
    assert reference.separated.tolist() == (level >= 50).tolist()
    assert np.flatnonzero(reference.coef == -np.inf).tolist() == list(range(50, 60))
    assert reference.finite.sum() == 51


def test_columns_at_both_ends_of_the_range_of_floats_need_little_exact_work(monkeypatch):
    X = np.random.default_rng(0).normal(size=(2000, 4))
    data = Dataset(X * [1, 1e-320, 1e300, 1], X @ [1, -1, 1, -1] > 0, np.ones(2000))
    monkeypatch.setattr(limits, "MAX_EFFORT", 200_000)
    reference = certify(data)
    assert reference.existence == "complete"
    assert reference.coef.tolist() == [math.inf, -math.inf, math.inf, -math.inf]


def test_more_columns_than_rows():
    random = np.random.default_rng(0)
    reference = certify(Dataset(random.normal(size=(12, 20)), np.arange(12) % 2, np.ones(12)))
    assert (reference.existence, reference.aliased) == ("complete", tuple(range(12, 20)))
    audit_verdict(reference)
