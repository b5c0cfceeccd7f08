"""What the checks find, and how soon. Run it from the root of the checkout.

python benchmarks/detection.py planted       # seconds to the first finding of each planted fault
python benchmarks/detection.py sound 20000   # findings on the two sound fitters
python benchmarks/detection.py search 10     # real faults found by search alone, on ten seeds
"""

import statistics
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from equivalence.adapters import resolve
from equivalence.engine.run import Run
from equivalence.engine.settings import Settings

SMALL = 6
REAL = {
    "false alarm on an exact fit": ("statsmodels", "grouped", "separated", "reported", None),
    "IRLS diverges": ("statsmodels", "grouped", "coef", "diverged", None),
    "missed separation": ("statsmodels", "individual", "separated", "silent", None),
    "error on 0 of 0": ("statsmodels", "grouped", None, "ValueError", "zero-weight rows"),
    "NaN Hessian": ("statsmodels", "weighted", "hessian", "not finite", "zero-weight rows"),
    "NaN loglik (0.14.6)": ("statsmodels", "individual", "loglik", "not finite", None),
    "NaN fit": ("statsmodels-newton", "grouped", "coef", "not finite", "extreme probabilities"),
    "sag goes astray": ("sklearn-sag", "weighted", "coef", "", None),
    "lbfgs stops early": ("sklearn", "weighted", "coef", "off", None),
    "glum stops early": ("glum", "weighted", "coef", "off", None),
    "glm diverges": ("r-glm", "grouped", "coef", "diverged", None),
    "wrong logLik": ("r-speedglm", "grouped", "loglik", "off", None),
}


def run(names, **settings):
    return Run([resolve(name) for name in names], Settings(**settings)).execute()


def planted():
    from tests.fitters.planted import PLANTED

    print("| planted fault | first finding | seconds, start to shrunk |\n| --- | --- | --- |")
    seconds = []
    for name, fault in PLANTED.items():
        results = run([fault.implementation], fail_fast=True)
        seconds += [results.seconds] * bool(results.findings)
        checks = ", ".join(dict.fromkeys(finding.check for finding in results.findings))
        print(f"| {name} | {checks or 'NONE'} | {results.seconds:.1f} |", flush=True)
    print(f"caught {len(seconds)} of {len(PLANTED)}", end="; ")
    print(f"median {statistics.median(seconds):.1f} s, slowest {max(seconds):.1f} s")


def sound(examples=20_000, seed=1):
    from tests.fitters.sound import SOUND

    results = run(SOUND.values(), examples=examples, seed=seed)
    for finding in results.findings:
        print(finding.model_dump_json())
    print(f"{sum(results.regimes.values())} cases each, {len(results.findings)} findings")
    print(results.unjudged)


def search(seeds=10, *only):
    names = only or dict.fromkeys(name for name, *_ in REAL.values())
    hits = Counter()
    for seed in range(101, 101 + int(seeds)):
        findings = run(names, corpus=False, seed=seed).findings
        found = [fault for fault, kind in REAL.items() if any(shows(f, *kind) for f in findings)]
        hits.update(found)
        print(f"seed {seed}: {len(found)} kinds", flush=True)
    for fault, (name, *_) in REAL.items():
        if name in names:
            print(f"| {name} | {fault} | {hits[fault]} of {seeds} |")


def shows(finding, name, form, quantity, symptom, circumstance):
    return (
        (finding.implementation, finding.quantity) == (name, quantity)
        and form in finding.forms
        and finding.symptom.startswith(symptom)
        and circumstance in (None, *finding.circumstances)
        and len(finding.case.X) <= SMALL
    )


if __name__ == "__main__":
    {"planted": planted, "sound": sound, "search": search}[sys.argv[1]](*sys.argv[2:])
