"""benchmarks/confirm.py confirms true findings, and only those."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from equivalence import Dataset
from equivalence.adapters import resolve
from equivalence.engine.single import examine

CONFIRM = Path(__file__).parents[2] / "benchmarks" / "confirm.py"
SATURATED = Dataset([[1, 0], [1, 1]], [1, 3], [3, 4])
SEPARATED = Dataset([[1, 0], [1, 1]], [1, 1], [2, 1])


@pytest.fixture(scope="module")
def results():
    """statsmodels' findings on two tables, by grade. 0.15.0 has the three that are used."""
    runs = [examine(resolve("statsmodels"), data, "logit") for data in (SATURATED, SEPARATED)]
    first, second = (json.loads(run.model_dump_json()) for run in runs)
    found = {one["grade"]: one for one in first["findings"] + second["findings"] if one["script"]}
    if set(found) != {"false alarm", "missed separation", "wrong"}:
        assert first["implementations"][0]["versions"] != {"statsmodels": "0.15.0"}
        pytest.skip("this release of statsmodels has other faults")
    return first | {"findings": found}


def confirm(results, findings, folder):
    (folder / "results.json").write_text(json.dumps(results | {"findings": findings}))
    # It would fail on any import of the package.
    (folder / "equivalence.py").write_text("raise ImportError")
    done = subprocess.run(
        [sys.executable, CONFIRM, folder / "results.json"],
        env={"PYTHONPATH": str(folder)},
        capture_output=True,
        text=True,
    )
    assert not done.stderr
    return done.returncode, done.stdout.splitlines()


def test_true_findings_are_confirmed(results, tmp_path):
    status, lines = confirm(results, list(results["findings"].values()), tmp_path)
    assert (status, lines[3:]) == (0, ["3 of 3 findings confirmed"])


def test_false_findings_are_not(results, tmp_path):
    def forged(grade, printed, **changes):
        script = {"language": "python", "text": f"print({printed!r})"}
        return results["findings"][grade] | {"script": script} | changes

    overlapping, separated = (
        results["findings"][grade]["case"] for grade in ("false alarm", "missed separation")
    )
    count = {"quantity": "df_resid", "case": overlapping, "form": "weighted", "index": []}
    count["answers"] = [{"form": "weighted", "coef": [0, 0]}]
    forgeries = {
        "no direction separates": forged("missed separation", "converged: True", case=overlapping),
        "finds no maximum": forged("false alarm", "separated: True", case=separated),
        "reports no separation": forged("false alarm", "separated: False"),
        "close enough": forged("wrong", "converged: True\ndf_resid: 5\nright: 5", **count),
        "right value is 5": forged("wrong", "converged: True\ndf_resid: 5\nright: 6", **count),
    }
    status, lines = confirm(results, list(forgeries.values()), tmp_path)
    assert (status, lines.pop()) == (1, "0 of 5 findings confirmed")
    for reason, line in zip(forgeries, lines, strict=True):
        assert reason in line
