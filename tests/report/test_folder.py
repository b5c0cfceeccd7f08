from xml.etree import ElementTree

import pytest

from equivalence import DataError, report
from equivalence.model.case import Case
from equivalence.model.files import load
from equivalence.model.results import Results
from tests.report.samples import TABLE, finding, hostile, results


def junit(saved, folder):
    report.write(saved, folder)
    return ElementTree.parse(folder / "junit.xml").getroot()


def test_the_results_and_every_case_are_saved(tmp_path):
    origin, worst, known = (Case(**TABLE.model_dump() | {"shuffle": seed}) for seed in range(3))
    saved = results(finding(origin=origin, worst=worst), known=[finding(case=known)])
    report.write(saved, tmp_path / "new" / "folder")
    assert load(tmp_path / "new/folder/results.json", Results) == saved
    for case in (TABLE, origin, worst, known):
        assert load(tmp_path / f"new/folder/cases/{case.id}.json", Case) == case


def test_other_files_and_earlier_cases_stay(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    report.write(results(finding()), tmp_path)
    report.write(results(), tmp_path)
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert load(tmp_path / "results.json", Results).findings == []
    assert {path.name for path in tmp_path.rglob("*")} == {
        *("notes.txt", "index.html", "results.json", "junit.xml", "cases", f"{TABLE.id}.json")
    }


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("index.html", "<h1>My site</h1>"),
        ("junit.xml", '<testsuites name="pytest tests"/>'),
        ("results.json", '{"accuracy": 0.9}'),
        ("results.json", '{"format": 2, "findings": [{"case": {"format": 1}}]}'),
    ],
)
def test_a_file_that_is_not_ours_is_never_replaced(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    with pytest.raises(DataError, match=f"would replace .*{name}"):
        report.write(results(), tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: content}


def test_a_folder_that_cannot_be_made_is_a_clear_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(DataError, match="cannot write the report"):
        report.claim(tmp_path / "file" / "report")


def test_junit_has_a_case_for_each_implementation_and_check(tmp_path):
    saved = results(finding(checks=["coef", "forms"]), known=[finding(check="se", checks=["se"])])
    root = junit(saved, tmp_path)
    cases = {(case.get("classname"), case.get("name")): case for case in root.iter("testcase")}
    assert len(cases) == int(root.get("tests")) == 2 * len(saved.contract)
    failed = {key for key, case in cases.items() if case.find("failure") is not None}
    assert failed == {("r-glm", "coef"), ("r-glm", "forms")}
    assert root.get("failures") == "2"
    assert cases["r-glm", "coef"].findtext("failure") == report.terminal.describe(saved.findings[0])
    assert "known: r-glm" in cases["r-glm", "se"].findtext("system-out")
    assert cases["sound", "aic"].find("skipped").get("message") == "40 unsupported"
    assert cases["sound", "coef"].find("skipped") is None


def test_junit_does_not_pass_a_run_that_stopped_early(tmp_path):
    assert junit(results(), tmp_path).get("errors") == "0"
    assert junit(results(partial=True), tmp_path).get("errors") == "1"


def test_junit_is_valid_whatever_the_text(tmp_path):
    failure = junit(hostile(), tmp_path).find(".//failure")
    assert "<script>alert(1)</script>" in failure.text
    assert "\\x1b[2J\\x00" in failure.get("message")
