"""Tables with no maximum, with no unique one, or only just with one."""

from equivalence.corpus.table import Table
from equivalence.model.names import LINKS

_X = [0, 1, 2, 3]
_U, _V = [0, 2, 3, 1, 3, 0], [2, 0, 1, 3, -2, 1]

TABLES = {
    "complete separation": [
        Table("threshold", [_X], [0, 0, 4, 2], [3, 5, 4, 2]),
        Table("two-separated-records", [[0, 1]], [1, 0], [1, 1]),
        Table("separated-only-by-a-sum", [_U, _V], [0, 0, 3, 2, 0, 0], [2, 1, 3, 2, 4, 1]),
        Table("separated-by-sign", [[-2, -1, 3]], [0, 0, 2], [1, 3, 2], intercept=False),
        Table("separated-on-a-large-scale", [[-3000, -1000, 2000]], [0, 0, 5], [4, 2, 5]),
        Table("separated-with-offset", [_X], [2, 3, 0, 0], [2, 3, 1, 4], offset=[-1, 0, 2, 1]),
    ],
    "quasi-complete separation": [
        Table("three-records-one-tie", [[0, 1]], [1, 1], [2, 1], links=LINKS),
        Table("tie-across-two-rows", [[0, 1, 2, 1]], [0, 3, 4, 0], [5, 3, 4, 2]),
        Table("level-without-events", [[0, 0, 0, 1], [1, 2, 3, 2]], [3, 5, 8, 0], [9, 9, 11, 6]),
        Table("tied-along-a-diagonal", [_U, _V], [1, 2, 3, 2, 0, 0], [3, 3, 3, 2, 4, 1]),
        Table("one-separated-record-in-many", [[0, 0, 1]], [310, 280, 1], [700, 650, 1]),
        Table("tie-at-the-origin", [[0, 1, 2]], [1, 2, 3], [3, 2, 3], intercept=False),
    ],
    "one outcome": [
        Table("no-successes", [[0, 1, 2]], [0, 0, 0], [3, 5, 2]),
        Table("no-failures", [[-1, 0, 2]], [4, 1, 6], [4, 1, 6]),
        Table("single-record", [], [1], [1]),
    ],
    "near separation": [
        Table("one-pair-overlaps", [[0, 1, 2, 3, 4, 5]], [0, 0, 1, 0, 6, 9], [8, 7, 1, 1, 6, 9]),
        Table("one-stray-each-side", [_X], [0, 1, 299, 300], [300] * 4),
        Table("narrow-overlap", [[-1, -0.01, 0.01, 1]], [0, 1, 0, 20], [20, 1, 1, 20]),
        Table("hairline-overlap", [[0, 1, 1 + 2**-30, 2]], [0, 1, 0, 3], [3, 1, 1, 3]),
        Table(
            "separable-only-with-an-intercept", [[1, 2, 3]], [0, 0, 4], [3, 2, 4], intercept=False
        ),
        Table("one-outcome-yet-finite", [[-1, 1, 2]], [2, 3, 4], [2, 3, 4], intercept=False),
    ],
    "rank deficient": [
        Table("repeated-column", [_X, _X], [1, 3, 4, 7], [6, 7, 6, 9]),
        Table(
            "dummy-for-every-level",
            [[1, 1, 0, 0, 0], [0, 0, 1, 1, 1], [1, 2, 0, 1, 3]],
            [2, 5, 1, 4, 8],
            [7, 8, 6, 9, 10],
        ),
        Table("column-of-zeros", [[0] * 4, _X], [2, 3, 6, 5], [8, 7, 9, 6]),
        Table("constant-covariate", [[3, 3, 3]], [1, 4, 2], [5, 6, 7], offset=[0, 1, -0.5]),
        Table(
            "total-beside-its-parts",
            [_U, _V, [u + v for u, v in zip(_U, _V, strict=True)]],
            [3, 4, 7, 6, 2, 1],
            [8, 9, 9, 7, 6, 5],
        ),
        Table("more-columns-than-rows", [[1, 2], [3, -1]], [2, 5], [7, 8]),
        Table("aliased-and-separated", [_X, [0, 2, 4, 6]], [0, 1, 3, 2], [4, 2, 3, 2]),
    ],
    "zero weights": [
        Table("empty-row", [_X], [1, 0, 4, 5], [5, 0, 7, 6], links=LINKS),
        Table("empty-first-and-last-rows", [[-2, *_X]], [0, 2, 3, 7, 0], [0, 7, 8, 9, 0]),
        Table("empty-far-row", [[0, 1, 2, 5000]], [1, 3, 5, 0], [6, 6, 6, 0], probe=[0.5, 0.25]),
        Table("empty-twin-row", [[0, 1, 1, 2]], [2, 0, 3, 6], [7, 0, 8, 7], offset=[0, 1, 0, -1]),
        Table("empty-rows-would-hide-separation", [[5, *_X]], [0, 0, 0, 3, 0], [0, 2, 4, 3, 0]),
        Table("empty-row-would-restore-rank", [_X, [0, 0, 1, 0]], [1, 3, 0, 5], [6, 7, 0, 8]),
    ],
}
