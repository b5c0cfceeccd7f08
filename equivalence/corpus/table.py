"""How a corpus entry is written down."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

import numpy as np

from equivalence.model.case import Case
from equivalence.model.dataset import Dataset
from equivalence.model.names import LinkName


@dataclass(frozen=True)
class Table:
    name: str
    covariates: Sequence[Sequence[float]]
    """One sequence for each column but the intercept."""
    successes: Sequence[int]
    trials: Sequence[int]
    _: KW_ONLY
    intercept: bool = True
    offset: Sequence[float] | None = None
    links: Sequence[LinkName] = ("logit",)
    probe: Sequence[float] | None = None
    shuffle: int | None = None

    def cases(self, regime: str) -> list[Case]:
        """One case for each link. A link other than logit ends the name."""
        columns = [[1.0] * len(self.trials)] * self.intercept + list(self.covariates)
        data = Dataset(np.transpose(columns), self.successes, self.trials, self.offset)
        return [
            Case.of(
                data,
                self.probe or _moderate_probe(columns),
                link=link,
                shuffle=self.shuffle,
                regime=regime,
                name=self.name if link == "logit" else f"{self.name}-{link}",
            )
            for link in self.links
        ]


def _moderate_probe(columns: Sequence[Sequence[float]]) -> list[float]:
    """Unequal coefficients that keep |Xβ| under 3. IEEE 754 fixes the result of every step."""
    weights = (-0.7, 2.3, -1.9, 1.3, 2.9)
    exponents = [math.frexp(max(map(abs, column)))[1] for column in columns]
    return [
        math.ldexp(weights[j % len(weights)] / len(columns), -exponent)
        for j, exponent in enumerate(exponents)
    ]
