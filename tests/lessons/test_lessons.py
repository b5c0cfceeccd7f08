import io
import re
from html import unescape

import numpy as np
import pytest
import statsmodels.api as sm
from rich.console import Console

from equivalence import report
from equivalence.lessons import lessons
from equivalence.model.files import load
from equivalence.model.results import Results

FIGURES = [
    *("(1, 2) and (3, 1)", "1/3 and 3/4", "(-log(2), log(6))"),
    *("4/27 · 27/256 = 1/64", "4/9 · 27/64 = 3/16", "C = 12"),
    *("1/2, 2/3, 4/5", "16/675", "32/225", "C = 6", "2 successes in 4 trials"),
    *("23 binomial rows", "46 weighted rows", "138 records", "11.66299", "-0.216234"),
    *("12 (5.6, 19)", "-0.22 (-0.33, -0.12)", "< 0.001", "Dalal, Fowlkes and Hoadley"),
    *("(5.575026, 18.736652)", "(-0.332648, -0.120169)", "-14.837", "-27.380"),
]


@pytest.fixture(scope="module")
def by_name():
    return {lesson.name: lesson for lesson in lessons()}


@pytest.fixture(scope="module")
def results(by_name):
    return Results(title="Survey", created="2027-01-04", versions={}, lessons=[*by_name.values()])


def test_the_worked_examples(by_name):
    assert by_name["two-groups"].values == {
        "p": "1/3, 3/4",
        "beta": "(-log(2), log(6))",
        "individual": "1/64",
        "grouped": "3/16",
        "C": "12",
        "score": "(0, 0)",
        "ratio at any beta": "12",
    }
    assert by_name["any-beta"].values == {
        "p": "1/2, 2/3, 4/5",
        "beta": "(0, log(2))",
        "individual": "16/675",
        "grouped": "32/225",
        "C": "6",
        "score": "(2/5, 4/5)",
    }
    assert by_name["theorem"].values == {
        "loglik difference": "log(binomial(n, r))",
        "score difference": "(0, 0)",
        "hessian difference": "[[0, 0], [0, 0]]",
        "sum over sequences": "3/16",
    }
    assert by_name["separation"].values["existence"] == "quasi-complete"


def test_equality_fails_in_the_five_counterexamples_and_nowhere_else(by_name):
    broken = [
        (name, position)
        for name, lesson in by_name.items()
        for position, step in enumerate(lesson.steps)
        if "≠" in "".join(step.formulas)
    ]
    assert broken == [("what-breaks-it", position) for position in range(1, 6)]
    assert by_name["what-breaks-it"].values["right"] == "(0, 0)"


def test_the_mistaken_fits_are_what_a_library_would_give(by_name):
    x, r, n = np.array([[0, 1, 3, 4], [1, 4, 2, 9], [10, 6, 6, 10]])
    mistaken = {
        "The right answer": (np.c_[r, n - r], x),
        "Rounding a covariate to merge more": (np.c_[r, n - r], [0, 0, 4, 4]),
        "Using a proportion without its total": (r / n, x),
        "Passing totals as failures": (np.c_[r, n], x),
    }
    texts = {step.title: step.text for step in by_name["what-breaks-it"].steps}
    for title, (y, covariate) in mistaken.items():
        fit = sm.GLM(y, sm.add_constant(covariate), sm.families.Binomial()).fit(tol=1e-13)
        assert f"{fit.params[1]:.6f}, with standard error {fit.bse[1]:.6f}" in texts[title]


def test_every_form_of_the_orings_has_the_same_inference(by_name):
    tables = by_name["orings"].steps[1].tables
    assert [len(table.rows) for table in tables] == [3, 3, 3]
    assert all(len({tuple(row[1:]) for row in table.rows}) == 1 for table in tables)


def test_the_figures_are_plain_text_in_the_terminal(results):
    screen = io.StringIO()
    report.terminal.show(results, Console(file=screen, width=80))
    text = " ".join(screen.getvalue().split())
    assert [figure for figure in FIGURES if figure not in text] == []


def test_the_page_has_the_figures_as_plain_text_and_every_formula_typeset(results, tmp_path):
    report.write(results, tmp_path)
    assert load(tmp_path / "results.json", Results) == results
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    text = unescape(re.sub("<[^>]*>", "", page))
    assert [figure for figure in FIGURES if figure not in text] == []
    assert "<mfrac>" in page
    assert "<mtext>" not in page
    assert page.count("<svg") == 3
