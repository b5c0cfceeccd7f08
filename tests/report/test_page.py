import math
import re
from html.parser import HTMLParser

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from equivalence import Dataset
from equivalence.model.case import Case
from equivalence.model.figure import Plot, Series
from equivalence.model.finding import Answer
from equivalence.model.names import GRADES, LINKS
from equivalence.model.results import Tally
from equivalence.reference import estimate
from equivalence.report import merge
from equivalence.report.curves import fitted_curves
from equivalence.report.drawing import Drawing
from equivalence.report.mathml import typeset
from equivalence.report.matrix import Matrix
from equivalence.report.page import LEGEND, render
from tests.report.samples import TABLE, finding, hostile, results, survey


class Page(HTMLParser):
    def __init__(self, saved):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(render(saved))

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.text += data

    def every(self, attribute):
        return [element[attribute] for element in self.elements if attribute in element]


def test_failures_come_first():
    matrix = Matrix(results(finding(check="aic", checks=[]), known=[finding()]))
    assert matrix.implementations == ["r-glm", "sound"]
    assert matrix.checks[:3] == ["aic", "coef", "answer"]
    assert [matrix.cells["r-glm", check].grade for check in matrix.checks[:3]] == [
        *("wrong", "known", "not run")
    ]


def test_a_failing_fit_is_never_shown_as_a_pass():
    tally = Tally(implementation="sound", check="coef", grades={"pass": 99, "wrong": 1})
    assert Matrix(results(tallies=[tally])).cells["sound", "coef"].grade == "wrong"


def test_a_cell_gives_the_share_of_judged_fits_that_failed():
    grades = {"pass": 27, "wrong": 3, "unsupported": 70}
    saved = results(finding(), tallies=[Tally(implementation="r-glm", check="coef", grades=grades)])
    assert "W10%" in Page(saved).text


def test_every_grade_has_its_own_sign():
    assert len({LEGEND[grade][0] for grade in GRADES}) == len(GRADES)


@pytest.mark.parametrize(
    "saved",
    [survey(80), hostile(), merge([survey(3), hostile()]), results(contract=[], names=[])],
    ids=["survey", "hostile", "merged", "empty"],
)
def test_every_link_leads_to_one_place_in_the_page(saved):
    page = Page(saved)
    ids = page.every("id")
    assert len(ids) == len(set(ids))
    assert set(page.every("href")) <= {"data:,", *(f"#{each}" for each in ids)}
    assert page.every("src") == []


def test_text_stays_text():
    page = Page(hostile())
    assert page.every("tag").count("script") == 1
    assert "img" not in page.every("tag")
    assert "<script>alert(1)</script>" in page.text
    assert not re.search("[\x00\x1b\x9b\u202e]", render(hostile()))


def test_the_page_states_how_the_run_was_made():
    saved = results(
        finding(),
        partial=True,
        seed=4242,
        baseline="known.json",
        absent={"spark": "needs Java"},
        unjudged={"r-glm": {"no probit link": 3}},
    )
    text = Page(saved).text
    expected = [
        *("This run is partial", "4242", "known.json", "needs Java", "no probit link"),
        *("library 1.0", "rows with trials", "rare events", "1.98e+15", "1.659073"),
        *(saved.contract[2].statement, saved.findings[0].script.text, saved.findings[0].replay),
    ]
    assert [each for each in expected if each not in text] == []


def test_a_run_that_judged_nothing_is_not_called_clean():
    assert "nothing was judged for sound, r-glm" in Page(results(tallies=[])).text


def test_a_full_survey_is_under_three_megabytes():
    assert len(render(survey(200)).encode()) < 3e6


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("offset", [None, [0.5, -1, 0]])
def test_the_curves_are_those_of_the_saved_coefficients(link, offset):
    case = Case(**TABLE.model_dump() | {"link": link, "offset": offset})
    certified, given, data = fitted_curves(finding(case=case, certified_coef=[-1, 0.5])).series
    ones = [1] * len(certified.x)
    grid = Dataset([[1, x] for x in certified.x], ones, ones, offset)
    assert certified.y == pytest.approx(estimate(grid, [-1, 0.5], link).fitted)
    assert (given.y[0], given.y[-1]) == pytest.approx((0, 1))
    assert data.y == [0.5, 0.1, 0.995]


def test_coefficients_that_are_not_finite_have_no_curve():
    answer = Answer(form="grouped", grade="wrong", coef=[math.nan, 1])
    separated = finding(existence="complete", certified_coef=[0, math.inf], answers=[answer])
    assert [series.label for series in fitted_curves(separated).series] == ["data"]


@given(st.lists(st.tuples(st.floats(), st.floats()), max_size=4))
@example([(1, 0), (1 + 2**-52, 5e-324)])
@example([(-1.7e308, 0), (1.7e308, 1e299)])
def test_any_numbers_are_drawn_inside_the_frame_with_distinct_ticks(points):
    series = Series(label="", style="points", x=[x for x, _ in points], y=[y for _, y in points])
    drawing = Drawing(Plot(caption="", x_label="x", y_label="y", series=[series]))
    for x, y, _ in drawing.shapes[0].points:
        assert drawing.left < x < drawing.right
        assert drawing.top < y < drawing.bottom
    for axis in (drawing.x, drawing.y):
        labels = [label for _, label in axis.ticks()]
        assert 2 <= len(set(labels)) == len(labels) <= 6


@pytest.mark.parametrize(
    ("formula", "read"),
    [
        ("(n - r)*log(q)", "(n−r)⋅logq"),
        ("a - (b - c)", "a−(b−c)"),
        ("-(a + b)", "−(a+b)"),
        ("(1/3)**2", "(13)2"),
        ("log(a*b)", "log(a⋅b)"),
        ("a * -b", "a⋅(−b)"),
        ("not a formula (", "not a formula ("),
    ],
)
def test_typesetting_keeps_the_brackets_that_matter(formula, read):
    assert typeset(formula).striptags() == read
