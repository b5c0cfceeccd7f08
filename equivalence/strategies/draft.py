"""A benign table, which each regime then bends into its own shape.

The first rows, as many as there are columns, are the anchors. Their design is nonsingular by
construction. While every anchor has both outcomes, the log-likelihood falls without bound in every
direction, so the table has full rank and a finite maximum whatever the other rows hold.
"""

from dataclasses import dataclass

import numpy as np

from equivalence.model.arrays import Floats, Ints
from equivalence.model.dataset import Dataset
from equivalence.strategies.dice import Dice

WHOLE = (0, 1, -1, 2, -2, 3, -3)
BINARY = (0, 1)
DECIMAL = tuple(sorted((tenths / 10 for tenths in range(-25, 26)), key=abs))
OFFSETS = (0, 0.5, -0.5, 1, -1, 0.3, -0.7, 1.4, -1.25)


@dataclass
class Draft:
    X: Floats
    """The first column is positive: all ones, or else small whole numbers."""
    successes: Ints
    trials: Ints
    offset: Floats | None

    @classmethod
    def benign(cls, dice: Dice, covariates: int, intercept: bool, whole: bool) -> "Draft":
        """Small covariates (whole numbers, if `whole`), and both outcomes in every row.

        It makes the same number of choices for any size of table. What a regime goes on to choose
        therefore stays as it was when shrinking drops a row or a column.
        """
        X = np.ones((dice.rows, 1 + covariates))
        first = dice.each((1, 2, 3))
        if not intercept:
            X[:, 0] = 2, *first[1:]
        for j in range(1, 1 + covariates):
            column = dice.each(dice.one((WHOLE, BINARY, WHOLE, WHOLE if whole else DECIMAL)))
            column[:j] = 0
            if j < dice.rows:
                column[j] = column[j] or 1
            # The anchors are triangular, and adding a multiple of a column keeps their rank.
            X[:, j] = column + dice.one((0, 0, 0, 1, -1)) * X[:, 0]
        trials = dice.between(2, dice.one((4, 12, 12, 60)))
        return cls(X, dice.between(1, trials - 1), trials, dice.each(OFFSETS))

    @property
    def anchors(self) -> int:
        return int(self.X.shape[1])

    def set_counts(self, successes: Ints, trials: Ints) -> None:
        """Take the nearest counts that leave both outcomes in every anchor."""
        least = (np.arange(len(trials)) < self.anchors).astype(np.int64)
        self.trials = np.maximum(trials, 2 * least)
        self.successes = np.clip(successes, least, self.trials - least)

    def follow_model(self, dice: Dice, trials: Ints) -> None:
        """Take these trials, and successes within sampling noise of a logistic model."""
        coef = np.array([dice.one((0, 0.5, -0.5, 1, -1)) for _ in range(self.anchors)])
        eta = self.X @ coef / np.sqrt(self.anchors) + (0 if self.offset is None else self.offset)
        p = 1 / (1 + np.exp(-np.clip(eta, -4, 4)))
        noise = dice.each(DECIMAL) / 1.5 * np.sqrt(trials * p * (1 - p))
        self.set_counts(np.rint(trials * p + noise).astype(np.int64), trials)

    def copy_pattern(self, source: int, row: int) -> None:
        self.X[row] = self.X[source]
        if self.offset is not None:
            self.offset[row] = self.offset[source]

    def keep(self, rows: int) -> None:
        """Drop all but the first rows."""
        self.X, self.successes, self.trials = (
            self.X[:rows],
            self.successes[:rows],
            self.trials[:rows],
        )
        self.offset = None if self.offset is None else self.offset[:rows]

    def swap_outcomes(self) -> None:
        self.successes = self.trials - self.successes

    def shuffled(self, dice: Dice) -> Dataset:
        order = np.argsort(dice.between(0, 255)[: len(self.X)], kind="stable")
        offset = None if self.offset is None else self.offset[order]
        return Dataset(self.X[order], self.successes[order], self.trials[order], offset)
