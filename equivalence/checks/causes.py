"""From many sightings to few faults.

A fault that shows under some circumstances explains the same failure under those and more: if the
deviance is wrong on a plain table, it is no news that it is wrong with an offset too.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from equivalence.checks.contract import CLEARLY
from equivalence.checks.sighting import Kind, Sighting
from equivalence.model.names import FORMS, Form

FOLLOWS = {
    "cov": ("se",),
    "aic": ("loglik", "df_resid"),
    "probe_loglik": ("loglik",),
    "null_deviance": ("deviance",),
}
"""A fault in one of the values commonly carries over into the key."""

_OF_ANY_MODEL = ("diverged", "no convergence", "unsure")
_OF_THE_DESIGN = {"aliased columns", "zero-weight rows", "badly scaled columns", "ill conditioning"}

_COMPACT_FIRST: tuple[Form, ...] = ("grouped", "weighted", "proportion", "individual")


@dataclass
class Fault:
    lead: Sighting
    """The one that a finding shows."""
    sightings: list[Sighting] = field(default_factory=list)

    @property
    def forms(self) -> list[Form]:
        seen = {form for sighting in (self.lead, *self.sightings) for form in sighting.forms}
        return [form for form in FORMS if form in seen]


def explains(
    kind: Kind, relation: str | None, under: Iterable[str], forms: Iterable[Form], other: Sighting
) -> bool:
    """Whether a fault of this kind, under its circumstances and in its forms, can show as that."""
    if "refit" in (relation, other.relation):
        return relation == other.relation  # Leftover state can spoil anything.
    needed = set(under)
    if kind.symptom in _OF_ANY_MODEL:
        needed &= _OF_THE_DESIGN  # A solver that can lose its way does so under any link or model.
    return (
        kind[1:] == other.kind[1:]
        and kind.check in (other.kind.check, *FOLLOWS.get(other.kind.check, ()))
        and needed <= other.circumstances
        and not set(forms).isdisjoint(other.forms)
    )


def faults(sightings: Iterable[Sighting]) -> list[Fault]:
    alike: defaultdict[object, list[Sighting]] = defaultdict(list)
    for one in sightings:
        alike[one.kind, one.form, one.relation, one.circumstances].append(one)
    return fewest(Fault(min(group, key=simplicity), group) for group in alike.values())


def fewest(candidates: Iterable[Fault]) -> list[Fault]:
    """Those that no other explains, each with the sightings of the ones that it does explain."""
    kept: list[tuple[Fault, set[Form]]] = []
    for fault in sorted(candidates, key=lambda fault: generality(fault.lead)):
        for earlier, forms in kept:
            lead = earlier.lead
            if explains(lead.kind, lead.relation, lead.circumstances, forms, fault.lead):
                earlier.sightings += fault.sightings
                forms.update(fault.forms)
                break
        else:
            kept.append((Fault(fault.lead, list(fault.sightings)), set(fault.forms)))
    return [fault for fault, _ in kept]


def generality(sighting: Sighting) -> tuple[object, ...]:
    """Sorts first what can explain most, and among equals the form that shows it best."""
    order = _COMPACT_FIRST if sighting.kind.check in ("answer", "coef") else FORMS
    return (
        len(sighting.circumstances),
        sighting.kind.check in FOLLOWS,
        sighting.relation or "",
        sighting.case.link != "logit",
        order.index(sighting.form),
        sorted(sighting.circumstances),
        sighting.kind,
    )


def simplicity(sighting: Sighting) -> tuple[object, ...]:
    """Sorts first a clear failure on a small table."""
    case = sighting.source
    return (
        sighting.verdict.size < CLEARLY,
        len(case.X),
        len(case.probe),
        case.data.records,
        case.id,
    )
