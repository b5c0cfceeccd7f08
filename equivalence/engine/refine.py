"""From a first sighting to the evidence of a finding: repeated, shrunk, proved and explained."""

from dataclasses import dataclass, replace

from equivalence.checks.contract import CLEARLY
from equivalence.checks.evidence import sightings
from equivalence.checks.examination import USUAL, Examination, Scope, Subject
from equivalence.checks.judging import judge
from equivalence.checks.sighting import Sighting
from equivalence.engine.guarded import Guarded
from equivalence.engine.simpler import STEPS
from equivalence.engine.workshop import Workshop
from equivalence.model.case import Case
from equivalence.model.finding import Cause
from equivalence.model.names import FORMS

_TRIES = 250
_SLOW_TRIES = 10
_OF_THE_SOLVER = ("coef", "se", "cov")


@dataclass(frozen=True)
class Refine:
    """A job whose result is the better sighting, or None if the fault does not come again."""

    sighting: Sighting
    shrink: bool
    fresh: bool = False
    """Whether to try it in a new process, where no earlier fit can have left anything."""
    scope: Scope = USUAL

    def __call__(self, workshop: Workshop) -> Sighting | None:
        library = workshop.library(self.sighting.implementation)
        if self.fresh:
            library.runner.close()
        found = self._again(library, self.sighting.source)
        if found is None or self.fresh:
            return found
        if self.shrink:
            found = self._smallest(library, found)
        return replace(self._in_every_form(library, found), cause=self._cause(library, found))

    def _examination(self, library: Guarded, case: Case, proving: bool = False) -> Examination:
        return Examination(Subject(case, self.scope), library, proving)

    def _again(self, library: Guarded, case: Case) -> Sighting | None:
        wanted, examination = self.sighting, self._examination(library, case)
        examination.forms([wanted.form])
        if wanted.relation:
            examination.relation(wanted.relation, wanted.form)
        for one in examination.sightings:
            if (one.kind, one.relation) == (wanted.kind, wanted.relation):
                return one
        return None

    def _smallest(self, library: Guarded, best: Sighting) -> Sighting:
        """Greedy. It keeps the kind of fault, keeps it clear, and adds no circumstance."""
        budget, tried = _SLOW_TRIES if library.declaration.slow else _TRIES, {best.source.id}
        steps = list(STEPS)
        while steps:
            for case in steps[0](best.source):
                if len(tried) > budget or library.abandoned:
                    return best
                if case.id in tried:
                    continue
                tried.add(case.id)
                found = self._again(library, case)
                if (
                    found
                    and found.circumstances <= best.circumstances
                    and found.verdict.size >= min(best.verdict.size, CLEARLY)
                ):
                    best, steps = found, [steps[0], *(s for s in STEPS if s is not steps[0])]
                    break
            else:
                steps.pop(0)
        return best

    def _in_every_form(self, library: Guarded, found: Sighting) -> Sighting:
        if found.relation == "refit":
            return found
        examination = self._examination(library, found.case, proving=True)
        examination.forms(FORMS)
        fits = list(examination.fits.values())
        for one in sightings(found.implementation, fits, proved=True):
            if (one.kind, one.form) == (found.kind, found.form):
                return replace(one, relation=found.relation, origin=found.origin)
        return found

    def _cause(self, library: Guarded, found: Sighting) -> Cause | None:
        """What a refit with tight settings shows, where it shows anything."""
        check = "coef" if found.kind.symptom == "no convergence" else found.kind.check
        by_luck = check != "coef" and "aliased columns" in found.circumstances
        if not library.declaration.tight or check not in _OF_THE_SOLVER or by_luck:
            return None
        examination = self._examination(library, found.case)
        examination.forms([found.form], tight=True)
        truth, form, outcome, _ = examination.fits[found.form]
        if outcome.fit is None:
            return None
        # Settings this strict are often not met, though the numbers are right by then.
        numbers = replace(outcome, fit=replace(outcome.fit, converged=True, separated=None))
        judged = judge(truth, form, numbers, library.declaration.conventions[form])
        verdict = judged.verdicts.get(check)
        if verdict and verdict.fails:
            still_going = outcome.fit.converged is False and verdict.symptom == "off"
            return None if still_going else "not a loose default"
        stopped_short = found.kind.symptom in ("off", "no convergence")
        return "loose default" if verdict and verdict.holds and stopped_short else None
