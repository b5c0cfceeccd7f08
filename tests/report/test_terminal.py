import io
import unicodedata

from rich.console import Console

from equivalence.model.case import Case
from equivalence.model.finding import Answer
from equivalence.model.results import Fixed
from equivalence.report.terminal import describe, show
from tests.report.samples import finding, hostile, results, survey


def shown(saved, width=100):
    screen = io.StringIO()
    show(saved, Console(file=screen, width=width, force_terminal=False))
    return screen.getvalue()


def test_a_finding_sets_the_answers_beside_its_table():
    assert describe(finding()).splitlines() == [
        "r-glm: the grouped fit is wrong, and glm reports convergence",
        "  x  successes  trials        slope  grouped     1.98e+15",
        "  0         25      50               individual  1.659073",
        "  2         50     500               certified   1.659073",
        "  4        199     200",
        "  contract: clause 3 (coef), graded wrong",
        "  replay: equivalence replay cases/9f2c1a.json r-glm",
    ]


def test_each_form_has_its_own_certified_value_where_they_differ():
    answers = [
        Answer(form="grouped", grade="wrong", value=-2.433, certified=-1.622),
        Answer(form="individual", grade="pass", value=-3.819, certified=-3.819),
    ]
    text = describe(finding(quantity="loglik", entry="loglik", answers=answers))
    assert "grouped     -2.433  certified -1.622" in text
    assert "individual  -3.819  certified -3.819" in text


def test_a_wrong_number_never_reads_the_same_as_the_right_one():
    answer = Answer(form="grouped", grade="wrong", value=1000.0000004, certified=1000.0)
    assert "1000.0000004" in describe(finding(answers=[answer]))


def test_under_separation_the_answer_is_that_no_maximum_exists():
    answer = Answer(form="grouped", grade="missed separation", value=20.57, certified=float("inf"))
    missed = finding(
        grade="missed separation", quantity="separated", existence="complete", answers=[answer]
    )
    assert "certified  no finite maximum (complete separation)" in describe(missed)


def test_an_aliased_coefficient_is_not_estimable():
    answer = Answer(form="grouped", grade="wrong", value=5e15, certified=float("nan"))
    assert "certified  not estimable" in describe(finding(answers=[answer]))


def test_a_long_error_is_given_in_full_and_keeps_to_the_width():
    message = "ValueError: " + "no good " * 30 + "at all"
    answers = [Answer(form="grouped", grade="refused", text=message), finding().answers[0]]
    text = describe(finding(grade="refused", quantity=None, detail=message, answers=answers))
    assert message in " ".join(text.split())
    assert "certified   1.659073" in text
    assert max(map(len, text.splitlines())) <= 100


def test_a_large_table_is_cut_and_covariates_keep_every_digit():
    X = [[1, 1 + row * 2**-52, *range(9)] for row in range(300)]
    case = Case(X=X, successes=[1] * 300, trials=[2] * 300, probe=[0] * 11)
    text = describe(finding(case=case))
    assert f"288 more rows and 4 more columns in cases/{case.id}.json" in text
    assert "1.0000000000000002" in text
    assert len(text.splitlines()) < 25


def test_a_narrow_terminal_breaks_no_table_and_no_command():
    assert describe(finding()) in shown(results(finding()), width=30)


def test_text_stays_text():
    text = shown(hostile())
    assert "[/bold][link=x]{{7*7}}\\x1b[2J\\x00" in text
    assert {c for c in text if unicodedata.category(c).startswith("C")} == {"\n"}


def test_the_summary_tells_a_clean_run_from_one_that_judged_nothing():
    assert "sound: no findings" in shown(results())
    assert "sound: nothing was judged" in shown(results(tallies=[]))
    assert "partial" in shown(results(partial=True))


def test_the_baseline_comparison():
    fixed = Fixed(id="1", implementation="r-glm", check="se", headline="se was wrong")
    text = shown(results(known=[finding(reason="reported")], fixed=[fixed], baseline="b.json"))
    assert "glm reports convergence: reported" in text
    assert "fixed  r-glm: se was wrong" in text
    assert "r-glm: no new findings, 1 known" in text


def test_of_many_findings_some_are_given_in_full_and_all_are_named():
    text = shown(survey(200))
    assert 13 <= text.count("replay:") <= 40
    assert text.count("the grouped fit is wrong") == 200
