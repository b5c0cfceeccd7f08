"""Regimes whose covariates are far out, far from zero, far from unit scale or nearly equal."""

import numpy as np

from equivalence.strategies.dice import Dice
from equivalence.strategies.draft import Draft
from equivalence.strategies.regime import Regime


def _far_points(dice: Dice, draft: Draft) -> None:
    """The rate rises along the last covariate, and one record lies far out along it. That record
    agrees with the trend, or defies it while the other groups are heavy enough to hold it."""
    x = draft.X[:, -1]
    defiant = dice.chance(0.3)
    trials = (draft.trials + 2) * (dice.one((10, 30, 1000)) if defiant else 1)
    rate = np.where(x > (x[:-1].min() + x[:-1].max()) / 2, 0.75, 0.25)
    draft.set_counts(np.rint(trials * rate).astype(np.int64), trials)
    x[-1] = dice.one((1, -1)) * dice.severity((20, 30, 100, 1000, 2000, 5000, 10**4))
    draft.successes[-1], draft.trials[-1] = (x[-1] > 0) != defiant, 1
    if dice.chance(0.5):
        draft.swap_outcomes()


def _uncentred(dice: Dice, draft: Draft) -> None:
    """The last covariate is a measurement, a year or a timestamp."""
    origin, unit = dice.severity(
        ((100, 1), (-300, 1), (2020, 1), (2020, 1), (1.7e9, 86_400), (10**5, 1), (1.7e9, 3600))
    )
    draft.X[:, -1] = origin * draft.X[:, 0] + unit * draft.X[:, -1]


def _badly_scaled(dice: Dice, draft: Draft) -> None:
    for j in range(1, draft.anchors):
        draft.X[:, j] *= 10.0 ** dice.one((3, -3, 4, -4, 6, -6, 7, -7, 8, -8))


def _nearly_equal_values(dice: Dice, draft: Draft) -> None:
    """Two rows differ only slightly, in the last covariate. Where that whole column is as small as
    the gap, or the counts are huge, merging the two rows moves the fit."""
    draft.copy_pattern(0, -1)
    x = draft.X[:, -1]
    gap = dice.severity((1e-3, 1e-5, 4e-7, 3e-8, 1e-10, 1e-13, 1e-15))
    if dice.chance(0.4):
        x[-1] += 0.5
        x *= gap
    else:
        x[-1] += gap * max(1, abs(x[-1]))
        draft.follow_model(dice, draft.trials * dice.one((1, 1, 10**6, 10**10)))


far_point_datasets = Regime("far points", _far_points, rows=(1, 6))
uncentred_datasets = Regime("uncentred", _uncentred)
badly_scaled_datasets = Regime("badly scaled", _badly_scaled)
nearly_equal_datasets = Regime("nearly equal values", _nearly_equal_values)
