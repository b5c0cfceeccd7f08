import csv
import subprocess
import sys

import pytest


@pytest.mark.parametrize("words", [["--help"], ["check", "--help"], ["verify", "--oops"]])
def test_help_and_mistakes_load_no_numerical_library(words):
    command = [sys.executable, "-X", "importtime", "-m", "equivalence", *words]
    run = subprocess.run(command, capture_output=True, text=True)
    assert "Usage:" in run.stdout + run.stderr
    assert not {"numpy", "flint", "pydantic"} & set(run.stderr.split())


def test_list_names_every_builtin(project):
    status, output = project.run("list")
    assert status == 0
    assert {"statsmodels", "sklearn-sag", "glum", "r-glm", "spark"} <= set(output.split())


def test_the_survey_shows_the_lessons_and_exits_with_0_despite_findings(project, monkeypatch):
    monkeypatch.setenv("PATH", "")  # Leaves R out, for speed.
    status, output = project.run(
        "survey", "--no-corpus", "--examples", "0", "--case", "two-by-two.json"
    )
    assert status == 0, output
    results = project.read("reports/latest/results.json")
    assert results["findings"] or results["tallies"]
    assert "r-glm" in results["absent"]
    page = (project.folder / "reports/latest/index.html").read_text()
    for figure in ("1/64", "3/16", "16/675", "32/225", "11.66299", "0.216234"):
        assert figure in page


def test_the_export_holds_certified_answers_for_every_form(project):
    assert project.run("corpus", "export", "out")[0] == 0
    cases = {case["name"]: case for case in project.read("out/corpus.json")["cases"]}
    forms = cases["o-rings"]["forms"]
    assert cases["o-rings"]["coef"] == pytest.approx([11.66299, -0.216234], abs=1e-6)
    assert forms["grouped"]["loglik"] == pytest.approx(-14.837, abs=1e-3)
    assert forms["individual"]["loglik"] == pytest.approx(-27.380, abs=1e-3)
    with (project.folder / "out" / forms["weighted"]["rows"]).open() as rows:
        assert len(list(csv.DictReader(rows))) == 46
    with (project.folder / "out/answers.csv").open() as answers:
        assert {row["case"] for row in csv.DictReader(answers)} == cases.keys()
