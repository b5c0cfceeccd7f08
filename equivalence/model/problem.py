"""What an implementation is asked to fit."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from equivalence.model.arrays import Floats
from equivalence.model.dataset import Dataset
from equivalence.model.names import Form, LinkName


@dataclass(frozen=True, eq=False)
class Problem:
    """One data set in one form. Every array is a fresh, writable float64 copy."""

    X: Floats
    successes: Floats
    trials: Floats
    y: Floats
    """successes/trials, and 0 for 0 of 0."""
    offset: Floats | None
    intercept: bool
    """Whether the first column of X is the intercept's column of ones."""
    link: LinkName
    form: Form
    probe: Floats
    """Coefficients at which to report `probe_loglik`, `score` and `hessian`."""
    tight: bool = False
    """Use the strictest solver settings. Asked only of implementations that declare `tight`."""

    @classmethod
    def of(
        cls, rows: Dataset, form: Form, link: LinkName, probe: ArrayLike, *, tight: bool = False
    ) -> Problem:
        """The problem for rows that are already in the given form."""
        return cls(
            X=rows.X.copy(),
            successes=rows.successes.astype(np.float64),
            trials=rows.trials.astype(np.float64),
            y=rows.successes / np.maximum(rows.trials, 1),
            offset=None if rows.offset is None else rows.offset.copy(),
            intercept=rows.intercept,
            link=link,
            form=form,
            probe=np.array(probe, dtype=np.float64),
            tight=tight,
        )
