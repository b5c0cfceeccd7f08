import math

import pytest
from click.testing import CliRunner

from equivalence import DataError, report
from equivalence.cli import equivalence
from equivalence.model.case import Case
from equivalence.model.files import load
from equivalence.model.results import Results
from tests.report.samples import TABLE, declared, finding, hostile, results


def test_different_implementations_stand_side_by_side():
    first = results(finding(), names=["r-glm"])
    second = results(finding(implementation="glum"), names=["glum"], seed=8, partial=True)
    merged = report.merge([first, second])
    assert merged.findings == first.findings + second.findings
    assert merged.tallies == first.tallies + second.tallies
    assert merged.contract == first.contract
    assert (merged.partial, merged.seed) == (True, None)
    assert [(run.names, run.seed) for run in merged.runs] == [(["r-glm"], 7), (["glum"], 8)]


def test_runs_of_one_implementation_add_up_and_keep_all_their_evidence():
    same = finding(certified_coef=[math.nan, 1], occurrences=2)
    other = finding(case=Case(**TABLE.model_dump() | {"shuffle": 1}))
    merged = report.merge([results(same), results(same, other, seed=8)])
    assert [(each.case, each.occurrences) for each in merged.findings] == [
        (TABLE, 4),
        (other.case, 1),
    ]
    assert merged.tallies[0].grades == {"pass": 80}
    assert merged.regimes == {"ordinary": 60, "rare events": 24}


def test_two_releases_of_a_library_are_kept_apart():
    def release(version, *findings):
        return results(*findings, names=["r-glm"], implementations=[declared("r-glm", version)])

    merged = report.merge([release("1"), release("2", finding())])
    assert [each.name for each in merged.implementations] == ["r-glm (1)", "r-glm (2)"]
    assert [each.implementation for each in merged.findings] == ["r-glm (2)"]

    again = report.merge([merged, release("3"), release("4")])
    assert len({each.name for each in again.implementations}) == 4
    assert [run.names for run in again.runs] == [[each.name] for each in again.implementations]


def test_no_field_is_dropped():
    full = hostile().model_copy(update={"examples": 5, "seconds": 1.0, "listed": {"a": ["b"]}})
    merged = report.merge([results(corpus=False), full])
    assert [name for name, value in full if value and not getattr(merged, name)] == []


def test_the_same_run_counts_once_and_nothing_is_an_error():
    assert report.merge([results(finding())] * 2) == results(finding())
    with pytest.raises(DataError, match="no results"):
        report.merge([])


def test_the_command_renders_the_same_page_from_the_file_alone(tmp_path):
    report.write(results(finding()), tmp_path / "a")
    run = CliRunner().invoke(
        equivalence, ["report", f"{tmp_path}/a/results.json", f"--out={tmp_path}/b"]
    )
    assert run.exit_code == 0
    assert (tmp_path / "a/index.html").read_bytes() == (tmp_path / "b/index.html").read_bytes()


def test_the_command_merges_folders(tmp_path):
    for name in "ab":
        report.write(results(finding(implementation=name), names=[name]), tmp_path / name)
    CliRunner().invoke(
        equivalence, ["report", f"{tmp_path}/a", f"{tmp_path}/b", f"--out={tmp_path}/c"]
    )
    merged = load(tmp_path / "c/results.json", Results)
    assert [each.implementation for each in merged.findings] == ["a", "b"]


def test_the_command_leaves_a_truncated_file_as_it_was(tmp_path):
    (tmp_path / "results.json").write_text('{"format": 1, "ti')
    run = CliRunner().invoke(equivalence, ["report", str(tmp_path), f"--out={tmp_path}"])
    assert isinstance(run.exception, DataError)
    assert "cut short" in str(run.exception)
    assert (tmp_path / "results.json").read_text() == '{"format": 1, "ti'
