"""Several results as one, with nothing lost."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import TypeVar

from equivalence.model.declaration import Declaration
from equivalence.model.errors import DataError
from equivalence.model.finding import Finding
from equivalence.model.names import Grade
from equivalence.model.record import Record
from equivalence.model.results import Results, Run, Tally

R = TypeVar("R", bound=Record)


def merge(several: Sequence[Results]) -> Results:
    """Runs of one implementation add up, unless its versions or conventions differ between them.

    Then each gets a name of its own. Every run's settings are kept in `runs`.
    """
    parts = _distinct(several)
    if not parts:
        raise DataError("there are no results to merge")
    if len(parts) == 1:
        return parts[0]
    verifications = _distinct(part.verification for part in parts if part.verification)
    if len(verifications) > 1:
        subjects = "; ".join(f"{each.formula} on {each.data}" for each in verifications)
        raise DataError(f"a report holds one verification, so render these apart: {subjects}")
    renamings = _distinct_names(_distinct(each for part in parts for each in part.implementations))
    parts = [_renamed(part, renamings) for part in parts]
    seeds = {part.seed for part in parts}
    return Results(
        title=_joined(part.title for part in parts),
        created=max(part.created for part in parts),
        versions=_joined_by_key(part.versions for part in parts),
        seed=seeds.pop() if len(seeds) == 1 else None,
        examples=sum(part.examples for part in parts),
        corpus=any(part.corpus for part in parts),
        seconds=sum(part.seconds for part in parts),
        partial=any(part.partial for part in parts),
        implementations=_distinct(each for part in parts for each in part.implementations),
        absent=_joined_by_key(part.absent for part in parts),
        contract=_distinct(clause for part in parts for clause in part.contract),
        findings=_pooled(finding for part in parts for finding in part.findings),
        known=_pooled(finding for part in parts for finding in part.known),
        fixed=_distinct(entry for part in parts for entry in part.fixed),
        baseline=_joined(part.baseline for part in parts) or None,
        tallies=_summed(tally for part in parts for tally in part.tallies),
        regimes=_added(part.regimes for part in parts),
        unjudged={
            name: _added(each.unjudged.get(name, {}) for each in parts)
            for part in parts
            for name in part.unjudged
        },
        digits=[digits for part in parts for digits in part.digits],
        listed={
            name: sorted({label for each in parts for label in each.listed.get(name, ())})
            for part in parts
            for name in part.listed
        },
        lessons=_distinct(lesson for part in parts for lesson in part.lessons),
        verification=next(iter(verifications), None),
        runs=[run for part in parts for run in runs(part)],
    )


def runs(results: Results) -> list[Run]:
    """The settings of each run that went into these results."""
    names = [declaration.name for declaration in results.implementations]
    return results.runs or [Run(**results.model_dump(include=set(Run.model_fields)), names=names)]


def _distinct_names(declarations: list[Declaration]) -> list[tuple[Declaration, str]]:
    """Each declaration that shares its name with another, and a numbered name for it."""
    uses = Counter(declaration.name for declaration in declarations)
    renamings = []
    for declaration in declarations:
        if uses[declaration.name] > 1:
            numbered = (f"{declaration.name} ({number})" for number in count(1))
            name = next(name for name in numbered if name not in uses)
            uses[name] = 1
            renamings.append((declaration, name))
    return renamings


def _renamed(results: Results, renamings: list[tuple[Declaration, str]]) -> Results:
    names = {old.name: name for old, name in renamings if old in results.implementations}

    def new(name: str) -> str:
        return names.get(name, name)

    def each(records: list[R], field: str) -> list[R]:
        return [one.model_copy(update={field: new(getattr(one, field))}) for one in records]

    fields = ("findings", "known", "fixed", "tallies", "digits")
    return results.model_copy(
        update={field: each(getattr(results, field), "implementation") for field in fields}
        | {
            "implementations": each(results.implementations, "name"),
            "unjudged": {new(name): reasons for name, reasons in results.unjudged.items()},
            "listed": {new(name): labels for name, labels in results.listed.items()},
            "runs": [r.model_copy(update={"names": [*map(new, r.names)]}) for r in results.runs],
        }
    )


def _distinct(records: Iterable[R]) -> list[R]:
    """Compared as JSON, in which NaN equals itself."""
    return list({record.model_dump_json(): record for record in records}.values())


def _pooled(findings: Iterable[Finding]) -> list[Finding]:
    """Findings with the same evidence become one, which has the occurrences of them all."""
    same: defaultdict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        same[finding.model_dump_json(exclude={"occurrences", "replay"})].append(finding)
    return [
        group[0].model_copy(update={"occurrences": sum(each.occurrences for each in group)})
        for group in same.values()
    ]


def _summed(tallies: Iterable[Tally]) -> list[Tally]:
    sums: defaultdict[tuple[str, str], Counter[Grade]] = defaultdict(Counter)
    for tally in tallies:
        sums[tally.implementation, tally.check].update(tally.grades)
    return [
        Tally(implementation=name, check=check, grades=grades)
        for (name, check), grades in sums.items()
    ]


def _added(counts: Iterable[Mapping[str, int]]) -> dict[str, int]:
    total: Counter[str] = Counter()
    for each in counts:
        total.update(each)
    return dict(total)


def _joined(texts: Iterable[str | None]) -> str:
    return ", ".join(dict.fromkeys(filter(None, texts)))


def _joined_by_key(mappings: Iterable[Mapping[str, str]]) -> dict[str, str]:
    every = list(mappings)
    return {key: _joined(each.get(key) for each in every) for mapping in every for key in mapping}
