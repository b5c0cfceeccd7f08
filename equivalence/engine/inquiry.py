"""One implementation's sightings, sorted into known and new faults."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from equivalence.checks.causes import Fault, faults, fewest, generality, simplicity
from equivalence.checks.contract import CLAUSES
from equivalence.checks.sighting import Sighting
from equivalence.engine import findings
from equivalence.engine.gate import Gate
from equivalence.engine.ledger import Account
from equivalence.engine.refine import Refine
from equivalence.model.baseline import Entry, Section
from equivalence.model.declaration import Declaration
from equivalence.model.finding import Finding
from equivalence.model.names import GRADES
from equivalence.model.results import Fixed, Tally


class Inquiry:
    def __init__(self, declaration: Declaration, account: Account, gate: Gate) -> None:
        self.declaration, self.account, self.gate = declaration, account, gate
        self.name = declaration.name
        self.new: list[Fault] = []
        self.known: dict[str, Fault] = {}
        """By the id of their entry."""
        self._sorted = 0

    def sort(self) -> list[Fault]:
        """Take in the sightings that have come since the last call. Gives the faults added."""
        sightings = self.account.sightings[self._sorted :]
        self._sorted += len(sightings)
        excused: dict[str, list[Sighting]] = {}
        for sighting in sightings:
            entry = self.gate.excuse(sighting)
            excused.setdefault(entry.id if entry else "", []).append(sighting)
        added = faults(excused.pop("", []))
        self.new += added
        for id, group in excused.items():
            if id not in self.known:
                self.known[id] = Fault(_lead(self.gate.entries[id], group))
                added.append(self.known[id])
            self.known[id].sightings += group
        return added

    def refinement(self, fault: Fault, shrink: bool) -> Refine:
        """A fault that is like a known one is not shrunk, or it might turn into that one."""
        stateful = any(one.lead.relation == "refit" for one in (*self.new, *self.known.values()))
        lead = fault.lead
        if stateful and lead.relation != "refit":
            lead = lead.on_its_own()  # The fit before the change may be what spoils it.
        return Refine(lead, shrink and self.gate.nearest(lead)[0] is None, fresh=stateful)

    def refined(self, fault: Fault, better: Sighting | None) -> None:
        if better is None:
            # It does not come again on its own, so an earlier fit had a part in it.
            fault.lead, *fault.sightings = (
                replace(one, relation="refit") for one in (fault.lead, *fault.sightings)
            )
        elif better.relation != "refit" and any(not one.relation for one in fault.sightings):
            fault.lead = better.on_its_own()
        else:
            fault.lead = better

    def settle(self) -> None:
        """Shrinking sheds circumstances, which can show two faults to be one."""
        self.new = fewest(self.new)
        for id, known in self.known.items():
            if self.gate.entries[id].relation == "refit":
                for fault in [fault for fault in self.new if fault.lead.relation == "refit"]:
                    known.sightings += fault.sightings
                    self.new.remove(fault)

    def adopt(self) -> None:
        for fault in self.new:
            id = self._free_id(fault, self.gate.entries)
            self.known[id], self.gate.entries[id] = fault, findings.entry(fault, id, "", ())
        self.new = []

    def section(self) -> Section:
        cases = {fault.lead.source.label for fault in self.known.values()}
        old = {entry.case.label for entry in self.gate.entries.values() if not entry.case.name}
        listed = self.account.listed - (old - cases)
        entries = [
            findings.entry(fault, id, self.gate.entries[id].reason, listed)
            for id, fault in self.known.items()
        ]
        entries.sort(key=lambda entry: (CLAUSES[entry.check].number, entry.id))
        return Section(versions=self.declaration.versions, findings=entries, cases=sorted(listed))

    def failing(self) -> list[Finding]:
        found: dict[str, Finding] = {}
        for fault in self.new:
            id = self._free_id(fault, [*self.gate.entries, *found])
            reason = self.gate.objection(fault.lead)
            found[id] = findings.finding(fault, id, reason, self.account.listed)
        return _in_order(found.values())

    def excused(self) -> list[Finding]:
        return _in_order(
            findings.finding(fault, id, self.gate.entries[id].reason, self.account.listed)
            for id, fault in self.known.items()
        )

    def fixed(self) -> Iterator[Fixed]:
        """An entry is fixed only if its case was run, and nothing like it was seen anywhere."""
        alike = (self.gate.nearest(one)[0] for fault in self.new for one in fault.sightings)
        alive = {*self.known, *(entry.id for entry in alike if entry)}
        for id, entry in self.gate.entries.items():
            if id not in alive and entry.case.label in self.account.listed:
                check = entry.relation or entry.check
                yield Fixed(id=id, implementation=self.name, check=check, headline=entry.headline)

    def tallies(self) -> Iterator[Tally]:
        counts = Counter(self.account.grades)
        graded = [(one, one.verdict.grade) for fault in self.new for one in fault.sightings]
        graded += [(one, "known") for fault in self.known.values() for one in fault.sightings]
        for one, grade in graded:
            counts[one.check, grade] += 1
            counts["forms", grade] += one.breaks_forms
        for check in CLAUSES:
            if grades := {grade: counts[check, grade] for grade in GRADES if counts[check, grade]}:
                yield Tally(implementation=self.name, check=check, grades=grades)

    @staticmethod
    def _free_id(fault: Fault, taken: Iterable[str]) -> str:
        taken, id = set(taken), findings.identity(fault.lead)
        while id in taken:
            id = findings.identity(fault.lead, salt=id)
        return id


def _lead(entry: Entry, sightings: list[Sighting]) -> Sighting:
    """The entry's own case while that still fails, so that an update changes little."""
    return min(
        sightings,
        key=lambda one: (
            (one.kind.check, one.relation) != (entry.check, entry.relation),
            one.source.label != entry.case.label,
            generality(one),
            simplicity(one),
        ),
    )


def _in_order(found: Iterable[Finding]) -> list[Finding]:
    return sorted(found, key=lambda one: (one.clause, len(one.circumstances), one.id))
