"""Small tables, and the groups that formulaic gives on the full records."""

import formulaic
import numpy as np
import pandas as pd
from hypothesis import strategies as st

from equivalence import Dataset
from equivalence.tables.files import opened_for
from equivalence.tables.groups import read_groups
from equivalence.tables.options import unpacked

ROW_WISE = [
    "y ~ x + g",
    "y ~ x * g + flag",
    "y ~ 0 + g + C(k)",
    "y ~ I(x > 0.5) + I(k <= 2)",
    "y ~ I(x**2) + log(k) + x:C(g, contr.sum)",
    "y ~ np.where(x > 0, k, 0) + g.isin(['a', 'c'])",
    "I(x >= 0.5) ~ g + k",
    "y ~ .",
    "y ~ 1",
]
WHOLE_COLUMN = [
    "y ~ center(x) + g",
    "y ~ scale(x):g + k",
    "y ~ bs(x, df=4)",
    "y ~ poly(x, 2) + flag",
    "y ~ I(x - x.mean()) + I(k > k.median())",
    "y ~ x.rank() + I(k / len(k))",
]


def groups_of(data, formula, **options):
    with opened_for(data, formula, *unpacked(options)) as (source, model):
        return read_groups(source, model)


def direct(frame, formula):
    """The names of the terms, and the records as formulaic alone makes them."""
    y, X = formulaic.model_matrix(formula, frame, context={})
    return list(X.columns), Dataset(X.to_numpy(float), y.to_numpy(float)[:, 0], np.ones(len(X)))


def assert_same_groups(found, expected):
    """Whole-column terms may differ in their last bits, so the groups are matched by rounding."""
    found, expected = (
        Dataset(data.X.round(9) + 0.0, data.successes, data.trials, data.offset).grouped()
        for data in (found, expected)
    )
    assert found == expected


def sample(rows=300, seed=0):
    random = np.random.default_rng(seed)
    x = random.choice([-1.5, -0.0, 0.0, 0.5, 1.0, 2.25, 4.0], rows)
    return pd.DataFrame(
        {
            "y": (random.random(rows) < 1 / (1 + np.exp(0.5 - 0.4 * x))).astype(int),
            "x": x,
            "k": random.integers(1, 5, rows),
            "g": random.choice(["b", "a", "c"], rows),
            "flag": random.random(rows) < 0.5,
        }
    )


def records(min_rows=40):
    return st.builds(sample, st.integers(min_rows, 120), st.integers(0, 2**32))


@st.composite
def gappy_records(draw):
    frame = draw(records())
    for name in ("y", "x", "g"):
        frame[name] = frame[name].mask(frame.index.isin(draw(st.sets(st.integers(0, 12)))))
    return frame
