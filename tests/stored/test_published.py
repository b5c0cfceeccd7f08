"""What is published under reports/ opens, and covers every built-in implementation."""

from pathlib import Path

import pytest

from equivalence.adapters import builtins
from equivalence.model import files
from equivalence.model.baseline import Baseline
from equivalence.model.results import Results

REPORTS = Path(__file__).parents[2] / "reports"
NAMES = [builtin.name for builtin in builtins() if "registered by" not in builtin.about]


@pytest.mark.parametrize("name", NAMES)
def test_each_has_a_baseline(name):
    baseline = files.load(REPORTS / "baselines" / f"{name}.json", Baseline)
    assert baseline.implementations[name].cases


def test_the_survey_is_whole_and_its_replay_commands_have_their_cases():
    results = files.load(REPORTS / "survey/results.json", Results)
    assert [each.name for each in results.implementations] == NAMES
    assert all((REPORTS.parent / found.replay.split()[2]).is_file() for found in results.findings)
    assert (REPORTS / "survey/index.html").stat().st_size < 3_000_000
