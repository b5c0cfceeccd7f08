"""The report as one HTML file, which may load nothing and run only its own small script."""

from base64 import b64encode
from copy import copy
from functools import cache
from hashlib import sha256
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from equivalence.model.names import FAILING, Grade
from equivalence.model.results import Results
from equivalence.report import details, digits, evidence, verification
from equivalence.report.curves import fitted_curves
from equivalence.report.drawing import Drawing
from equivalence.report.mathml import typeset
from equivalence.report.matrix import Matrix, broken_checks
from equivalence.report.merging import runs
from equivalence.report.text import counted, listed, number, one_line, visible

LEGEND: dict[Grade, tuple[str, str]] = {
    "wrong": ("W", "a number is off, and the library claims success"),
    "missed separation": ("M", "no maximum exists, and the library reports one"),
    "false alarm": ("F", "it reports separation where a finite maximum exists"),
    "refused": ("R", "an error, a hang or no convergence on an ordinary problem"),
    "known": ("K", "a finding that the baseline excuses"),
    "flagged": ("!", "a hard problem, and the library says that it failed"),
    "imprecise": ("≈", "some fits lost digits, but too few to be wrong"),
    "inconclusive": ("?", "nothing could be decided, so nobody is blamed"),
    "unsupported": ("–", "the library does not offer it"),
    "not run": ("·", "not given by the library, or not tried"),
    "pass": ("✓", "every fit that was judged is right"),
}
"""For each grade, the sign that tells it apart without colour, and its meaning."""

RARE = 0.05
"""A cell in which a smaller share of the fits failed is drawn in outline."""
ALL_OPEN = 12
"""With more findings than this, only each implementation's first starts unfolded."""
MAX_SCRIPT = 12_000
"""A longer script is left to results.json."""


def render(results: Results) -> str:
    # Anchors go by position, since ids recur in merged results and names may hold anything.
    failing, known = ([*map(copy, some)] for some in (results.findings, results.known))
    results = results.model_copy(update={"findings": failing, "known": known})
    anchors = {
        id(record): f"{kind}-{position}"
        for kind, records in (("finding", failing + known), ("clause", results.contract))
        for position, record in enumerate(records, 1)
    }
    template = _environment().get_template("page.html")
    return template.render(
        results=results,
        verification=results.verification,
        view=verification.view(results.verification) if results.verification else [],
        matrix=Matrix(results),
        runs=runs(results),
        anchor=lambda record: anchors[id(record)],
        all_open=len(failing + known) <= ALL_OPEN,
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_finalize,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        counted=counted, listed=listed, number=number, one_line=one_line, typeset=typeset
    )
    environment.globals.update(
        FAILING=FAILING,
        LEGEND=LEGEND,
        MAX_SCRIPT=MAX_SCRIPT,
        RARE=RARE,
        Drawing=Drawing,
        broken_checks=broken_checks,
        details=details,
        digits=digits,
        evidence=evidence,
        fitted_curves=fitted_curves,
        style=_asset("page.css"),
        script=_asset("page.js"),
    )
    return environment


def _finalize(value: object) -> object:
    if isinstance(value, Markup):
        return Markup(visible(value))
    return visible(value) if isinstance(value, str) else value


def _asset(name: str) -> dict[str, str]:
    """A file to set in the page, with the digest by which the page's policy admits it."""
    text = files(__package__).joinpath("templates", name).read_text(encoding="utf-8")
    return {"text": Markup(text), "digest": b64encode(sha256(text.encode()).digest()).decode()}
