"""Regimes that any sound library fits without trouble."""

from equivalence.strategies import probes
from equivalence.strategies.dice import Dice
from equivalence.strategies.draft import Draft
from equivalence.strategies.regime import Regime


def _ordinary(dice: Dice, draft: Draft) -> None:
    """A row with one outcome lies midway between two with both, which keeps its η moderate."""
    if dice.rows > max(draft.anchors, 2) and dice.chance(0.4):
        draft.X[-1] = (draft.X[0] + draft.X[1]) / 2
        draft.trials[-1] = dice.one((1, 2, 3))
        draft.successes[-1] = dice.one((0, 1)) * draft.trials[-1]


def _saturated(dice: Dice, draft: Draft) -> None:
    """Only the anchors remain: as many groups as coefficients."""
    draft.keep(draft.anchors)


def _offsets(dice: Dice, draft: Draft) -> None:
    """Offsets from slight to dominant, and rows that differ in nothing else."""
    assert draft.offset is not None
    draft.offset[-1] = draft.offset[0] + dice.one((1, -1, 0.25, -0.1))
    draft.offset = draft.offset * dice.severity((1, 1, 1, 2)) + dice.one((0, 0, 0, 1, -2, 3))
    if dice.chance(0.4):
        draft.X[-1] = draft.X[0]


def _zero_weights(dice: Dice, draft: Draft) -> None:
    """Some rows have no trials, and one of those may lie far from the rest."""
    empty = dice.each((0, 0, 1)) == 1
    empty[-1] = True
    draft.set_counts(draft.successes, draft.trials * ~empty)
    draft.X[-1, 1:] *= dice.one((1, 1, 1, 10))


def _repeated_rows(dice: Dice, draft: Draft) -> None:
    """Patterns recur with other counts or the very same ones, and 0.0 may recur as -0.0."""
    sources, kinds = dice.between(0, draft.anchors - 1), dice.between(0, 3)
    for row in range(draft.anchors, dice.rows):
        draft.copy_pattern(sources[row], row)
        if kinds[row] == 1:
            draft.successes[row] = draft.successes[sources[row]]
            draft.trials[row] = draft.trials[sources[row]]
        elif kinds[row] == 2:
            draft.X[row, draft.X[row] == 0] = -0.0
        elif kinds[row] == 3:
            draft.successes[row] = 0


def _many_rows(dice: Dice, draft: Draft) -> None:
    """Single records or small groups, as a survey gives them."""
    draft.follow_model(dice, dice.between(1, dice.one((1, 3, 6))))


def _many_terms(dice: Dice, draft: Draft) -> None:
    """The last row differs from the first only in the last column."""
    draft.copy_pattern(0, -1)
    draft.X[-1, -1] += 1


ordinary_datasets = Regime("ordinary", _ordinary, covariates=(0, 3))
saturated_datasets = Regime("saturated", _saturated, rows=(1, 5), covariates=(0, 3), spare_rows=0)
offset_datasets = Regime("offsets", _offsets, covariates=(0, 3), needs_offset=True)
zero_weight_datasets = Regime("zero weights", _zero_weights)
repeated_row_datasets = Regime("repeated rows", _repeated_rows)
many_row_datasets = Regime("many rows", _many_rows, rows=(101, 600))
many_term_datasets = Regime("many terms", _many_terms, rows=(30, 60), covariates=(7, 14))
deep_probes = Regime("deep probes", _ordinary, depths=probes.DEEP)
