"""Every rounding bound in float64, held against Arb at 400 bits or against fractions."""

from fractions import Fraction

import numpy as np
import pytest
from flint import arb, arb_mat

from equivalence.reference.arithmetic.balls import ARB, bounds, column, matrix, vector, working
from equivalence.reference.arithmetic.pair import Pair
from equivalence.reference.arithmetic.pair_functions import PAIRS
from equivalence.reference.verifier.integers import null_space, signs
from tests.reference import truths

SIZE = 600


@pytest.fixture(autouse=True)
def _precise():
    with working(400):
        yield


@pytest.fixture
def random():
    return np.random.default_rng(0)


def pairs(random, high, doubt):
    """Balls around these numbers, and exact points on their edges."""
    low = high * random.uniform(-1, 1, len(high)) * 2.0**-53
    x = Pair.of_sum(high, low, np.abs(high) * doubt)
    edges = x.radius * random.choice([-1, 1], len(high))
    with working(2200):
        return x, ARB.exact(x.high) + x.low + edges


def spread(random, least, most, signed=True):
    sizes = 2.0 ** random.uniform(least, most, SIZE)
    return sizes * random.choice([-1, 1], SIZE) if signed else sizes


def assert_holds(x, truth):
    """A result that is not finite claims nothing, but most must claim something."""
    claims = np.isfinite(x.high + x.low + x.radius)
    assert claims.mean() > 0.5
    with working(2200):
        for i in np.flatnonzero(claims):
            assert abs(truth[i] - x.high[i] - x.low[i]) <= x.radius[i], (i, truth[i], x.high[i])


@pytest.mark.parametrize("doubt", [0, 1e-12, 0.3])
@pytest.mark.parametrize("exponents", [(-1, 1), (-60, 60), (-1074, 1023)], ids=str)
@pytest.mark.parametrize("operation", ["__add__", "__sub__", "__mul__", "__truediv__"])
def test_each_operation_encloses_its_result(random, operation, exponents, doubt):
    (x, a), (y, b) = (pairs(random, spread(random, *exponents), doubt) for _ in range(2))
    with working(2200):
        assert_holds(getattr(x, operation)(y), getattr(a, operation)(b))


@pytest.mark.parametrize("doubt", [0, 1e-12, 1e-3])
@pytest.mark.parametrize(
    ("function", "least", "most", "signed"),
    [
        ("exp", -14, 2, True),
        ("exp", -1074, 12, True),
        ("log1p", -70, -0.01, True),
        ("log1p", -2, 60, False),
        ("normal_density", -8, 6, True),
        ("normal_excess", -8, 3, False),
        ("normal_excess", -40, 40, False),
        ("exponential_excess", -12, 0, False),
        ("exponential_excess", -80, 20, False),
    ],
)
def test_each_function_encloses_its_result(random, function, least, most, signed, doubt):
    x, point = pairs(random, spread(random, least, most, signed), doubt)
    with working(700):
        truth = getattr(ARB, function)(point)
    assert_holds(getattr(PAIRS, function)(x), truth)


@pytest.mark.parametrize("function", ["exp", "log1p", "normal_excess", "exponential_excess"])
def test_each_function_keeps_more_than_sixty_bits(random, function):
    x = Pair.exact(random.uniform(0.1, 5, SIZE))
    result = getattr(PAIRS, function)(x)
    assert (result.radius < 2.0**-62 * np.maximum(result.high, 1)).all()


def test_exp_claims_nothing_of_a_product_that_overflowed():
    x = Pair.exact(np.array([-2e300])).widened(np.array([1.7e300])) * 1e8
    assert np.isfinite(x.radius).all()
    assert not np.isfinite(PAIRS.exp(x).radius).any()


@pytest.mark.parametrize("centre", [2000, 1.7e9, 1.7e15])
def test_a_frame_allows_for_cancellation_among_uncentred_columns(random, centre):
    X = np.column_stack([np.ones(SIZE), centre + 10 * random.normal(size=(SIZE, 2))])
    basis = matrix(np.linalg.inv(np.linalg.qr(X, mode="r")))
    frame, exact = PAIRS.design(X).in_basis(basis), ARB.design(X).in_basis(basis)
    ones = np.ones(SIZE)
    assert frame.gram(Pair.exact(ones)).contains(exact.gram(ARB.exact(ones)))
    reach = np.abs(np.array(exact.matrix.tolist())).sum(axis=1)
    assert_holds(frame.around(Pair.exact(0 * ones), arb(1)), reach)


