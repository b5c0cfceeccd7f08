"""Saved results to show, made without running anything."""

from equivalence.checks.contract import CLAUSES
from equivalence.model.case import Case
from equivalence.model.declaration import Conventions, Declaration
from equivalence.model.figure import Plot, Series, Table
from equivalence.model.finding import Answer, Finding, Script
from equivalence.model.lesson import Lesson, Step
from equivalence.model.names import FAILING, FORMS
from equivalence.model.results import Clause, Digits, Fixed, Results, Tally

HOSTILE = (
    "</pre></title><script>alert(1)</script><img src=x onerror=alert(2)>\"'&]]>"
    "[/bold][link=x]{{7*7}}\x1b[2J\x00\x07\r\x9b\u202e\ufffe" + "W" * 120
)
TABLE = Case(
    X=[[1, 0], [1, 2], [1, 4]], successes=[25, 50, 199], trials=[50, 500, 200], probe=[0.5, -1]
)
RIGHT = [-4.4, 1.6590731]


def finding(**changes):
    fields = {
        "id": "a1b2c3",
        "implementation": "r-glm",
        "check": "coef",
        "checks": ["coef"],
        "clause": 3,
        "grade": "wrong",
        "form": "grouped",
        "quantity": "coef",
        "case": TABLE,
        "headline": "the grouped fit is wrong, and glm reports convergence",
        "entry": "slope",
        "existence": "finite",
        "certified_coef": RIGHT,
        "answers": [
            Answer(form="individual", grade="pass", value=RIGHT[1], certified=RIGHT[1], coef=RIGHT),
            Answer(
                form="grouped", grade="wrong", value=1.98e15, certified=RIGHT[1], coef=[-5e15, 2e15]
            ),
        ],
        "replay": "equivalence replay cases/9f2c1a.json r-glm",
        "script": Script(language="r", text="fit <- glm(cbind(r, n - r) ~ x, binomial)\n" * 50),
    }
    return Finding(**fields | changes)


def declared(name, version="1.0"):
    conventions = dict.fromkeys(FORMS, Conventions())
    return Declaration(name=name, conventions=conventions, versions={"library": version})


def results(*findings, names=("sound", "r-glm"), **changes):
    fields = {
        "title": "Check",
        "created": "2027-01-04T12:00:00+00:00",
        "versions": {"Python": "3.11"},
        "seed": 7,
        "implementations": [declared(name) for name in names],
        "contract": list(CLAUSES.values()),
        "findings": list(findings),
        "regimes": {"ordinary": 30, "rare events": 12},
        "tallies": [
            Tally(implementation=name, check=check, grades={grade: 40})
            for name in names
            for check, grade in {"se": "pass", "coef": "pass", "aic": "unsupported"}.items()
        ],
    }
    return Results(**fields | changes)


def survey(size):
    """Fourteen implementations with `size` findings among them."""
    names, checks = [f"implementation-{number}" for number in range(14)], list(CLAUSES)
    findings = [
        finding(
            id=str(number),
            implementation=names[number % 13],
            grade=FAILING[number % 4],
            check=checks[number % 5],
            checks=[checks[number % 5], "forms"],
        )
        for number in range(size)
    ]
    digits = [
        Digits(implementation=name, quantity=quantity, regime=f"r{r}", fits=9, median=15, worst=r)
        for name in names
        for quantity in checks[2:9]
        for r in range(20)
    ]
    return results(*findings, names=names, digits=digits)


def hostile():
    """Results with text that would act on a page, a parser or a terminal in every field."""
    t = HOSTILE
    words = ("id", "implementation", "check", "headline", "detail", "entry", "replay", "reason")
    bad = finding(
        **dict.fromkeys(words, t),
        checks=[t],
        circumstances=[t],
        answers=[Answer(form="grouped", grade="refused", text=t)],
        script=Script(language="python", text=t),
    )
    plot = Plot(
        caption=t, x_label=t, y_label=t, series=[Series(label=t, style="line", x=[0], y=[1])]
    )
    table = Table(caption=t, header=[t, t], rows=[[t, t]], note=t)
    formulas = [t, "f('<img src=x>') = x_1"]
    step = Step(title=t, text=t, formulas=formulas, tables=[table], plot=plot)
    return results(
        bad,
        bad,
        names=[t],
        title=t,
        created=t,
        versions={t: t},
        implementations=[declared(t, t)],
        absent={t: t},
        contract=[Clause(number=1, check=t, statement=t)],
        known=[bad],
        fixed=[Fixed(id=t, implementation=t, check=t, headline=t)],
        baseline=t,
        partial=True,
        regimes={t: 1},
        unjudged={t: {t: 1}},
        digits=[Digits(implementation=t, quantity=t, regime=t, fits=1, median=1, worst=0)],
        lessons=[Lesson(name=t, title=t, conclusion=t, steps=[step])],
    )
