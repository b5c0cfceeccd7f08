"""Tables whose columns are far from zero or from unit scale."""

from equivalence.corpus.table import Table

_SUCCESSES, _TRIALS = [3, 4, 9, 8, 14], [14, 11, 17, 12, 16]
_STEPS, _OTHER = [0, 1, 2, 3, 5], [1, -2, 0, 3, -1]
_YEARS = [2015, 2017, 2018, 2020, 2024]

TABLES = {
    "uncentred": [
        Table("years", [_YEARS], _SUCCESSES, _TRIALS),
        Table("years-and-their-squares", [_YEARS, [y * y for y in _YEARS]], _SUCCESSES, _TRIALS),
        Table(
            "daily-timestamps", [[1_700_000_000 + 86_400 * d for d in _STEPS]], _SUCCESSES, _TRIALS
        ),
        Table("all-negative", [[-273.15 + d for d in _STEPS], _OTHER], _SUCCESSES, _TRIALS),
        Table(
            "nearly-collinear",
            [
                [50 + d for d in _STEPS],
                [50 + d + e / 16 for d, e in zip(_STEPS, _OTHER, strict=True)],
            ],
            _SUCCESSES,
            _TRIALS,
        ),
    ],
    "badly scaled": [
        Table("scale-1e-4", [[1e-4 * d for d in _STEPS]], _SUCCESSES, _TRIALS),
        Table(
            "scale-1e-8",
            [[1e-8 * d for d in _STEPS]],
            _SUCCESSES,
            _TRIALS,
        ),
        Table("scale-1e8", [[1e8 * d for d in _STEPS]], _SUCCESSES, _TRIALS),
        Table(
            "scales-1e-6-and-1e6",
            [[1e-6 * d for d in _STEPS], [1e6 * e for e in _OTHER]],
            _SUCCESSES,
            _TRIALS,
        ),
        Table(
            "large-scale-without-intercept",
            [[1e5 * (d - 2) for d in _STEPS]],
            _SUCCESSES,
            _TRIALS,
            intercept=False,
        ),
        Table(
            "constant-column-last",
            [[1e3 * d for d in _STEPS], [2] * 5],
            _SUCCESSES,
            _TRIALS,
            intercept=False,
        ),
    ],
}
