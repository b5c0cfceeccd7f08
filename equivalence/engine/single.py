"""One data set, put to one implementation in every form."""

import numpy as np

from equivalence.adapters import Target, smoke
from equivalence.checks.examination import Scope
from equivalence.engine.gate import Gate
from equivalence.engine.inquiry import Inquiry
from equivalence.engine.ledger import Ledger
from equivalence.engine.outcome import results_of
from equivalence.engine.refine import Refine
from equivalence.engine.workshop import Workshop
from equivalence.model.baseline import Section
from equivalence.model.case import Case
from equivalence.model.dataset import Dataset
from equivalence.model.errors import EquivalenceError
from equivalence.model.names import LinkName
from equivalence.model.results import Results

MAX_INDIVIDUAL = 1_000_000
"""Past this many records, a user's data are not run in the individual form."""
_TIMEOUT = 600.0


class Examiner:
    """Keeps the implementation running between data sets."""

    def __init__(self, target: Target, timeout: float = _TIMEOUT, *, probing: bool = True) -> None:
        self._name, self._ledger = target.name, Ledger()
        self._scope = Scope(MAX_INDIVIDUAL, probing)
        self._workshop = Workshop([target], timeout, lambda news: self._ledger.add(news))
        if miswired := smoke(self._workshop.library(target.name).runner):
            self.close()
            raise EquivalenceError(f"{target.name} is miswired: {'; '.join(miswired)}")

    def close(self) -> None:
        self._workshop.close()

    def examine(self, case: Case) -> Results:
        """Findings show the data as they are, without shrinking."""
        name, workshop, self._ledger = self._name, self._workshop, Ledger()
        with workshop.job():
            workshop.examine(case, [name], "forms", listed=False, scope=self._scope)
        gate = Gate(Section(), adopting=False)
        inquiry = Inquiry(workshop.library(name).declaration, self._ledger.accounts[name], gate)
        for fault in inquiry.sort():
            refine = Refine(fault.lead, shrink=False, scope=self._scope)
            inquiry.refined(fault, refine(workshop))
        inquiry.settle()
        return results_of("Check", [inquiry], self._ledger).model_copy(update={"corpus": False})


def case_of(data: Dataset, link: LinkName) -> Case:
    """With a probe of alternating signs, at which no term moves η by more than 1."""
    sizes = np.abs(data.X).max(axis=0)
    probe = np.ldexp((-1.0) ** np.arange(len(sizes)), -np.frexp(sizes)[1]) / np.sqrt(len(sizes))
    return Case.of(data, probe, link=link)


def examine(
    target: Target, data: Dataset, link: LinkName = "logit", *, probing: bool = True
) -> Results:
    """Unless `probing`, only the fit's own quantities are judged."""
    examiner = Examiner(target, probing=probing)
    try:
        return examiner.examine(case_of(data, link))
    finally:
        examiner.close()
