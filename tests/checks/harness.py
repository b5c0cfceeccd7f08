"""Run the checks in this process, without the engine."""

from functools import cache

import numpy as np

from equivalence import Dataset, Fit, corpus
from equivalence.adapters.answers import call
from equivalence.checks.examination import Examination, Subject
from equivalence.checks.relations import RELATIONS
from equivalence.model.case import Case
from equivalence.model.fit import Outcome


class InProcess:
    def __init__(self, implementation):
        self.implementation = implementation
        self.declaration = implementation.declaration

    def fit(self, problems):
        return [self._outcome(problem) for problem in problems]

    def _outcome(self, problem):
        before = {k: v.copy() for k, v in vars(problem).items() if isinstance(v, np.ndarray)}
        fields = call(self.implementation, problem)
        if "fit" in fields:
            fields["fit"] = Fit(**fields["fit"])
        changed = [k for k, v in before.items() if not np.array_equal(v, getattr(problem, k))]
        return Outcome(**fields, changed=tuple(changed))


@cache
def subjects():
    return {case.name: Subject(case) for case in corpus.cases()}


def table(x, successes, trials, **keywords):
    data = Dataset([[1, value] for value in x], successes, trials)
    return Subject(Case.of(data, [0.25, -0.5 / max(map(abs, x))], **keywords))


def examined(implementation, subject, relations=(), form="grouped"):
    subject = subjects()[subject] if isinstance(subject, str) else subject
    examination = Examination(subject, InProcess(implementation))
    examination.forms()
    for name in relations:
        examination.relation(name, form if form in RELATIONS[name].forms else "grouped")
    return examination


def grades(implementation, subject, form="grouped"):
    verdicts = examined(implementation, subject).fits[form].verdicts
    return {check: verdict.grade for check, verdict in verdicts.items()}
