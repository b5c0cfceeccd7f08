"""A standalone script gets from the library exactly what the adapter gets."""

import re
import subprocess
import sys

import numpy as np
import pytest

from equivalence import Dataset, Problem
from equivalence.adapters import standalone
from equivalence.adapters.catalogue import ours
from tests.adapters.support import line, problem_of

X = np.array([[1, -0.0, 0.1], [1, 1 / 3, -2], [1, 1, 1e-9], [1, 2.5, 0.7], [1, 0.1 + 0.2, 1]])
SUCCESSES, TRIALS, OFFSET = [2, 3, 3, 5, 1], [7, 8, 6, 7, 4], [0.1, -0.2, 1 / 7, 0, 0.5]
PYTHON = [one.name for one in ours() if not one.name.startswith(("r-", "spark"))]
R = [one.name for one in ours() if one.name.startswith("r-")]


def questions(runner):
    """Every field in the first form, then every other form, link and kind of design."""
    declared = runner.declaration
    data = Dataset(X, SUCCESSES, TRIALS)
    first = problem_of(data, declared.forms[0])
    fields = vars(runner.fit([first])[0].fit)
    yield from ((first, field) for field in fields if fields[field] is not None)
    yield from ((problem_of(data, form), "coef") for form in declared.forms[1:])
    for design, link in zip((X, X[:, 1:], X[:, :1]), (declared.links * 3)[-3:], strict=True):
        data = Dataset(design, SUCCESSES, TRIALS, OFFSET if declared.offset else None)
        yield problem_of(data, declared.forms[-1], link), "fitted"


def script_and_value(runner, problem, field):
    value = np.asarray(getattr(runner.fit([problem])[0].fit, field))
    index = [size - 1 for size in value.shape]
    script = standalone(runner.target.name, problem, field, index, 1.25, "it is wrong")
    assert "equivalence" not in script.text
    return script.text, float(value[tuple(index)])


def printed(output, field):
    text = re.search(rf"^{field}(?:\[.*\])?: (\S+)", output, re.MULTILINE)[1]
    return float({"true": 1, "false": 0}.get(text.lower(), text))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", PYTHON)
def test_python_scripts_agree_with_their_adapter(library, name, capsys):
    for problem, field in questions(library(name)):
        text, value = script_and_value(library(name), problem, field)
        exec(text, {})
        output = capsys.readouterr().out
        assert printed(output, field) == pytest.approx(value, rel=1e-12)
        assert printed(output, "right") == 1.25


@pytest.mark.parametrize("name", R)
def test_r_scripts_agree_with_their_adapter(library, name, tmp_path):
    asked = list(questions(library(name)))
    texts, values = zip(*(script_and_value(library(name), *one) for one in asked), strict=True)
    (tmp_path / "all.R").write_text("rm(list = ls()); cat('NEXT\\n')\n".join(texts))
    outputs = subprocess.check_output(["Rscript", tmp_path / "all.R"], text=True).split("NEXT")
    for (_, field), output, value in zip(asked, outputs, values, strict=True):
        assert printed(output, field) == pytest.approx(value, rel=1e-12)


def test_a_spark_script_agrees_with_its_adapter(library, tmp_path):
    problem = problem_of(Dataset(X, SUCCESSES, TRIALS, OFFSET), "proportion", "probit")
    text, value = script_and_value(library("spark"), problem, "se")
    output = subprocess.check_output([sys.executable, "-c", text], text=True, cwd=tmp_path)
    assert printed(output, "se") == pytest.approx(value, rel=1e-12)


@pytest.mark.parametrize("shuffled", [False, True])
def test_records_are_rebuilt_exactly_and_in_order(shuffled):
    rows = Dataset(X, SUCCESSES, np.multiply(TRIALS, 10), OFFSET).individual()
    rows = rows.take(np.random.default_rng(0).permutation(len(rows))) if shuffled else rows
    problem = Problem.of(rows, "individual", "logit", [0, 0, 0])
    text = standalone("statsmodels", problem, "coef", [0], 0.0, "").text
    exec(text, names := {})
    for name in ("X", "y", "offset"):
        assert names[name].tobytes() == getattr(problem, name).tobytes()
    assert len(text) < (2500 if shuffled else 1200)


def test_r_reads_every_number_exactly(library, tmp_path):
    library("r-glm")
    rng = np.random.default_rng(0)
    short = [float(f"{x:.{rng.integers(1, 16)}g}") for x in rng.normal(size=20_000)]
    x = [*short, *(rng.normal(size=500) * 10.0 ** rng.integers(-300, 300, 500)), 2.0**53, -0.0]
    problem = problem_of(line(x, [1] * len(x), [0] * len(x)), "individual")
    data = standalone("r-glm", problem, "coef", [0], 0.0, "").text.partition("\nmodel <-")[0]
    (tmp_path / "data.R").write_text(data + '\nwriteBin(rows$x1, "x")\n')
    subprocess.run(["Rscript", "-e", 'source("data.R")'], cwd=tmp_path, check=True)
    assert (tmp_path / "x").read_bytes() == np.array(x).tobytes()


def test_a_headline_stays_a_comment():
    problem = problem_of(line([0, 1, 2], [3, 3, 3], [1, 2, 2]))
    text = standalone("statsmodels", problem, None, [], None, "coding: x\rraise\n\0\x1b").text
    exec(compile(text.encode(), "script", "exec"), names := {})
    assert names["result"].converged


def test_only_a_built_in_has_a_script():
    assert standalone("mine.py:fit", problem_of(line([0], [2], [1])), "coef", [0], 0.0, "") is None
