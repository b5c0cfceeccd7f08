"""A test case: a table of groups with its link and probe."""

from __future__ import annotations

import hashlib
import random
from functools import cached_property
from typing import Literal, Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import FiniteFloat, model_validator

from equivalence.model.dataset import Dataset
from equivalence.model.names import Form, LinkName
from equivalence.model.record import Record


class Case(Record):
    format: Literal[1] = 1
    X: list[list[float]]
    successes: list[int]
    trials: list[int]
    offset: list[float] | None = None
    link: LinkName = "logit"
    probe: list[FiniteFloat]
    shuffle: int | None = None
    """The seed of the order in which each form's rows are given; None keeps the table's order."""
    regime: str = "given"
    name: str = ""
    """A corpus case's stable name."""

    @classmethod
    def of(
        cls,
        data: Dataset,
        probe: ArrayLike,
        *,
        link: LinkName = "logit",
        shuffle: int | None = None,
        regime: str = "given",
        name: str = "",
    ) -> Case:
        case = cls.model_construct(
            X=data.X.tolist(),
            successes=data.successes.tolist(),
            trials=data.trials.tolist(),
            offset=None if data.offset is None else data.offset.tolist(),
            link=link,
            probe=np.asarray(probe, dtype=np.float64).tolist(),
            shuffle=shuffle,
            regime=regime,
            name=name,
        )
        case.__dict__["data"] = data
        return case

    @model_validator(mode="after")
    def _is_a_table_with_a_probe(self) -> Self:
        if len(self.probe) != (columns := self.data.X.shape[1]):
            raise ValueError(f"the probe has {len(self.probe)} entries for {columns} columns")
        return self

    @cached_property
    def data(self) -> Dataset:
        return Dataset(self.X, self.successes, self.trials, self.offset)

    @cached_property
    def id(self) -> str:
        """A digest of all that an implementation can see. Baselines store it: never change it."""
        seen = (self.X, self.successes, self.trials, self.offset, self.link, self.probe)
        return hashlib.sha256(repr((*seen, self.shuffle)).encode()).hexdigest()[:10]

    @property
    def label(self) -> str:
        return self.name or self.id

    def rows(self, form: Form) -> Dataset:
        """The rows that an implementation gets in this form."""
        rows = self.data.in_form(form)
        if self.shuffle is None:
            return rows
        # Python promises the stream of random() for a seed in every release; NumPy does not.
        stream = random.Random(self.shuffle)
        return rows.take(np.argsort([stream.random() for _ in range(len(rows))]))
