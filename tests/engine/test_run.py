"""Whole runs, as the command line makes them."""

import shlex
import signal
import time
from pathlib import Path

import pytest


def test_a_sound_implementation_is_clean_and_leaves_only_its_report(project):
    before = set(project.folder.iterdir())
    status, results = project.check("--examples", "3")
    assert (status, results["format"], results["findings"]) == (0, 1, [])
    assert set(project.folder.iterdir()) - before == {project.folder / "reports"}


def test_a_finding_is_shrunk_and_its_replay_follows_the_fault(project):
    project.plant("if n.max() > 5: se = se * 1.5")
    status, results = project.check()
    [finding] = results["findings"]
    assert (status, finding["check"], finding["grade"]) == (1, "se", "wrong")
    assert len(finding["case"]["X"]) == 2
    replay = shlex.split(finding["replay"])[1:]
    assert project.run(*replay)[0] == 1
    project.plant()
    assert project.run(*replay)[0] == 0


def test_the_search_spends_its_budget_on_every_regime(project):
    _, results = project.check("--examples", "40", "--jobs", "2")
    assert sum(results["regimes"].values()) == 40 + 4
    assert len(results["regimes"]) == 20


def test_fail_fast_stops_early_and_says_so(project):
    project.plant("se = se * 2")
    status, results = project.check("--examples", "5000", "--fail-fast")
    assert (status, results["partial"]) == (1, True)
    assert sum(results["regimes"].values()) < 1000


@pytest.mark.parametrize(
    ("misdeed", "symptom"),
    [("time.sleep(600)", "hang"), ("os.abort()", "crash"), ("return print('?')", "rubbish")],
)
def test_misbehaviour_costs_its_case_and_not_the_run(project, misdeed, symptom):
    only_one_table = "problem.form == 'grouped' and list(n) == [11, 8, 17, 9, 15]"
    project.plant(f"if {only_one_table}: {misdeed}", "if not problem.intercept: se = se * 2")
    _, results = project.check("--timeout", "2")
    found = {(finding["check"], finding["symptom"]) for finding in results["findings"]}
    assert (found, results["partial"]) == ({("answer", symptom), ("se", "off")}, False)


def test_leftover_state_is_one_finding_of_the_refit(project):
    project.plant("coef, se = fit.__dict__.setdefault(X.tobytes(), (coef, se))")
    _, results = project.check()
    [finding] = results["findings"]
    assert finding["check"] == "refit"
    assert project.run(*shlex.split(finding["replay"])[1:])[0] == 1


def test_ctrl_c_leaves_a_partial_report_and_no_process(project):
    project.plant("se = se * 2", "open(f'{os.getpid()}.pid', 'a').write('.')")
    run = project.start("equivalence", "check", "adapter.py:fit", "--examples", "100000")
    while run.poll() is None and sum(p.stat().st_size for p in project.folder.glob("*.pid")) < 300:
        time.sleep(0.1)
    run.send_signal(signal.SIGINT)
    run.communicate(timeout=60)
    results = project.read("reports/latest/results.json")
    assert (run.returncode, results["partial"]) == (130, True)
    assert "se" in {finding["check"] for finding in results["findings"]}
    assert not any(Path("/proc", file.stem).exists() for file in project.folder.glob("*.pid"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["check"], "name an implementation"),
        (["check", "statsmodel"], "did you mean statsmodels"),
        (["check", "two-by-two.json"], "--command"),
        (["check", "adapter.py::fit"], "must be file.py:function"),
        (["check", "adapter.py:missing"], "missing"),
        (["check", "adapter.py:fit", "--baseline", "absent.json"], "no baseline"),
        (["check", "adapter.py:fit", "--update-baseline"], "no baseline to update"),
        (["check", "adapter.py:fit", "--exmples", "3"], "--examples"),
        (["replay", "pyproject.toml", "adapter.py:fit"], "not a readable Case"),
    ],
)
def test_what_cannot_run_exits_with_2(project, words, cause):
    status, output = project.run(*words)
    assert status == 2
    assert cause in output
    assert "Traceback" not in output


def test_a_run_of_zero_checks_is_never_clean(project):
    (project.folder / "pyproject.toml").unlink()
    status, output = project.run("check", "adapter.py:fit", "--no-corpus", "--examples", "0")
    assert status == 2
    assert "no fit of adapter.py:fit was judged" in output


def test_a_mistyped_setting_is_named(project):
    project.configure("sede = 3")
    status, output = project.run("check", "adapter.py:fit")
    assert status == 2
    assert "[tool.equivalence]: sede" in output
