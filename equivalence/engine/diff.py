"""Two runs compared fault by fault. Sizes are compared only on cases that both of them ran."""

from collections.abc import Iterator

from equivalence.checks.contract import CLEARLY
from equivalence.model.change import Change
from equivalence.model.errors import DataError
from equivalence.model.finding import Finding
from equivalence.model.results import Results


def differences(old: Results, new: Results) -> list[Change]:
    """Implementations are paired by name. If each run has just one, those two are paired."""
    before, after = ([each.name for each in run.implementations] for run in (old, new))
    pairs = dict(zip(before, after, strict=True)) if len(before) == len(after) == 1 else {}
    pairs |= {name: name for name in before if name in after}
    if not pairs:
        raise DataError("the two runs have no implementation in common")
    changes = [change for was, now in pairs.items() for change in _compared(old, was, new, now)]
    for run, paired, which in ((old, pairs, "earlier"), (new, pairs.values(), "later")):
        changes += [
            Change("not compared", finding, f"only the {which} run has this implementation")
            for finding in (*run.findings, *run.known)
            if finding.implementation not in paired
        ]
    return changes


def _compared(old: Results, was: str, new: Results, now: str) -> Iterator[Change]:
    earlier, later = _of(old, was), _of(new, now)
    sizes_before, sizes_now = _sizes(earlier), _sizes(later)
    shared = set(old.listed.get(was, ())) & set(new.listed.get(now, ()))

    def on_shared(keys: set[str]) -> set[str]:
        return {key for key in keys if key.partition(" | ")[0] in shared}

    for finding in later:
        forebears = [other for other in earlier if _same(other, finding)]
        keys = on_shared({key for each in (finding, *forebears) for key in each.seen})
        # A case that passed had a size of at most 1.
        sizes = {k: (sizes_before.get(_place(k), 1), sizes_now.get(_place(k), 1)) for k in keys}
        grown = sum(b > CLEARLY * a for key, (a, b) in sizes.items() if key in finding.seen)
        shrunk = sum(a > CLEARLY * b for a, b in sizes.values())
        if not forebears:
            yield Change("new", finding, _luck(finding, shared))
        elif grown or shrunk:
            why = f"clearly larger in {grown} fits, and smaller or gone in {shrunk}"
            yield Change("worse" if grown else "better", finding, why)
        else:
            yield Change("unchanged", finding)
    for finding in earlier:
        if any(_same(finding, other) for other in later):
            continue
        if new.partial:
            yield Change("not compared", finding, "the later run is partial")
        else:
            yield Change("fixed", finding, _luck(finding, shared))


def _of(results: Results, name: str) -> list[Finding]:
    return [one for one in (*results.findings, *results.known) if one.implementation == name]


def _sizes(findings: list[Finding]) -> dict[str, float]:
    return {_place(key): size for finding in findings for key, size in finding.seen.items()}


def _place(key: str) -> str:
    """The key without its symptom: a NaN that has become a wrong number is not a new failure."""
    parts = key.split(" | ")
    return " | ".join(parts[:3] + parts[4:])


def _same(one: Finding, other: Finding) -> bool:
    """They fail on a common case, or else in the same way under like circumstances."""
    if not one.seen.keys().isdisjoint(other.seen):
        return True
    a, b = set(one.circumstances), set(other.circumstances)
    return (
        _kind(one) == _kind(other)
        and not set(one.forms).isdisjoint(other.forms)
        and (a == b or (not (one.seen and other.seen) and (a < b or b < a)))
    )


def _kind(finding: Finding) -> tuple[object, ...]:
    return finding.quantity, finding.grade, finding.symptom


def _luck(finding: Finding, shared: set[str]) -> str:
    if any(key.partition(" | ")[0] in shared for key in finding.seen):
        return ""
    return "not seen on a case that both runs had; replay it to be sure"
