"""pytest gives the verdicts of the command line."""

import re
from xml.etree import ElementTree

import pytest

from equivalence.checks.contract import CLAUSES

FAULT = "if not problem.intercept: se = se * 2"
COUNT = "open('fits', 'a').write('.')"


def verdicts(results):
    return [(f["id"], f["case"], f["checks"]) for f in results["findings"]], results["tallies"]


def failed(junit):
    cases = ElementTree.parse(junit).iter("testcase")
    return {case.get("name") for case in cases if case.find("failure") is not None}


@pytest.mark.parametrize("spread", [(), ("-n", "2")], ids=["one process", "xdist"])
def test_the_same_verdicts_from_the_same_fits(project, spread):
    project.plant(FAULT, COUNT)
    _, expected = project.check()
    fits = (project.folder / "fits").stat().st_size

    options = "--equivalence=adapter.py:fit", "--equivalence-out", "out", "--junitxml=junit.xml"
    status, output = project.pytest(*options, *spread)
    assert status == 1, output
    assert verdicts(project.read("out/results.json")) == verdicts(expected)
    assert (project.folder / "fits").stat().st_size == 2 * fits
    assert failed(project.folder / "junit.xml") == {"se[adapter.py:fit]"}
    assert "equivalence replay out/cases/" in output


def test_one_line_in_a_module_and_a_baseline_from_pyproject(project):
    project.plant(FAULT)
    project.configure('baseline = "known.json"')
    (project.folder / "test_glm.py").write_text(
        "from adapter import fit\nfrom equivalence import suite\n"
        "test_fit = suite(fit)\ntest_other = suite('adapter:fit')\n"
    )
    status, output = project.pytest("--equivalence-update-baseline", "-n", "2")
    assert status == 0, output
    assert len(project.read("known.json")["implementations"]) == 2

    status, output = project.pytest("test_glm.py::test_fit")
    assert status == 0
    assert "known: adapter.py:fit: the standard error is wrong (no intercept)" in output

    project.plant(FAULT, "fitted = 1 - fitted")
    status, output = project.pytest("-k", "fitted and test_fit")
    assert status == 1
    replay = re.search(r"replay: equivalence (.*)", output)[1].split()
    assert project.run(*replay)[0] == 1


def test_junitxml_may_go_into_the_report_folder(project):
    options = "--equivalence=adapter.py:fit", "--equivalence-out=out", "--junitxml=out/junit.xml"
    for _ in range(2):
        status, output = project.pytest(*options)
        assert status == 0, output


def test_pyproject_can_name_the_implementation(project):
    project.configure('implementations = ["adapter.py:fit"]')
    _, output = project.pytest("--collect-only", "-q")
    ids = [f"equivalence::{check}[adapter.py:fit]" for check in CLAUSES]
    assert output.splitlines()[: len(ids)] == ids


def test_a_mistake_is_a_usage_error(project):
    status, output = project.pytest("--equivalence=nothing")
    assert status == pytest.ExitCode.USAGE_ERROR
    assert "unknown implementation" in output


def test_an_adapter_that_cannot_start_is_an_error(project):
    (project.folder / "adapter.py").write_text("import not_installed")
    status, output = project.pytest("--equivalence=adapter.py:fit", "-k", "coef")
    assert status == 1
    assert "not_installed" in output
    assert "1 error" in output


def test_unasked_it_loads_nothing_heavy(project):
    (project.folder / "test_idle.py").write_text(
        "import sys\n"
        "def test_idle():\n"
        "    assert 'equivalence.pytest_plugin' in sys.modules\n"
        "    heavy = {'numpy', 'scipy', 'sympy', 'statsmodels', 'hypothesis', 'pydantic'}\n"
        "    assert not heavy & sys.modules.keys()\n"
    )
    status, output = project.pytest()
    assert status == 0, output
