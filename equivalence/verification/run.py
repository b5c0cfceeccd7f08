"""`verify`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Unpack

from equivalence.model.errors import DataError, EquivalenceError
from equivalence.model.names import LINKS, LinkName
from equivalence.model.results import Results
from equivalence.model.verification import Verification
from equivalence.tables.files import Data, opened_for
from equivalence.tables.groups import read_groups
from equivalence.tables.options import Options, unpacked
from equivalence.verification.audit import AuditColumns, audit_table
from equivalence.verification.fitting import Fitted, describe, fit
from equivalence.verification.grading import grade

if TYPE_CHECKING:
    from equivalence.adapters.decorator import Implementation


@dataclass(frozen=True)
class Judged:
    """Other people's work on the same data."""

    against: Sequence[str | Implementation] = ()
    coefficients: Data | None = None
    audit: Data | None = None
    audit_columns: AuditColumns = field(default_factory=AuditColumns)


def verify(
    data: Data,
    formula: str,
    *,
    link: LinkName = "logit",
    profile: bool | None = None,
    against: str | Implementation | Sequence[str | Implementation] = (),
    coefficients: Data | None = None,
    audit: Data | None = None,
    audit_columns: AuditColumns | None = None,
    **options: Unpack[Options],
) -> Verification:
    """Group the data for a model, and certify the fit that the records and the groups share.

    `data` is a file's path, or a pandas, Polars, PyArrow, DuckDB or PySpark table. `trials`,
    `failures`, `weights` and `offset` name columns, and `success` names the response's label.
    `decimal`, `missing`, `encoding` and `sheet` say how to read a file. Profile intervals are given
    where they are cheap, unless `profile` says otherwise.

    `against` names implementations to run, `coefficients` a table of estimates to grade, and
    `audit` a grouped table to compare with the records. The result's `passed` sums those up.
    """
    several = (
        against if isinstance(against, Sequence) and not isinstance(against, str) else [against]
    )
    judged = Judged(several, coefficients, audit, audit_columns or {})
    return run(data, formula, link, profile, judged, options)[0]


def run(
    data: Data,
    formula: str,
    link: LinkName,
    profile: bool | None,
    judged: Judged,
    options: Options,
    progress: Callable[[str], None] = lambda stage: None,
) -> tuple[Verification, list[Results]]:
    """The verification, and the full results of each implementation."""
    if link not in LINKS:
        raise DataError(f"the link must be one of {', '.join(LINKS)}, not {link!r}")
    roles, reading = unpacked(options)
    progress("Reading and grouping")
    with opened_for(data, formula, roles, reading) as (source, model):
        groups = read_groups(source, model)
        progress(f"Certifying the fit of {len(groups.data):,} groups")
        fitted = fit(groups, link)
        verification = describe(fitted, profile)
        audit = grading = None
        reading = replace(reading, sheet=None)
        if judged.audit is not None:
            progress("Auditing the grouped table")
            audit = audit_table(judged.audit, judged.audit_columns, groups, reading)
    if judged.coefficients is not None:
        grading = grade(judged.coefficients, fitted, reading)
    results = [_examine(one, fitted, progress) for one in judged.against]
    verdicts = {
        "audit": audit,
        "grading": grading,
        "against": [one.name for each in results for one in each.implementations],
        "findings": [finding for each in results for finding in each.findings],
    }
    return verification.model_copy(update=verdicts), results


def _examine(
    implementation: str | Implementation, fitted: Fitted, progress: Callable[[str], None]
) -> Results:
    # The engine is slow to load, and most runs do without it.
    from equivalence.adapters import resolve
    from equivalence.engine.single import examine

    target = resolve(implementation)
    progress(f"Running {target.name} in each form")
    results = examine(target, fitted.reference.data, fitted.reference.link, probing=False)
    if not results.findings and not any(tally.grades.get("pass") for tally in results.tallies):
        why = "; ".join(results.unjudged[target.name])
        raise EquivalenceError(f"no fit of {target.name} could be judged on these data ({why})")
    return results
