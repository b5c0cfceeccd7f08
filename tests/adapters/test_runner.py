import os
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from equivalence.adapters import Runner, resolve
from equivalence.adapters.process import Process
from tests.adapters import unruly
from tests.adapters.support import ends
from tests.adapters.unruly import told_to

TARGET = resolve(unruly.fit)


@pytest.fixture(scope="module")
def runner():
    with Runner(pickle.loads(pickle.dumps(TARGET))) as runner:
        yield runner


@pytest.mark.parametrize(
    ("act", "ending", "words"),
    [
        ("segfault", "crash", "signal 11"),
        ("os._exit", "crash", "status 3\nIts last output:\nout of luck"),
        ("sys.exit", "crash", "sys.exit(0)"),
        ("raise", "exception", "ZeroDivisionError: division by zero"),
        ("interrupt", "exception", "KeyboardInterrupt: ?"),
        ("unsupported", "unsupported", "not offered"),
        ("None", "rubbish", "None, which is not a Fit"),
        ("dict", "rubbish", "which is not a Fit"),
        ("no coef", "rubbish", "coef is None"),
        ("strings", "rubbish", "coef is ['1', '2']"),
        ("ragged", "rubbish", "cov is"),
        ("complex", "rubbish", "se is"),
        ("many", "rubbish", "must be one number"),
        ("word", "rubbish", "must be a boolean"),
    ],
)
def test_a_failure_costs_one_problem(runner, act, ending, words):
    before, failure, after = runner.fit(told_to("count", act, "count"))
    assert (before.ending, failure.ending, after.ending) == ("answer", ending, "answer")
    assert words in failure.message
    assert (before.fit.coef[1] != after.fit.coef[1]) == (ending == "crash")


def test_a_hang_costs_one_problem_and_its_process_ends():
    with Runner(TARGET) as runner:
        [before] = runner.fit(told_to("spawn"))
        runner.timeout = 0.2
        [hang] = runner.fit(told_to("hang in C"))
        runner.timeout = 60
        [after] = runner.fit(told_to("count"))
    assert (hang.ending, hang.message, after.ending) == ("hang", "no answer in 0.2 s", "answer")
    assert all(ends(int(pid)) for pid in before.fit.coef)


def test_state_lasts_within_a_batch_and_between_batches(runner):
    outcomes = runner.fit(told_to("count", "count")) + runner.fit(told_to("count"))
    assert np.diff([outcome.fit.coef[0] for outcome in outcomes]).tolist() == [1, 1]


def test_the_standard_streams_are_not_the_channel(runner):
    outcomes = runner.fit(told_to("noisy", "noisy", "threads"))
    assert [outcome.fit.coef.tolist() for outcome in outcomes] == [[0, 0], [0, 0], [1]]


def test_warnings_and_changed_inputs_are_recorded(runner):
    [problem] = told_to("meddle")
    first, second, clean = runner.fit([problem, problem, *told_to("count")])
    assert first.changed == second.changed == ("X", "trials")
    assert first.warnings == second.warnings == ("RuntimeWarning: careful",)
    assert (clean.changed, clean.warnings) == ((), ())
    assert problem.trials.tolist() == [3, 4]


def test_fields_become_floats_in_the_shapes_returned(runner):
    fit = runner.fit(told_to("assorted"))[0].fit
    assert {array.dtype for array in (fit.coef, fit.se, fit.cov, fit.fitted)} == {np.dtype(float)}
    np.testing.assert_array_equal(fit.se, [0.5, np.nan])
    assert (fit.cov.tolist(), fit.fitted.shape) == ([[1, 2], [3, 4]], (2, 1))
    scalars = (fit.loglik, fit.df_resid, fit.converged, fit.separated, fit.aic)
    assert repr(scalars) == "(-1.5, 2.0, True, False, None)"


def test_an_output_that_raises_is_named_and_the_fit_is_kept(runner):
    [outcome] = runner.fit(told_to("one output"))
    assert (outcome.fit.coef.tolist(), outcome.fit.se) == ([1, 2], None)
    assert outcome.failed == {"se": "ZeroDivisionError: division by zero"}
    assert outcome.warnings == ()


def test_an_interrupt_ends_the_processes_and_leaves_no_stale_answer(monkeypatch):
    def interrupted(self, seconds):
        raise KeyboardInterrupt

    with Runner(TARGET) as runner:
        [spawned] = runner.fit(told_to("spawn"))
        with monkeypatch.context() as patch:
            patch.setattr(Process, "receive", interrupted)
            with pytest.raises(KeyboardInterrupt):
                runner.fit(told_to("raise", "hang"))
        assert all(ends(int(pid)) for pid in spawned.fit.coef)
        assert runner.fit(told_to("count"))[0].fit.coef[0] == 1


PARENT = """
from equivalence.adapters import Runner, resolve
from tests.adapters.unruly import fit, told_to

runner = Runner(resolve(fit), timeout=600)
print(*map(int, runner.fit(told_to("spawn"))[0].fit.coef), flush=True)
runner.fit(told_to("hang in C"))
"""


def test_nothing_outlives_a_killed_parent(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-c", PARENT],
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        env=os.environ | {"TMPDIR": str(tmp_path)},
    ) as parent:
        host, grandchild = map(int, parent.stdout.readline().split())
        parent.kill()
    assert ends(host)
    assert ends(grandchild)
    assert list(tmp_path.iterdir()) == []
