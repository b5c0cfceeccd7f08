"""The results of a run, from its inquiries."""

import platform
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version

from equivalence.checks.contract import CLAUSES
from equivalence.engine.inquiry import Inquiry
from equivalence.engine.ledger import Ledger
from equivalence.model.results import Results


def results_of(title: str, inquiries: Sequence[Inquiry], ledger: Ledger) -> Results:
    packages = ("glm-equivalence", "python-flint", "numpy", "hypothesis")
    return Results(
        title=title,
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        versions={name: version(name) for name in packages} | {"python": platform.python_version()},
        implementations=[inquiry.declaration for inquiry in inquiries],
        contract=list(CLAUSES.values()),
        findings=[finding for inquiry in inquiries for finding in inquiry.failing()],
        known=[finding for inquiry in inquiries for finding in inquiry.excused()],
        fixed=[entry for inquiry in inquiries for entry in inquiry.fixed()],
        tallies=[tally for inquiry in inquiries for tally in inquiry.tallies()],
        regimes=dict(sorted(ledger.regimes.items())),
        unjudged={each.name: dict(sorted(each.account.excuses.items())) for each in inquiries},
        listed={each.name: sorted(each.account.listed) for each in inquiries},
        digits=[digits for each in inquiries for digits in each.account.digits(each.name)],
    )
