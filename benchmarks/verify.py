"""`verify` beside glum, statsmodels and duckreg, from a file of records to the answer.

    python benchmarks/verify.py [--records N] [--rounds N] [--large]

It needs glum, duckreg and `duckdb<2` (duckreg's ibis 12 fails on DuckDB 2). The model has 4
covariates, 16 terms and 4,500 groups. Times are medians, with the contenders taking turns, and each
peer's slope is checked against the certified one.
--large adds the growth of time and memory to ten times the records.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import duckdb
import ibis
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from duckreg.estimators import DuckLogisticRegression
from glum import GeneralizedLinearRegressor
from statsmodels.genmod.families import Binomial

from equivalence import verify

FORMULA = "y ~ age + sex + arm + site"
AGES, ARMS, SITES = 45, 5, 10

GLUM_SCRIPT = """
import sys, glum, pandas
data = pandas.read_parquet(sys.argv[1], read_dictionary=["sex", "arm", "site"])
model = glum.GeneralizedLinearRegressor(family="binomial", alpha=0, drop_first=True)
print(model.fit(data.drop(columns="y"), data.y).coef_)
"""
# A child's peak memory starts from its parent's, so a small process stands between.
PEAK_SCRIPT = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def write_records(path, records):
    with duckdb.connect(config={"threads": 1}) as engine:
        engine.execute("SET enable_progress_bar = false")
        engine.execute("SELECT setseed(0.5)")
        engine.execute(
            f"""COPY (
                SELECT (random() < 1 / (1 + exp(2 - age / 40 - s / 3 + a / 9 - t / 20)))::INT y,
                    age, ['F', 'M'][s + 1] sex, 'arm' || a arm, 'site' || t site
                FROM (
                    SELECT 20 + floor(random() * {AGES})::INT age, floor(random() * 2)::INT s,
                        floor(random() * {ARMS})::INT a, floor(random() * {SITES})::INT t
                    FROM range({records}))
            ) TO '{path}'"""
        )
    return path


def read(path):
    if path.suffix == ".csv":
        kinds = dict.fromkeys(["sex", "arm", "site"], "category")
        return pd.read_csv(path, engine="pyarrow", dtype=kinds)
    return pd.read_parquet(path, read_dictionary=["sex", "arm", "site"])


def ours(path):
    return verify(path, FORMULA).coef["age"]


def glum(path):
    data = read(path)
    model = GeneralizedLinearRegressor(family="binomial", alpha=0, drop_first=True)
    return model.fit(data.drop(columns="y"), data.y).coef_[0]


def statsmodels(path):
    return smf.glm(FORMULA, read(path), family=Binomial()).fit().params["age"]


def duckreg(path):
    """It takes numbers only, so a view over the file makes the dummies."""
    dummies = {"male": "sex = 'M'"}
    dummies |= {f"arm{level}": f"arm = 'arm{level}'" for level in range(1, ARMS)}
    dummies |= {f"site{level}": f"site = 'site{level}'" for level in range(1, SITES)}
    columns = ", ".join(f"({test})::INT {name}" for name, test in dummies.items())
    engine = ibis.duckdb.connect()
    engine.raw_sql(f"CREATE VIEW records AS SELECT y, age, {columns} FROM '{path}'")
    formula = f"y ~ age + {' + '.join(dummies)}"
    model = DuckLogisticRegression(None, "records", formula, 0, method="irls", connection=engine)
    model.fit()
    model.fit_vcov()
    return model.point_estimate[1]


def group_by(path):
    duckdb.sql(f"SELECT age, sex, arm, site, sum(y), count(*) FROM '{path}' GROUP BY ALL").df()


def command(path):
    return [Path(sys.executable).with_name("equivalence"), "verify", path, "--formula", FORMULA]


def run(words):
    subprocess.run(words, check=True, stdout=subprocess.DEVNULL)


def timed(contenders, rounds):
    """Each contender's median (wall, CPU) seconds, and its answer."""
    times, answers = {name: [] for name in contenders}, {}
    for _ in range(rounds):
        for name, work in contenders.items():
            wall, cpu = time.perf_counter(), sum(os.times()[:4])
            answers[name] = work()
            times[name].append((time.perf_counter() - wall, sum(os.times()[:4]) - cpu))
    medians = {
        n: np.array([*map(statistics.median, zip(*t, strict=True))]) for n, t in times.items()
    }
    return medians, answers


def show(title, times):
    print(f"{title:34}{'wall s':>8}{'CPU s':>8}{'× first: wall':>15}{'CPU':>7}")
    first = next(iter(times.values()))
    for name, (wall, cpu) in times.items():
        print(f"  {name:32}{wall:8.2f}{cpu:8.2f}{wall / first[0]:15.1f}{cpu / first[1]:7.1f}")


def in_process(path, records, rounds):
    tenth = write_records(path.with_stem("tenth"), records // 10)
    contenders = {"verify": ours, "duckreg": duckreg, "glum": glum, "bare GROUP BY": group_by}
    work = {name: lambda fit=fit: fit(path) for name, fit in contenders.items()}
    ours(path), duckreg(path)
    times, slopes = timed(work | {"statsmodels": lambda: statsmodels(tenth)}, rounds)
    times["statsmodels (a tenth, scaled)"] = 10 * times.pop("statsmodels")
    certified = slopes["verify"]
    np.testing.assert_allclose([slopes["duckreg"], slopes["glum"]], certified, rtol=1e-2)
    np.testing.assert_allclose(slopes["statsmodels"], ours(tenth), rtol=1e-6)
    show(f"{records:,} records, {path.suffix[1:]}", times)


def growth(small, records):
    large = write_records(small.with_stem("large"), 10 * records)
    for path, size in ((small, records), (large, 10 * records)):
        [(wall, cpu)] = timed({"verify": lambda path=path: ours(path)}, 1)[0].values()
        peak = subprocess.check_output([sys.executable, "-c", PEAK_SCRIPT, *command(path)])
        megabytes = int(peak) / (2**20 if sys.platform == "darwin" else 2**10)
        print(
            f"{size:>13,} records, {path.suffix[1:]}: {wall:.2f} s wall, {cpu:.2f} s CPU; "
            f"the command peaks at {megabytes:.0f} MB"
        )
    large.unlink()


@click.command(help=__doc__)
@click.option("--records", default=10_000_000)
@click.option("--rounds", default=3)
@click.option("--large", is_flag=True)
def main(records, rounds, large):
    with tempfile.TemporaryDirectory() as folder:
        paths = [write_records(Path(folder, f"all.{kind}"), records) for kind in ("parquet", "csv")]
        for path in paths:
            in_process(path, records, rounds)
        scripts = {
            "equivalence verify": lambda: run(command(paths[0])),
            "a glum script": lambda: run([sys.executable, "-c", GLUM_SCRIPT, paths[0]]),
        }
        show("whole command, parquet", timed(scripts, rounds)[0])
        for path in paths if large else ():
            growth(path, records)


if __name__ == "__main__":
    main()
