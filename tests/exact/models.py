from fractions import Fraction

from hypothesis import strategies as st

from equivalence import Dataset


@st.composite
def models(draw, max_rows=6):
    """A table with whole covariates, repeated patterns and empty rows, and odds for it."""
    columns, rows = draw(st.integers(1, 3)), draw(st.integers(1, max_rows))
    X = [[draw(st.integers(-2, 3)) for _ in range(columns)] for _ in range(rows)]
    trials = [draw(st.integers(0 if row else 1, 5)) for row in range(rows)]
    successes = [draw(st.integers(0, n)) for n in trials]
    odds = [Fraction(draw(st.integers(1, 9)), draw(st.integers(1, 9))) for _ in range(columns)]
    return Dataset(X, successes, trials), odds
