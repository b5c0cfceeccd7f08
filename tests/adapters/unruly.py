"""An implementation that misbehaves in the way that the probe names."""

import ctypes
import os
import resource
import subprocess
import sys
import time
import warnings

import numpy as np

from equivalence import Fit, Unsupported, implementation
from equivalence.adapters import optional
from tests.adapters.support import numbered

calls = []


def segfault(problem):
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    ctypes.string_at(0)


def last_words(problem):
    print("out of luck")
    os._exit(3)


def noisy(problem):
    print("x" * 300_000)
    ctypes.CDLL(None).puts(b"from C")
    ctypes.CDLL(None).fflush(None)
    return Fit([len(sys.stdin.read()), len(os.read(0, 10))])


def meddle(problem):
    problem.X[0, 1] = -0.0
    problem.trials[:] += 1
    for _ in range(3):
        warnings.warn("careful", RuntimeWarning, stacklevel=1)
    return Fit([0, 0])


def unsupported(problem):
    raise Unsupported("not offered")


def interrupt(problem):
    raise KeyboardInterrupt("\ud800")


def assorted(problem):
    import pandas as pd

    return Fit(
        pd.Series([1, 2]),
        se=np.ma.array([0.5, 9], mask=[False, True], dtype=np.float32),
        cov=pd.DataFrame([[1, 2], [3, 4]]),
        fitted=[[0.5], [0.25]],
        loglik=np.array([-1.5]),
        df_resid=np.int64(2),
        converged=np.True_,
        separated=0,
    )


def spawn(problem):
    return Fit([os.getpid(), subprocess.Popen(["sleep", "600"]).pid])


ACTS = {
    "count": lambda problem: Fit([len(calls), os.getpid()]),
    "hang": lambda problem: time.sleep(600),
    "hang in C": lambda problem: ctypes.PyDLL(None).sleep(600),
    "segfault": segfault,
    "os._exit": last_words,
    "sys.exit": lambda problem: sys.exit(0),
    "raise": lambda problem: 1 / 0,
    "interrupt": interrupt,
    "unsupported": unsupported,
    "None": lambda problem: None,
    "dict": lambda problem: {"coef": [0, 0]},
    "no coef": lambda problem: Fit(None),
    "strings": lambda problem: Fit(["1", "2"]),
    "ragged": lambda problem: Fit([0, 0], cov=[[1], [1, 2]]),
    "complex": lambda problem: Fit([0, 0], se=[1j, 1]),
    "many": lambda problem: Fit([0, 0], loglik=[1, 2]),
    "word": lambda problem: Fit([0, 0], converged="no"),
    "noisy": noisy,
    "meddle": meddle,
    "assorted": assorted,
    "one output": lambda problem: Fit([1, 2], se=optional("se", lambda: 1 / 0)),
    "threads": lambda problem: Fit([int(os.environ["OPENBLAS_NUM_THREADS"])]),
    "spawn": spawn,
}


def told_to(*acts):
    return [numbered(list(ACTS).index(act)) for act in acts]


@implementation(forms=["grouped"])
def fit(problem):
    calls.append(problem)
    return list(ACTS.values())[int(problem.probe[0])](problem)
