"""Regimes with no maximum, with no unique one, or only just with one."""

import numpy as np

from equivalence.model.arrays import Floats
from equivalence.strategies.dice import Dice
from equivalence.strategies.draft import Draft
from equivalence.strategies.regime import Regime


def _scores(dice: Dice, draft: Draft) -> Floats:
    """A number for each row, not all equal, such that every threshold on it is a hyperplane.

    For whole numbers, x·d / x₀ is above, at or below a threshold just as it is in exact arithmetic.
    """
    direction = [dice.one((1, -1, 2, -2))]
    direction += [dice.one((0, 1, -1, 2)) for _ in range(2, draft.anchors)]
    scores: Floats = draft.X[:, 1:] @ direction / draft.X[:, 0]
    return scores


def _complete_separation(dice: Dice, draft: Draft) -> None:
    scores = _scores(dice, draft)
    draft.trials = draft.trials - 1
    draft.successes = draft.trials * (scores > dice.one(sorted(set(scores))[:-1]))


def _quasi_complete_separation(dice: Dice, draft: Draft) -> None:
    """The rows on the hyperplane keep both outcomes, so no direction separates them."""
    scores = _scores(dice, draft)
    threshold = dice.one(sorted(set(scores)))
    apart = scores != threshold
    draft.trials = draft.trials - apart
    draft.successes = np.where(apart, draft.trials * (scores > threshold), draft.successes)


def _one_outcome(dice: Dice, draft: Draft) -> None:
    """The first column is positive, so it separates every row."""
    draft.trials = draft.trials - 1
    draft.successes = draft.trials * dice.one((0, 1))


def _near_separation(dice: Dice, draft: Draft) -> None:
    """The last covariate's sign gives the outcome, but for strays or a narrow band of anchors."""
    x, anchors = draft.X[:, -1], draft.anchors
    trials = draft.trials * dice.one((1, 4, 16))
    if dice.chance(0.5):
        x[:anchors] *= dice.severity((0.25, 2**-4, 2**-7, 2**-12, 2**-20))
        trials[:anchors] = draft.trials[:anchors]
    x[anchors:] = dice.each((1, -1, 2, -2, 3, -3))[anchors:]
    draft.set_counts(trials * (x > 0), trials)


def _rank_deficient(dice: Dice, draft: Draft) -> None:
    """One more column is a whole-number combination of the others. Some tables separate too."""
    if dice.chance(0.25):
        draft.successes = np.where(dice.each((0, 1)) == 1, draft.successes, 0)
    combination = [dice.one((0, 1, 1, -1, 2)) for _ in range(draft.anchors)]
    place = dice.one(range(draft.anchors, 0, -1))
    draft.X = np.insert(draft.X, place, draft.X @ combination, axis=1)


completely_separated_datasets = Regime(
    "complete separation", _complete_separation, spare_rows=0, whole=True
)
quasi_separated_datasets = Regime(
    "quasi-complete separation", _quasi_complete_separation, spare_rows=0, whole=True
)
one_outcome_datasets = Regime("one outcome", _one_outcome, covariates=(0, 3), spare_rows=0)
nearly_separated_datasets = Regime("near separation", _near_separation, spare_rows=2)
rank_deficient_datasets = Regime(
    "rank deficient", _rank_deficient, covariates=(1, 4), spare_rows=0, added_columns=1, whole=True
)
