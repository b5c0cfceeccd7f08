"""Tables too large to write out, made by whole-number arithmetic."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from equivalence.corpus.table import Table


def _stream(state: int) -> Iterator[int]:
    """Lehmer's generator, with the multiplier of Park, Miller and Stockmeyer."""
    while True:
        state = state * 48271 % (2**31 - 1)
        yield state >> 8


def _survey(name: str, rows: int, covariates: int, levels: int, most_trials: int) -> Table:
    """Unsorted rows whose rate rises with the first covariate and falls with the last."""
    stream = _stream(1000 * rows + covariates)
    columns = [[draw % levels for draw in islice(stream, rows)] for _ in range(covariates)]
    trials = [1 + draw % most_trials for draw in islice(stream, rows)]
    successes = [
        sum(draw % (5 * levels) < 2 * levels + 2 * first - last for draw in islice(stream, n))
        for first, last, n in zip(columns[0], columns[-1], trials, strict=True)
    ]
    centred = [[(8 * level - 4 * levels) / (2 * levels) for level in column] for column in columns]
    return Table(name, centred, successes, trials)


def _pairs_split_by_the_last_column(name: str, pairs: int, covariates: int) -> Table:
    """Every row twice, told apart by one more column that matters to the fit."""
    half = _survey(name, pairs, covariates - 1, 4, 12)
    return Table(
        name,
        [*([*column, *column] for column in half.covariates), [0] * pairs + [1] * pairs],
        [
            *half.successes,
            *((r + n + 1) // 2 for r, n in zip(half.successes, half.trials, strict=True)),
        ],
        [*half.trials, *half.trials],
    )


TABLES = {
    "many rows": [
        _survey("rows-past-100", 131, 2, 64, 4),
        _survey("patterns-past-256", 301, 2, 1024, 3),
        _survey("rows-past-1024", 1103, 3, 128, 2),
        _survey("records-in-few-patterns", 613, 2, 2, 1),
        replace(
            _survey("many-rows-with-offset", 150, 1, 16, 5),
            offset=[i % 7 / 4 - 1 for i in range(150)],
        ),
        _survey("rows-past-4096", 4211, 1, 8192, 3),
    ],
    "many terms": [
        replace(_survey("a-dozen-terms", 48, 11, 8, 14), links=("logit", "probit")),
        replace(_survey("seven-terms-without-intercept", 25, 7, 5, 12), intercept=False),
        _pairs_split_by_the_last_column("equal-but-for-the-last-of-5-columns", 9, 4),
        _pairs_split_by_the_last_column("equal-but-for-the-last-of-18-columns", 40, 17),
    ],
}
