"""A regime: one way to bend a benign table, and the strategies that follow from it."""

from collections.abc import Callable, Collection
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import TypedDict, Unpack

from hypothesis import strategies as st

from equivalence.model.case import Case
from equivalence.model.dataset import Dataset
from equivalence.model.errors import DataError, LimitError
from equivalence.model.names import LINKS, LinkName
from equivalence.strategies import probes
from equivalence.strategies.dice import Dice, dice
from equivalence.strategies.draft import Draft

MAX_ROWS = 100_000
MAX_COVARIATES = 30


class Options(TypedDict, total=False):
    """The keywords that every strategy takes."""

    max_rows: int
    max_covariates: int
    """The columns after the first."""
    intercept: bool | None
    """Whether the first column is all ones. The default, None, draws both."""
    offset: bool
    """Whether an offset may be drawn. The default is True."""


@dataclass(frozen=True)
class Regime:
    name: str
    bend: Callable[[Dice, Draft], None]
    _: KW_ONLY
    rows: tuple[int, int] = (1, 8)
    """The fewest, and the default for the most."""
    covariates: tuple[int, int] = (1, 3)
    """The fewest, and the default for the most."""
    spare_rows: int = 1
    """How many rows `bend` needs beside the anchors."""
    added_columns: int = 0
    """How many columns `bend` adds."""
    whole: bool = False
    """Whether `bend` needs whole numbers, to compute with them exactly."""
    needs_offset: bool = False
    depths: tuple[int, ...] = probes.MODERATE

    def __call__(self, **options: Unpack[Options]) -> st.SearchStrategy[Dataset]:
        """Data sets of this regime."""
        return self._dice(options).map(partial(self._dataset, options))

    def cases(
        self, *, links: Collection[LinkName] = LINKS, **options: Unpack[Options]
    ) -> st.SearchStrategy[Case]:
        """Data sets of this regime, each with a link, a probe and an order for its rows."""
        if not links or isinstance(links, str) or not set(links) <= set(LINKS):
            raise DataError(f"links={links!r}, but it must list some of {', '.join(LINKS)}")
        favoured = [link for link in ("logit", "logit", *LINKS) if link in links]
        return self._dice(options).map(partial(self._case, options, favoured))

    def _dice(self, options: Options) -> st.SearchStrategy[Dice]:
        _check_keywords(options)
        fewest = self.covariates[0]
        min_rows = max(self.rows[0], fewest - self.added_columns + 1 + self.spare_rows)
        max_rows = options.get("max_rows", self.rows[1])
        max_covariates = options.get("max_covariates", self.covariates[1])
        self._check_size("max_rows", max_rows, min_rows, MAX_ROWS)
        self._check_size("max_covariates", max_covariates, fewest, MAX_COVARIATES)
        if self.needs_offset and not options.get("offset", True):
            return st.nothing()
        return dice(min_rows, max_rows, shared=20 + 4 * max_covariates, per_row=9 + max_covariates)

    def _check_size(self, option: str, value: object, least: int, most: int) -> None:
        if not isinstance(value, int) or isinstance(value, bool) or value < least:
            raise DataError(
                f"{option}={value!r}, but the regime {self.name!r} needs a whole number "
                f"of at least {least}"
            )
        if value > most:
            raise LimitError(f"{option}={value}, but the limit is {most:,}")

    def _dataset(self, options: Options, dice: Dice) -> Dataset:
        fewest = self.covariates[0]
        most = options.get("max_covariates", self.covariates[1])
        usual = min(max(fewest, 1 + self.added_columns), most)
        covariates = dice.one([*range(fewest, usual), usual, usual, *range(usual, most + 1)])
        columns = min(1 + covariates - self.added_columns, dice.rows - self.spare_rows)
        intercept = options.get("intercept")
        if intercept is None:
            intercept = not dice.chance(0.12)
        draft = Draft.benign(dice, most, intercept, self.whole)
        draft.X = draft.X[:, :columns]
        if not (self.needs_offset or (options.get("offset", True) and dice.chance(0.12))):
            draft.offset = None
        self.bend(dice, draft)
        return draft.shuffled(dice)

    def _case(self, options: Options, links: list[LinkName], dice: Dice) -> Case:
        link, shuffle = dice.one(links), dice.one((None, None, None, 1, 2, 3))
        data = self._dataset(options, dice)
        probe = probes.probe(dice, data, link, self.depths)
        return Case.of(data, probe, link=link, shuffle=shuffle, regime=self.name)


def _check_keywords(options: Options) -> None:
    if unknown := sorted(options.keys() - Options.__optional_keys__):
        known = ", ".join(Options.__annotations__)
        raise TypeError(f"{unknown[0]} is not an option; the options are {known}")
    if not isinstance(offset := options.get("offset", True), bool):
        raise DataError(f"offset={offset!r}, but it must be True (may be drawn) or False")
    if not isinstance(intercept := options.get("intercept"), bool | None):
        raise DataError(f"intercept={intercept!r}, but it must be True, False or None (either)")
