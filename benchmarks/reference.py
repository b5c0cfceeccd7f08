"""`certify` beside statsmodels, mpmath and detectseparation, and its growth with the table.

    python benchmarks/reference.py [--rscript PATH]

The Rscript must have detectseparation and jsonlite, as from
`micromamba create -n detect -c conda-forge r-base=4.3 r-detectseparation r-jsonlite`.
Times are medians of CPU time on one thread, with the contenders taking turns.
"""

import json
import statistics
import subprocess
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path

import click
import mpmath
import numpy as np
import statsmodels.api as sm
from threadpoolctl import threadpool_limits

from equivalence import Dataset, certify

LINKS = {
    "logit": sm.families.links.Logit,
    "probit": sm.families.links.Probit,
    "cloglog": sm.families.links.CLogLog,
}

DETECT = """
library(detectseparation)
table <- as.matrix(read.csv(commandArgs(TRUE)[1], header = FALSE))
time <- system.time(found <- detect_separation(table[, -1], table[, 1], family = binomial()))
cat(jsonlite::toJSON(list(seconds = sum(time[1:2]), separated = found$outcome), auto_unbox = TRUE))
"""


def table(rows, columns, trials=10, seed=0):
    random = np.random.default_rng(seed)
    X = np.column_stack([np.ones(rows), random.normal(size=(rows, columns - 1))])
    eta = X @ random.normal(size=columns) / np.sqrt(columns)
    return Dataset(X, random.binomial(trials, 1 / (1 + np.exp(-eta))), np.full(rows, trials))


def records_in_state(state):
    data = table(10_000, 20, trials=1)
    X, y = data.X.copy(), data.successes.copy()
    if state == "complete":
        y = X @ np.random.default_rng(1).normal(size=20) > 0
    if state == "quasi-complete":
        X[:, -1] = np.arange(len(X)) % 10 == 0
        y[X[:, -1] == 1] = 1
    return Dataset(X, y, data.trials)


def ours(data, link="logit"):
    reference = certify(data, link)
    return reference.coef, reference.se


def statsmodels(data, link="logit"):
    counts = np.column_stack([data.successes, data.failures])
    fit = sm.GLM(counts, data.X, family=sm.families.Binomial(LINKS[link]())).fit()
    return fit.params, fit.bse


def mpmath_newton(data):
    """From zero, until the step is lost in 40 digits, with mpmath's quick dot product."""
    with mpmath.workdps(40):
        X = [list(map(mpmath.mpf, row)) for row in data.X.tolist()]
        columns, size = list(zip(*X, strict=True)), data.X.shape[1]
        counts = list(zip(data.successes.tolist(), data.trials.tolist(), strict=True))
        coef, step = mpmath.zeros(size, 1), 1
        while mpmath.norm(step) > 1e-20:
            entries, information = list(coef), mpmath.zeros(size)
            chances = [1 / (1 + mpmath.exp(-mpmath.fdot(row, entries))) for row in X]
            residuals = [r - n * p for (r, n), p in zip(counts, chances, strict=True)]
            weights = [n * p * (1 - p) for (_, n), p in zip(counts, chances, strict=True)]
            for j, column in enumerate(columns):
                weighted = [x * w for x, w in zip(column, weights, strict=True)]
                for k in range(j + 1):
                    information[j, k] = information[k, j] = mpmath.fdot(weighted, columns[k])
            step = mpmath.lu_solve(information, [mpmath.fdot(x, residuals) for x in columns])
            coef += step
        return [float(entry) for entry in coef]


def detectseparation(rscript, data):
    with tempfile.TemporaryDirectory() as folder:
        script, rows = Path(folder, "detect.R"), Path(folder, "rows.csv")
        script.write_text(DETECT)
        np.savetxt(rows, np.column_stack([data.successes, data.X]), delimiter=",", fmt="%.17g")
        return json.loads(subprocess.check_output([rscript, script, rows]))


def race(rounds, *contenders):
    """The median milliseconds of each, after a round that is not counted."""
    times = [[] for _ in contenders]
    for _ in range(rounds + 1):
        for run, seen in zip(contenders, times, strict=True):
            start = time.process_time()
            run()
            seen.append(1000 * (time.process_time() - start))
    return [statistics.median(seen[1:]) for seen in times]


def peak_megabytes(run):
    tracemalloc.start()
    run()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def show(work, peer, theirs, mine, unit="ms"):
    print(f"| {work} | {peer} | {theirs:,.2f} {unit} | {mine:,.2f} {unit} | {mine / theirs:.3g} |")


@click.command(help=__doc__)
@click.option(
    "--rscript", help="An Rscript that has detectseparation. Without one, it is left out."
)
def main(rscript):
    print("| work | peer | peer's cost | ours, with proof | ours / peer |")
    print("| --- " * 5 + "|")
    for link in LINKS:
        for rows, columns, rounds in (12, 3, 300), (1000, 10, 100), (20_000, 20, 9):
            data = table(rows, columns)
            np.testing.assert_allclose(statsmodels(data, link), ours(data, link), atol=1e-4)
            times = race(rounds, partial(statsmodels, data, link), partial(ours, data, link))
            show(f"{link} fit, {rows:,}×{columns}", "statsmodels", *times)

    data = table(1000, 10)
    np.testing.assert_allclose(mpmath_newton(data), ours(data)[0], rtol=1e-14)
    (theirs,), (mine,) = race(3, partial(mpmath_newton, data)), race(100, partial(ours, data))
    show("logit fit, 1,000×10", "mpmath, 40 digits", theirs, mine)

    for state in ("finite", "quasi-complete", "complete") if rscript else ():
        data = records_in_state(state)
        peer = detectseparation(rscript, data)
        assert certify(data).existence == state
        assert peer["separated"] == (state != "finite")
        times = race(5, partial(certify, data), partial(ours, data))
        for work, mine in zip(("verdict", "verdict and all limits"), times, strict=True):
            show(f"{work}, 10,000×20, {state}", "detectseparation", peer["seconds"] * 1000, mine)

    data = table(200_000, 20)
    sizes = [partial(ours, data.take(np.arange(20_000))), partial(ours, data)]
    show("time, 200,000×20", "ours at 20,000×20", *race(7, *sizes))
    show("memory, 200,000×20", "ours at 20,000×20", *map(peak_megabytes, sizes), "MB")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
