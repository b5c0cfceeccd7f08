"""A fault as it is saved: a finding in the results, an entry in a baseline."""

import hashlib
import shlex
from collections.abc import Collection
from pathlib import Path

from equivalence.adapters import standalone
from equivalence.checks import wording
from equivalence.checks.causes import Fault
from equivalence.checks.contract import CLAUSES
from equivalence.checks.sighting import Sighting
from equivalence.model.baseline import Entry
from equivalence.model.finding import Finding, Script
from equivalence.model.problem import Problem


def identity(lead: Sighting, salt: str = "") -> str:
    kind = ("refit",) if lead.relation == "refit" else (*lead.kind, *sorted(lead.circumstances))
    seen = repr((lead.implementation, lead.form, *kind, salt))
    return hashlib.sha256(seen.encode()).hexdigest()[:8]


def finding(fault: Fault, id: str, reason: str, listed: Collection[str]) -> Finding:
    lead, verdict = fault.lead, fault.lead.verdict
    worst = max([lead, *fault.sightings], key=lambda sighting: sighting.verdict.size)
    checks = {sighting.check for sighting in fault.sightings} - {lead.check}
    if any(sighting.breaks_forms for sighting in fault.sightings):
        checks.add("forms")
    return Finding(
        id=id,
        implementation=lead.implementation,
        check=lead.check,
        grade=verdict.grade,
        form=lead.form,
        quantity=verdict.quantity,
        case=lead.case,
        clause=CLAUSES[lead.check].number,
        headline=wording.headline(lead),
        detail=verdict.text,
        symptom=verdict.symptom,
        circumstances=sorted(lead.circumstances),
        forms=fault.forms,
        checks=[lead.check, *(check for check in CLAUSES if check in checks)],
        entry=wording.entry(lead),
        index=list(verdict.entry),
        answers=lead.answers,
        existence=lead.existence,
        certified_coef=lead.certified_coef,
        size=verdict.size,
        cause=lead.cause,
        occurrences=len({sighting.source.id for sighting in fault.sightings}),
        origin=lead.origin,
        worst=None if worst is lead else worst.source,
        worst_size=None if worst is lead else worst.verdict.size,
        seen=_seen(fault, listed),
        script=_script(lead),
        reason=reason,
    )


def with_replay(found: Finding, folder: Path, command: bool) -> Finding:
    case = folder / "cases" / f"{(found.origin or found.case).id}.json"
    words = ["equivalence", "replay", str(case), *["--command"] * command, found.implementation]
    return found.model_copy(update={"replay": shlex.join(words)})


def entry(fault: Fault, id: str, reason: str, listed: Collection[str]) -> Entry:
    lead = fault.lead
    return Entry(
        id=id,
        headline=wording.headline(lead),
        reason=reason,
        **lead.kind._asdict(),
        relation=lead.relation,
        forms=fault.forms,
        circumstances=sorted(lead.circumstances),
        size=_short(lead.verdict.size),
        case=lead.source,
        seen=_seen(fault, listed),
    )


def _seen(fault: Fault, listed: Collection[str]) -> dict[str, float]:
    seen = (one for one in fault.sightings if one.source.label in listed)
    return dict(sorted((one.key, _short(one.verdict.size)) for one in seen))


def _short(size: float) -> float:
    """Two digits, so that rounding noise does not show in a diff."""
    return float(f"{size:.2g}")


def _script(lead: Sighting) -> Script | None:
    if lead.relation == "refit":
        return None
    case, verdict = lead.case, lead.verdict
    problem = Problem.of(case.rows(lead.form), lead.form, case.link, case.probe)
    right = next(answer.certified for answer in lead.answers if answer.form == lead.form)
    quantity, index = verdict.quantity, verdict.entry
    if quantity in (None, "separated", "converged"):
        right, index = None, ()
    return standalone(lead.implementation, problem, quantity, index, right, wording.headline(lead))