def test_log1p_does_not_trust_numpy(random, monkeypatch):
    x, point = pairs(random, spread(random, -5, 5, signed=False), 0)
    monkeypatch.setattr(np, "log1p", lambda values: np.log(1 + values) + 0.01)
    assert_holds(PAIRS.log1p(x), ARB.log1p(point))


@pytest.mark.parametrize("doubt", [0, 1e-9])
@pytest.mark.parametrize("exponents", [(0, 0.01), (-30, 30), (-1074, 100)], ids=str)
@pytest.mark.parametrize("signed", [False, True])
def test_matrix_products_enclose_their_results(random, exponents, signed, doubt):
    X = np.column_stack([spread(random, *exponents, signed) for _ in range(4)])
    x, point = pairs(random, spread(random, *exponents, signed), doubt)
    coef = (column(random.normal(size=4)) / 3).mid()
    basis = (matrix(random.normal(size=(4, 3))) / 3).mid()
    quick, exact = PAIRS.design(X), ARB.design(X)
    frame = quick.in_basis(basis)
    around, sums, gram = frame.around(x, arb(0.5)), quick.transposed_times(x), frame.gram(x)
    with working(5000):
        assert_holds(quick.times(coef), exact.times(coef))
        assert sums.contains(exact.transposed_times(point))
        assert PAIRS.total(x).contains(ARB.total(point))
        assert gram.contains(exact.in_basis(basis).gram(point))
        for corner in [0.5, 0.5, 0.5], [-0.5, 0.5, -0.5]:
            assert_holds(around, point + exact.times(basis * arb_mat(3, 1, corner)))


@pytest.mark.parametrize("function", ["normal_excess", "exponential_excess"])
@pytest.mark.parametrize("centre", [0.01, 1, 30])
def test_an_excess_of_a_wide_ball_holds_those_of_its_ends(function, centre):
    wide, *ends = getattr(ARB, function)(
        vector([arb(centre, 0.5), *(arb(centre) + end for end in (-0.5, 0.5))])
    )
    assert all(wide.contains(end) for end in ends)


def test_the_normal_excess_far_out_holds_the_plain_formula():
    x = vector([arb(2) ** 25])
    with working(128):
        (far,) = ARB.normal_excess(x)
    assert far.contains(ARB.normal_excess(x)[0])


@pytest.mark.parametrize("text", ["0.1", "-1e-400", "1e400", "-1e400", "3"])
def test_bounds_lie_outside_a_ball(text):
    low, high = bounds(arb(text))
    assert arb(text) >= low
    assert arb(text) <= high
    assert high <= np.nextafter(low, np.inf)


@pytest.mark.parametrize("scale", [1e-310, 1, 1e307])
def test_signs_are_exact_where_floats_cannot_tell(random, scale):
    X = random.uniform(-1, 1, (200, 3)) * scale
    X[:, 2] = X[:, 0] + X[:, 1]
    X[::3, 0] = 0
    directions = [[1, 1, -1], [3**900, 3**900, 1 - 3**900], [1, 0, 0], [2**2000, -1, 0], [0, 0, 0]]
    products = [[truths.dot(row, d) for d in directions] for row in truths.fractions(X)]
    assert signs(X, directions).tolist() == np.sign(products).tolist()


def test_a_null_space_heeds_rows_outside_its_first_sample():
    X = np.column_stack([np.ones(500), np.zeros((500, 2)), np.arange(500), np.arange(500) + 1])
    X[333, 1] = 5e-324
    space = null_space(X)
    assert space.independent == [0, 1, 3]
    assert [[Fraction(x, max(d, key=abs)) for x in d] for d in space.basis] == [
        [0, 0, 1, 0, 0],
        [1, 0, 0, 1, -1],
    ]
