"""Our own cost for a case, beside statsmodels fits of its grouped table.

Ours is the CPU time of this process while it draws, certifies and judges the cases of a search.
The library's fits happen in a child process. What it costs to talk to that is shown apart.

    python benchmarks/overhead.py [CASES_A_REGIME]
"""

import statistics
import sys
import time
import warnings
from contextlib import suppress
from functools import partial

import numpy as np
import statsmodels.api as sm

from equivalence.adapters import resolve
from equivalence.engine.search import search
from equivalence.engine.workshop import Workshop
from equivalence.strategies import REGIMES

LINKS = {"logit": "Logit", "probit": "Probit", "cloglog": "CLogLog"}


def statsmodels_seconds(case):
    """One fit with its standard errors, or None where it raises."""
    data = case.data
    family = sm.families.Binomial(getattr(sm.families.links, LINKS[case.link])())
    counts, start = np.column_stack([data.successes, data.failures]), time.process_time()
    with suppress(ValueError):
        _ = sm.GLM(counts, data.X, family, offset=data.offset).fit().bse
        return time.process_time() - start


class Timed(Workshop):
    """Keeps each case with our time on it, without and with the transport."""

    def __init__(self):
        super().__init__([resolve("statsmodels")], None, lambda ledger: None)
        self.timed, self.since, self.transport = [], time.process_time(), 0.0
        runner = self.library("statsmodels").runner
        runner.fit = partial(self.timed_fit, runner.fit)

    def timed_fit(self, fit, problems):
        start = time.process_time()
        outcomes = fit(problems)
        self.transport += time.process_time() - start
        return outcomes

    def examine(self, case, *arguments, **keywords):
        examinations = super().examine(case, *arguments, **keywords)
        ours = time.process_time() - self.since
        self.timed.append((ours - self.transport, ours, case))
        self.since, self.transport = time.process_time(), 0.0
        return examinations


def row(label, timings):
    ours, whole, theirs = (1000 * statistics.median(times) for times in zip(*timings, strict=True))
    ratios = f"{ours / theirs:.1f} | {whole / theirs:.1f}"
    print(f"| {label} | {len(timings)} | {ours:.2f} | {theirs:.2f} | {ratios} |")


def main(examples=70):
    warnings.simplefilter("ignore")
    workshop, everything = Timed(), []
    print("| regime | cases | ours, ms | one statsmodels fit, ms | ours in fits | with transport |")
    print("| --- | --- | --- | --- | --- | --- |")
    for regime in REGIMES:
        workshop.timed, workshop.since = [], time.process_time()
        search(workshop, ["statsmodels"], regime, int(examples), f"benchmark {regime}")
        # Each side runs a regime's cases in a loop of its own, so neither spoils the other's cache.
        times = [(*ours, statsmodels_seconds(case)) for *ours, case in workshop.timed]
        if times := [each for each in times if each[-1]]:
            row(regime, times)
        everything += times
    row("all (medians)", everything)
    workshop.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
