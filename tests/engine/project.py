"""A user's project in a scratch folder: one small adapter, with faults that can be switched on."""

import json
import subprocess
import sys
import textwrap

from equivalence import corpus
from equivalence.model import files

ADAPTER = """
import os, sys, time
import numpy as np
from equivalence import Fit, implementation


@implementation(forms=["grouped", "weighted"])
def fit(problem):
    X, r, n = problem.X, problem.successes, problem.trials
    coef, converged = np.zeros(X.shape[1]), False
    for _ in range(25):
        p = 1 / (1 + np.exp(-X @ coef))
        cov = np.linalg.inv(X.T * (n * p * (1 - p)) @ X)
        step = cov @ X.T @ (r - n * p)
        coef = coef + step
        if converged := bool(np.abs(X @ step).max() < 1e-9):
            break
    se, fitted = np.sqrt(np.diag(cov)), p
{fault}
    return Fit(coef, se=se, fitted=fitted, converged=converged)
"""
CASES = ("dose-response", "unsorted-rows", "no-intercept", "two-by-two")


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.plant("")
        for case in corpus.cases():
            if case.name in CASES:
                files.save(folder / f"{case.name}.json", case)
        self.configure()

    def configure(self, more=""):
        """Four cases stand in for the corpus, to keep the tests quick."""
        cases = json.dumps([f"{name}.json" for name in CASES])
        table = f"[tool.equivalence]\ncorpus = false\nexamples = 0\njobs = 1\ncases = {cases}\n"
        (self.folder / "pyproject.toml").write_text(table + more)

    def plant(self, *faults):
        fault = textwrap.indent("\n".join(faults), "    ")
        (self.folder / "adapter.py").write_text(ADAPTER.replace("{fault}", fault))

    def start(self, module, *words):
        return subprocess.Popen(
            [sys.executable, "-B", "-m", module, *words],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def run(self, *words, module="equivalence"):
        process = self.start(module, *words)
        output, _ = process.communicate(timeout=280)
        return process.returncode, output

    def check(self, *words):
        status, output = self.run("check", "adapter.py:fit", *words)
        assert status in (0, 1), output
        return status, self.read("reports/latest/results.json")

    def pytest(self, *words):
        return self.run(*words, module="pytest")

    def read(self, name):
        return json.loads((self.folder / name).read_text())
