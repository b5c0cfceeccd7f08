"""What the tests of the adapters share."""

import subprocess
import time

import numpy as np

from equivalence import Dataset, Problem


def line(x, trials, successes):
    """An intercept and one covariate."""
    return Dataset([[1, value] for value in x], successes, trials)


def problem_of(data, form="grouped", link="logit", probe=0.25, tight=False):
    return Problem.of(data.in_form(form), form, link, np.full(data.X.shape[1], probe), tight=tight)


def numbered(number):
    """An easy problem whose probe tells a test's implementation what to do."""
    return problem_of(line([0, 1], [3, 4], [1, 3]), probe=number)


def ends(pid):
    """Whether the process ends soon. An orphan that nobody has reaped yet has ended."""
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
        if state.strip()[:1] in (b"", b"Z"):
            return True
        time.sleep(0.02)
    return False
