"""One pytest item for each implementation and check."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from equivalence.adapters import Target
from equivalence.checks.contract import CLAUSES
from equivalence.model.errors import EquivalenceError
from equivalence.pytest_plugin.session import Gatekeeper
from equivalence.report.matrix import JUDGED
from equivalence.report.terminal import describe
from equivalence.report.text import visible


class Checks(pytest.Collector):
    def __init__(self, *, keeper: Gatekeeper, targets: Sequence[Target], **node: Any) -> None:
        super().__init__(**node)
        self.keeper, self.targets = keeper, targets

    def collect(self) -> Iterator["Check"]:
        for target in map(self.keeper.enrol, self.targets):
            for check in CLAUSES:
                name = f"{check}[{target.name}]"
                yield Check.from_parent(self, name=name, keeper=self.keeper, of=target, check=check)


class Check(pytest.Item):
    def __init__(self, *, keeper: Gatekeeper, of: Target, check: str, **node: Any) -> None:
        super().__init__(**node)
        self.keeper, self.target, self.check = keeper, of, check
        self.add_marker("equivalence")

    def setup(self) -> None:
        """The first item runs the engine for all. That it could not run is an error, no failure."""
        selected = (item.target.name for item in self.session.items if isinstance(item, Check))
        try:
            self.cell = self.keeper.cell(self.target.name, self.check, selected)
        except EquivalenceError as error:
            raise pytest.fail.Exception(visible(str(error)), pytrace=False) from None

    def runtest(self) -> None:
        self.user_properties += [("known", finding.headline) for finding in self.cell.known]
        if self.cell.failing:
            pytest.fail("\n\n".join(map(describe, self.cell.failing)), pytrace=False)
        if self.cell.grade not in JUDGED:
            pytest.skip(self.cell.counts)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
