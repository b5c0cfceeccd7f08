"""The gate is green on what it knows and red on anything else."""

import json

import pytest

RECORD = ("--baseline", "known.json", "--update-baseline")
GATE = ("--baseline", "known.json")
SOME_SE = "if len(coef) == 4: se = se * 1.02"


@pytest.fixture
def recorded(project):
    project.plant(SOME_SE)
    status, results = project.check(*RECORD)
    assert (status, results["findings"], len(results["known"])) == (0, [], 1)
    return project


def entries(project):
    return project.read("known.json")["implementations"]["adapter.py:fit"]["findings"]


def test_known_findings_pass_and_an_update_keeps_the_file(recorded):
    baseline = recorded.read("known.json")
    baseline["implementations"]["adapter.py:fit"]["findings"][0]["reason"] = "being mended"
    baseline["implementations"]["another"] = {"versions": {}, "findings": [], "cases": ["x"]}
    (recorded.folder / "known.json").write_text(json.dumps(baseline))

    status, output = recorded.run("check", "adapter:fit", *GATE, "--seed", "7")
    assert status == 0
    assert "being mended" in output
    recorded.check(*RECORD)
    assert recorded.read("known.json") == baseline


@pytest.mark.parametrize(
    ("faults", "quantity", "reason"),
    [
        ((SOME_SE, "fitted = fitted * 0.999"), "fitted", ""),
        ((SOME_SE, "if not problem.intercept: se = se * 1.02"), "se", "new:"),
        ((SOME_SE.replace("1.02", "1.2"),), "se", "worse"),
    ],
    ids=["another quantity", "the same quantity elsewhere", "worse"],
)
def test_an_entry_excuses_nothing_else(recorded, faults, quantity, reason):
    recorded.plant(*faults)
    status, results = recorded.check(*GATE)
    [finding] = results["findings"]
    assert (status, finding["quantity"], results["fixed"]) == (1, quantity, [])
    assert finding["reason"].startswith(reason)


def test_a_fixed_fault_is_reported_and_then_dropped(recorded):
    [entry] = entries(recorded)
    recorded.plant()
    status, results = recorded.check(*GATE)
    assert (status, [fixed["id"] for fixed in results["fixed"]]) == (0, [entry["id"]])
    recorded.check(*RECORD)
    assert entries(recorded) == []


def test_what_a_search_finds_can_be_adopted(project):
    project.plant("if n.max() > 1000: fitted = fitted * 0.9")
    project.check(*RECORD)
    assert entries(project) == []
    assert project.check(*GATE, "--examples", "60")[0] == 1
    project.check(*RECORD, "--examples", "60")
    status, results = project.check(*GATE)
    assert status == 0
    assert "fitted" in {finding["quantity"] for finding in results["known"]}


@pytest.mark.parametrize("text", ['{"format": 1, "impl', '{"format": 2, "implementations": {}}'])
def test_a_bad_baseline_is_left_as_it_was(project, text):
    (project.folder / "known.json").write_text(text)
    status, output = project.run("check", "adapter.py:fit", *RECORD)
    assert (status, (project.folder / "known.json").read_text()) == (2, text)
    assert "known.json" in output


def test_diff_tells_new_worse_better_and_fixed(project):
    for name, faults in {"a": [SOME_SE], "b": ["se = se * 1.5", "fitted = 1 - fitted"]}.items():
        project.plant(*faults)
        project.run("check", "adapter.py:fit", "--out", name)
    status, output = project.run("diff", "a", "b/results.json")
    assert (status, output.splitlines()[-1]) == (1, "1 new, 1 worse")
    status, output = project.run("diff", "b", "a")
    assert (status, output.splitlines()[-1]) == (0, "1 better, 1 fixed")
