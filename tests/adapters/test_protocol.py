import re
import shlex
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from equivalence import Dataset, EquivalenceError, certify
from equivalence.adapters import Runner, builtins, command, smoke
from tests.adapters.support import ends, line, numbered, problem_of

HELLO = '{"protocol": 1, "forms": "grouped", "loglik": {"grouped": "kernel"}}'
PROGRAM = """
import json, os, sys, time
print("starting", "[1]", '{"level": "info"}', sys.argv[1], sep="\\n", flush=True)
for line in sys.stdin:
    problem = json.loads(line)
    act = sys.argv[2 + int(problem["probe"][0])]
    if act == "hang":
        time.sleep(600)
    if act == "exit":
        sys.exit("I give up")
    for name in ("id", "offset"):
        act = act.replace(name.upper(), json.dumps(problem[name]))
    print(act.replace("PROCESS", str(os.getpid())), flush=True)
"""
GOOD = '{"id": ID, "fit": {"coef": [PROCESS, 0]}}'
FAILURES = {
    "exit": ("crash", "(?s)program exited with status 1.*I give up"),
    '{"id": ID, "error": "singular"}': ("exception", "^Error: singular$"),
    '{"id": ID, "unsupported": "no"}': ("unsupported", "^no$"),
    '{"fit": {"coef": [0, 0]}}': ("rubbish", "does not repeat the problem's id"),
    '{"id": ID, "coef": [0, 0]}': ("rubbish", 'is not {"id": N, "fit"'),
    '{"id": ID, "fit": {"coef": null}}': ("rubbish", "coef is None"),
    '{"id": ID, "fit": {"coef": ["a"]}}': ("rubbish", "must be numbers"),
    '{"id": ID, "fit": {"coef": [0], "logLik": 1}}': ("rubbish", "did you mean loglik"),
}


def runner_of(*answers, hello=HELLO):
    return Runner(command(shlex.join([sys.executable, "-S", "-c", PROGRAM, hello, *answers])))


def test_each_failure_costs_one_problem():
    with runner_of(*FAILURES, GOOD) as runner:
        *failures, good = runner.fit([numbered(n) for n in range(len(FAILURES) + 1)])
        assert runner.declaration.conventions["grouped"].loglik == "kernel"
    for outcome, (ending, words) in zip(failures, FAILURES.values(), strict=True):
        assert outcome.ending == ending
        assert re.search(words, outcome.message)
    assert ends(int(good.fit.coef[0]))


def test_a_program_that_hangs_is_ended():
    with runner_of(GOOD, "hang") as runner:
        [good] = runner.fit([numbered(0)])
        runner.timeout = 0.2
        assert runner.fit([numbered(1)])[0].ending == "hang"
        assert ends(int(good.fit.coef[0]))


def test_floats_arrive_bit_for_bit_through_noise():
    awkward = np.array([0.1, 1 / 3, 5e-324, -0.0, 1.7976931348623157e308, 2.0**53 - 1])
    answer = (
        'noise\n{"id": 0, "fit": {}}\nno {"newline {"id": ID, "warnings": "odd", "failed": {"cov": '
        '"no"}, "fit": {"coef": OFFSET, "se": ["NaN", null, "-Infinity", "Inf", -0], "aic": null}}'
    )
    with runner_of(answer) as runner:
        [outcome] = runner.fit([replace(numbered(0), offset=awkward)])
    assert outcome.fit.coef.tobytes() == awkward.tobytes()
    assert repr(outcome.fit.se.tolist()) == "[nan, nan, -inf, inf, -0.0]"
    assert outcome.fit.aic is None
    assert (outcome.warnings, outcome.failed) == (("LibraryWarning: odd",), {"cov": "Error: no"})


@pytest.mark.parametrize(
    ("hello", "words"),
    [
        ('{"protocol": 2, "forms": ["grouped"]}', "declares protocol 2"),
        ('{"forms": ["grouped"]}', "declares protocol null"),
        ('{"protocol": [1], "forms": ["grouped"]}', r"declares protocol \[1"),
        ('{\n  "protocol": 1,\n  "forms": ["grouped"]\n}', "several lines"),
        ('{"protocol": 1, "forms": ["groups"]}', "unknown form"),
        ('{"error": "no licence"}', "no licence"),
    ],
)
def test_a_bad_declaration_is_explained(hello, words):
    with runner_of(hello=hello) as runner, pytest.raises(EquivalenceError, match=words):
        smoke(runner)


def test_a_program_that_dies_at_once_is_quoted():
    target = command(shlex.join([sys.executable, "-S", "-c", "import absent"]))
    with Runner(target) as runner, pytest.raises(EquivalenceError, match=r"(?s)before.*'absent'"):
        smoke(runner)


def test_the_manuals_r_adapter_fits(need, tmp_path):
    need(next(one for one in builtins() if one.name == "r-glm").available, "needs R and jsonlite")
    page = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
    (tmp_path / "adapter.R").write_text(re.search(r"(?s)```r\n(.*?)```", page)[1])
    data, alone = line([0, 0.1, 2], [5, 6, 7], [1, 3, 5]), Dataset([[1]], [1], [3])
    with Runner(command(shlex.join([shutil.which("Rscript"), f"{tmp_path}/adapter.R"]))) as runner:
        assert smoke(runner) == []
        for table in (data, alone):
            [outcome] = runner.fit([problem_of(table)])
            np.testing.assert_allclose(outcome.fit.coef, certify(table).coef, rtol=1e-6)
            assert outcome.fit.loglik == pytest.approx(certify(table).loglik)
