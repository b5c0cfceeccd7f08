"""Tables whose counts are lopsided, rare, huge or far from the model."""

from equivalence.corpus.table import Table
from equivalence.model.names import LINKS


def _past(name: str, limit: int) -> Table:
    """Odd counts around a limit that a narrow number type or a factorial cannot pass."""
    trials = [limit // 2 + 1, limit + 3, 2 * limit + 5, limit + limit // 4 + 1]
    successes = [n * rate // 100 | 1 for n, rate in zip(trials, (21, 39, 62, 81), strict=True)]
    return Table(name, [[0, 1, 2, 3]], successes, trials)


TABLES = {
    "unbalanced": [
        Table("one-heavy-group", [[0, 1, 2, 3]], [1, 610, 1, 3], [2, 1500, 1, 4]),
        Table(
            "one-to-a-million-trials", [[0, 1, 2, 3]], [1, 35, 5200, 700001], [1, 100, 10**4, 10**6]
        ),
        Table(
            "single-records-among-groups", [[2, 0, 1, 4, 3]], [1, 9, 0, 1, 61], [1, 40, 1, 1, 90]
        ),
    ],
    "badly fitting": [
        Table("heavy-middle-group-without-events", [[0, 2, 5]], [50, 1, 1], [100, 100000, 1000]),
        Table("dip-then-near-certainty", [[0, 2, 4]], [25, 50, 199], [50, 500, 200], links=LINKS),
        Table("zigzag", [[0, 1, 2, 3, 4]], [2, 190, 5, 280, 30], [150, 200, 90, 300, 400]),
        Table(
            "offset-against-the-data", [[0, 1, 2]], [18, 2, 15], [20, 25, 18], offset=[-3, 3, -2]
        ),
    ],
    "rare events": [
        Table("five-events-in-200000", [[0, 1]], [1, 4], [100000, 100000], links=LINKS),
        Table("six-events-in-1900", [[0, 1, 2]], [1, 0, 5], [800, 500, 600]),
        Table("rare-failures", [[0, 1, 2]], [49993, 79997, 59999], [50000, 80000, 60000]),
        Table(
            "failures-that-float32-loses",
            [[0, 1, 2]],
            [39_999_997, 49_999_995, 59_999_991],
            [40_000_002, 50_000_001, 60_000_001],
        ),
        Table("one-in-a-million", [[0, 1, 2]], [2, 3, 9], [3 * 10**6, 2 * 10**6, 4 * 10**6]),
        Table("one-in-a-billion", [[0, 1, 2]], [2, 7, 11], [3 * 10**9, 4 * 10**9, 2 * 10**9]),
        Table("one-in-a-trillion", [[0, 1]], [1, 6], [10**12, 10**12]),
    ],
    "huge counts": [
        _past("counts-past-255", 2**8),
        _past("counts-past-1000", 2**10),
        _past("counts-past-2-to-the-16", 2**16),
        _past("counts-past-2-to-the-24", 2**24),
        _past("counts-past-2-to-the-32", 2**32),
        Table(
            "a-trillion-trials-that-fit",
            [[-1, 0, 1]],
            [250_000_400_000, 499_999_300_000, 750_000_100_000],
            [10**12] * 3,
        ),
    ],
}
