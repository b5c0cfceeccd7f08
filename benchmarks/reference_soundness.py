"""Hold `certify` against independent truths on generated cases, in every regime and link.

    python -m benchmarks.reference_soundness [--cases N] [--seed N]

Run it from a clone. Half of the cases come from the public strategies, and half pile up several
hardships. A verdict is held against brute force in fractions, and the numbers against mpmath at
60 digits or more; each certificate is saved, read back and checked.
"""

from collections import Counter, defaultdict

import click
import hypothesis
from threadpoolctl import threadpool_limits

from equivalence import Inconclusive, certify, strategies
from equivalence.reference import Unproved
from tests.reference.audit import audit
from tests.reference.extremes import extreme_table

OUTCOMES = ("finite", "quasi-complete", "complete", "inconclusive", "wrong")


def outcome(data, link):
    try:
        reference = certify(data, link)
        audit(reference)
    except (AssertionError, ArithmeticError, Unproved) as error:
        print(f"wrong: {data!r}, {link}: {error!r}")
        return "wrong"
    except Inconclusive as error:
        print(f"inconclusive: {data!r}, {link}: {error}")
        return "inconclusive"
    return reference.existence


def drawn(strategy, count, seed):
    cases = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategy)
    def keep(case):
        cases.append((case.data, case.link))

    keep()
    return cases


@click.command(help=__doc__)
@click.option("--cases", default=20_000, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(cases, seed):
    counts = defaultdict(Counter)
    for name, regime in strategies.REGIMES.items():
        for case in drawn(regime(), max(1, cases // 2 // len(strategies.REGIMES)), seed):
            counts[name][outcome(*case)] += 1
    for index in range(cases - sum(seen.total() for seen in counts.values())):
        counts["several hardships"][outcome(*extreme_table(seed * 10**6 + index))] += 1

    total = counts["all"] = sum(counts.values(), Counter())
    print(f"| regime | {' | '.join(OUTCOMES)} |\n{'| --- ' * (1 + len(OUTCOMES))}|")
    for name, seen in counts.items():
        print(f"| {name} | {' | '.join(f'{seen[key]:,}' for key in OUTCOMES)} |")
    raise SystemExit(int(total["wrong"] > 0 or total["inconclusive"] > total.total() / 1000))


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
