"""Tables that mislead a library which merges rows before it fits them."""

from equivalence.corpus.table import Table

_SIX_SUCCESSES, _SIX_TRIALS = [2, 7, 4, 9, 5, 12], [11, 10, 13, 12, 9, 14]


def _twins(name: str, x: list[float]) -> Table:
    """Six rows in pairs, of which the second has clearly the higher rate."""
    return Table(name, [x], _SIX_SUCCESSES, _SIX_TRIALS)


def _close_twins(name: str, base: float, step: float, gap: float, trials: int) -> Table:
    """Pairs `gap` apart, with so many trials that merging a pair moves the fit."""
    x = [base + level * step + twin * gap for level in range(3) for twin in range(2)]
    return Table(
        name, [x], [trials // 100 * rate for rate in (12, 12, 50, 50, 88, 88)], [trials] * 6
    )


TABLES = {
    "repeated rows": [
        Table("adjacent-repeats", [[0, 0, 1, 1, 1, 2]], [1, 3, 2, 0, 6, 7], [5, 7, 3, 2, 9, 8]),
        Table(
            "scattered-repeats",
            [[0, 1, 2, 0, 2, 1, 0]],
            [1, 4, 5, 3, 2, 1, 0],
            [6, 7, 6, 5, 4, 5, 3],
        ),
        Table("identical-rows", [[0, 1, 0, 2, 1, 0]], [1, 3, 1, 4, 3, 1], [4, 5, 4, 7, 5, 4]),
        Table("repeats-of-opposite-outcome", [[0, 1, 0, 1]], [0, 5, 2, 0], [6, 5, 2, 3]),
        _twins("signed-zeros", [0.0, -0.0, 1, -1, -0.0, 2]),
        _twins("equal-but-for-sign", [-1, 1, -2, 2, -0.5, 0.5]),
        # CPython gives -1 and -2 one hash.
        _twins("equal-hashes", [-2, -1, -2, -1, -3, 0]),
        Table(
            "equal-sums-and-digits",
            [[1, 11, 1, 2, 12, 0], [12, 2, 2, 1, 1, 3]],
            _SIX_SUCCESSES,
            _SIX_TRIALS,
        ),
        Table(
            "equal-but-for-offset",
            [[0, 0, 1, 1, 2, 2]],
            _SIX_SUCCESSES,
            _SIX_TRIALS,
            offset=[-1, 1, -0.5, 0.75, 0.1, 0.4],
        ),
        Table(
            "equal-but-for-the-first-column",
            [[0, 1, 0, 2, 1, 3], [1, 1, 2, 2, -1, -1]],
            _SIX_SUCCESSES,
            _SIX_TRIALS,
            intercept=False,
        ),
        Table(
            "repeats-that-sum-past-255",
            [[0, 1, 2] * 3],
            [30, 60, 90, 25, 70, 99, 41, 55, 95],
            [110] * 9,
        ),
        Table(
            "repeats-that-sum-past-2-to-the-31",
            [[0, 1, 2, 0, 1]],
            [400_000_001, 750_010_003, 1_100_000_007, 400_020_011, 749_990_017],
            [1_500_000_001] * 5,
        ),
    ],
    "nearly equal values": [
        _twins("equal-when-truncated", [0.1, 0.45, 1.05, 1.4, 2.0, 2.49]),
        _twins("equal-to-2-decimals", [0.001, 0.004, 0.011, 0.014, 0.02, 0.024]),
        _twins("equal-to-6-decimals", [0, 3e-7, 1e-7, 4e-7, 2e-7, 4.5e-7]),
        _twins("equal-to-9-decimals", [0, 3e-10, 1e-10, 4e-10, 2e-10, 4.5e-10]),
        _twins("equal-to-14-decimals", [0, 3e-15, 1e-15, 4e-15, 2e-15, 4.5e-15]),
        _twins("equal-to-3-digits", [100.0, 100.3, 100.1, 100.4, 100.2, 100.45]),
        _twins("equal-to-6-digits", [1.0, 1.000003, 1.000001, 1.000004, 1.000002, 1.0000045]),
        _twins("equal-in-float32", [2**24 + step / 8 for step in (0, 5, 1, 6, 2, 7)]),
        _close_twins("twins-in-the-7th-digit", 100, 1, 2e-4, 10**9),
        _close_twins("twins-beyond-float32", 1024, 1, 5e-5, 10**11),
        _close_twins("twins-in-the-10th-digit", 1000, 1, 4e-7, 10**12),
        _twins("twins-in-the-last-place", [1, 1 + 2**-52, 2, 2 + 2**-51, 3, 3 + 2**-51]),
    ],
}
