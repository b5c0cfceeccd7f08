import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from equivalence import DataError
from equivalence.cli.convert import expand, group
from equivalence.cli.verify import verify
from equivalence.model.files import load
from equivalence.model.results import Results
from equivalence.report import page

SEVEN = "y,x\n1,0\n0,0\n0,0\n1,1\n1,1\n0,1\n1,1\n"
MODEL = ["data.csv", "--formula", "y ~ x"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("data.csv").write_text(SEVEN)


def run(command, *arguments):
    return CliRunner().invoke(command, arguments, catch_exceptions=False)


def strict_json(name):
    return json.loads(Path(name).read_text(), parse_constant=pytest.fail)


def test_the_terminal_the_json_and_the_page_give_the_fit():
    result = run(verify, *MODEL, "--json", "out.json", "--out", "report")
    html = Path("report/index.html").read_text()
    assert result.exit_code == 0
    for text in (result.output, html):
        assert all(part in text for part in ("1.791759", "log C = 2.48490665", "independent"))
    saved = strict_json("out.json")
    assert (saved["records"], saved["groups"], saved["aliased"]) == (7, 2, [])
    assert page.render(load(Path("report/results.json"), Results)) == html


def test_separation_and_overflowing_odds_are_strict_json():
    Path("data.csv").write_text(
        "y,x,z\n" + SEVEN[4:].replace("1\n", "1e-9\n").replace("\n", ",0\n") + "1,0,1\n"
    )
    result = run(verify, "data.csv", "--formula", "y ~ x + z", "--json", "out.json", "--out", "r")
    saved = strict_json("out.json")
    assert (result.exit_code, saved["infinite"]) == (0, {"z": "+inf"})
    assert (saved["odds_ratio"]["x"], saved["separation"]["rows"]) == ("Infinity", [8])


def test_labels_stay_text():
    label = "<b>[bold]\x1b[31m"
    Path("data.csv").write_text(SEVEN.replace(",1", f",{label}").replace(",0", ",a"))
    result = run(verify, *MODEL, "--out", "report")
    assert r"<b>[bold]\x1b[31m" in result.output
    assert r"&lt;b&gt;[bold]\x1b[31m" in Path("report/index.html").read_text()


@pytest.mark.parametrize(
    ("option", "text", "status", "words"),
    [
        ("--audit", "x,y,n\n0,1,3\n1,3,4\n", 0, "Every group has"),
        ("--audit", "x,y,failures\n0,1,3\n1,3,4\n", 1, "Totals given as failures"),
        ("--coefficients", "term,estimate\nx,1.792\n", 0, "Every number is right"),
        ("--coefficients", "term,estimate\nx,1.7\n", 1, "Wrong: 1 of 1"),
    ],
)
def test_the_status_says_whether_the_judged_work_is_right(option, text, status, words):
    Path("theirs.csv").write_text(text)
    result = run(verify, *MODEL, option, "theirs.csv")
    assert (result.exit_code, words in result.output) == (status, True)


def test_no_output_replaces_an_input():
    Path("report").mkdir()
    Path("report/results.json").symlink_to("../data.csv")
    Path("theirs.csv").write_text("x,y,n\n")
    for outputs in (
        ["--json", "data.csv"],
        ["--out", "report"],
        ["--audit", "theirs.csv", "--json", "theirs.csv"],
    ):
        with pytest.raises(DataError, match="would overwrite the input"):
            run(verify, *MODEL, *outputs)
    assert Path("data.csv").read_text() == SEVEN


def test_the_command_that_group_prints_gives_the_same_fit():
    output = run(group, "data.csv", "--formula", "I(y == 1) ~ x", "--output", "g.csv").output
    assert Path("g.csv").read_text() == '"x","successes","trials"\n0,1,3\n1,3,4\n'
    assert "1.791759" in run(verify, *shlex.split(output.partition("equivalence verify")[2])).output
    run(expand, "g.csv", "--formula", "successes ~ x", "--trials", "trials", "--output", "e.csv")
    assert Path("e.csv").read_text().split()[1:] == ["0,1", "0,0", "0,0", *["1,1"] * 3, "1,0"]


def test_verify_loads_no_library_that_it_does_not_need():
    script = f"""
import sys
from equivalence.cli.verify import verify
assert "numpy" not in sys.modules
verify.main({MODEL}, standalone_mode=False)
heavy = {{"statsmodels", "sympy", "hypothesis", "jinja2", "equivalence.engine", "scipy.stats"}}
print(sorted(heavy & sys.modules.keys()))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.endswith("[]\n")


def test_proportions_are_fitted_by_the_command_that_group_prints():
    said = run(group, *MODEL, "--form", "proportion", "--output", "shares.csv").output
    run(verify, *shlex.split(said.partition("equivalence verify")[2]), "--json", "out.json")
    assert strict_json("out.json")["odds_ratio"]["x"] == pytest.approx(6)
    for option in ("--trials", "--weights"):
        with pytest.raises(DataError, match=r"round\(p \* n\)"):
            run(verify, "shares.csv", "--formula", "y ~ x", option, "trials")
