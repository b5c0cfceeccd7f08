"""Regimes whose counts are lopsided, rare, huge or far from the model."""

import numpy as np

from equivalence.strategies.dice import Dice
from equivalence.strategies.draft import Draft
from equivalence.strategies.regime import Regime


def _unbalanced(dice: Dice, draft: Draft) -> None:
    """One group has at least a hundred times the trials of another."""
    most = dice.severity((300, 600, 1000, 10**4, 10**6))
    trials = dice.spread(1, most)
    trials[0], trials[-1] = most, dice.one((1, 2, 3))
    draft.follow_model(dice, trials)


def _rare_events(dice: Dice, draft: Draft) -> None:
    """At most one trial in fifty has the rare outcome, which may be either."""
    least = dice.severity((250, 250, 10**4, 10**5, 10**5, 10**6, 10**9))
    draft.set_counts(dice.between(0, 5), dice.spread(least, least * 3 // 2))
    if dice.chance(0.3):
        draft.swap_outcomes()


def _huge_counts(dice: Dice, draft: Draft) -> None:
    most = dice.severity((2**18, 2**26, 2**26, 2**33, 2**33, 10**12))
    draft.follow_model(dice, dice.spread(most // 4, most))


# The (successes, trials) of three groups along a line, with the middle one far below the others.
# Undamped IRLS mostly diverges on the first from R's start, and on the next two from statsmodels'.
_VALLEYS = (
    ((25, 50), (25, 1000), (99, 100)),
    ((18, 20), (2, 100_000), (5, 10_000)),
    ((50, 100), (1, 1_000_000), (5, 20_000)),
    ((150, 200), (4, 200), (60, 200)),
)


def _badly_fitting(dice: Dice, draft: Draft) -> None:
    """No monotone curve comes near three of the groups."""
    valley = [0, 1, -1]
    draft.X[-1] = draft.X[1] + (draft.X[1] - draft.X[0]) * dice.one((1, 1, 1.5, 2))
    successes, trials = np.transpose(dice.one(_VALLEYS))
    failures = (trials - successes) * dice.each((1, 1, 1.5, 2))[valley]
    draft.successes[valley] = successes * dice.each((1, 1, 1.5, 2))[valley]
    draft.trials[valley] = draft.successes[valley] + failures
    if dice.chance(0.5):
        draft.swap_outcomes()


unbalanced_datasets = Regime("unbalanced", _unbalanced)
rare_event_datasets = Regime("rare events", _rare_events, rows=(1, 6), spare_rows=0)
huge_count_datasets = Regime("huge counts", _huge_counts)
badly_fitting_datasets = Regime("badly fitting", _badly_fitting, rows=(3, 4), covariates=(1, 1))
