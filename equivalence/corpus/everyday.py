"""Benign tables, on which a wrong formula has nowhere to hide."""

from equivalence.corpus.published import orings
from equivalence.corpus.table import Table
from equivalence.model.names import LINKS

_FLIGHTS = orings()
_DOSE = [0, 1, 2, 3, 4]

TABLES = {
    "ordinary": [
        Table("dose-response", [_DOSE], [2, 3, 9, 6, 13], [11, 8, 17, 9, 15], links=LINKS),
        Table(
            "seven-shuffled-records",
            [[1, 0, 2, 1, 0, 2, 1]],
            [1, 0, 1, 0, 1, 1, 1],
            [1] * 7,
            probe=[0, 0.6931471805599453],
        ),
        Table(
            "o-rings",
            [_FLIGHTS.X[:, 1].tolist()],
            _FLIGHTS.successes.tolist(),
            _FLIGHTS.trials.tolist(),
        ),
        Table("unsorted-rows", [[3, -1, 4.5, 0, 2]], [0, 7, 1, 9, 4], [5, 9, 12, 14, 7]),
        Table("descending-rows", [[2, 1, -1, -3]], [19, 11, 9, 3], [20, 13, 12, 7], shuffle=1),
        Table(
            "two-factors-and-a-covariate",
            [[0, 1, 0, 1, 0, 1, 1], [0, 0, 1, 1, 1, 0, 1], [0.3, -1.2, 2.1, 0.7, -0.4, 1.9, -2.2]],
            [4, 2, 15, 9, 3, 12, 5],
            [13, 9, 19, 11, 10, 21, 16],
            links=LINKS,
            shuffle=2,
        ),
        Table("no-intercept", [[-2, 1, 2, 3]], [2, 7, 6, 9], [7, 9, 10, 11], intercept=False),
        Table(
            "no-intercept-and-a-row-of-zeros",
            [[0, 1, 0, 1, 2], [0, 0, 1, 2, -1]],
            [5, 2, 6, 7, 1],
            [6, 7, 9, 12, 5],
            intercept=False,
            links=LINKS,
        ),
        Table("intercept-only", [], [1, 5, 0], [4, 9, 3]),
        Table("one-pattern-four-records", [], [1, 0, 1, 0], [1] * 4),
        Table("maximum-at-zero", [[-1, 0, 1]], [2, 5, 2], [6, 6, 6]),
        Table("exact-fit-with-rows-to-spare", [[-1, 0, 1, 2]], [2, 4, 6, 9], [8, 8, 8, 10]),
        Table("every-group-all-or-none", [_DOSE], [0, 3, 0, 5, 2], [4, 3, 2, 5, 2]),
        Table(
            "middle-group-all-successes",
            [[0, 1, 2]],
            [1, 6, 2],
            [5, 6, 3],
            links=("logit", "cloglog"),
        ),
    ],
    "saturated": [
        Table("two-groups-seven-records", [[0, 1]], [1, 3], [3, 4]),
        Table("two-groups-of-three", [[0, 1]], [1, 2], [3, 3]),
        Table("two-groups-of-forty", [[0, 1]], [10, 30], [40, 40]),
        Table("single-row", [], [3], [10]),
        Table("two-by-two", [[0, 1, 0, 1], [0, 0, 1, 1], [0, 0, 0, 1]], [2, 5, 7, 3], [9, 8, 9, 7]),
        Table(
            "cell-means", [[1, 0, 0], [0, 1, 0], [0, 0, 1]], [1, 4, 6], [5, 5, 7], intercept=False
        ),
    ],
    "offsets": [
        Table(
            "offset",
            [_DOSE],
            [3, 2, 9, 4, 11],
            [10, 9, 12, 11, 14],
            offset=[0.5, -0.75, 1, -1.25, 0.25],
            links=LINKS,
        ),
        Table("offset-and-intercept-only", [], [2, 9, 4], [12, 11, 5], offset=[-1, 0.5, 1.25]),
        Table(
            "offset-without-intercept",
            [[1, -1, 2, 3]],
            [6, 2, 5, 9],
            [9, 11, 6, 13],
            offset=[0.3, -0.9, 1.1, -0.2],
            intercept=False,
            links=LINKS,
        ),
        Table("constant-offset", [[0, 1, 2]], [2, 5, 6], [9, 11, 8], offset=[1.5] * 3),
        Table("offset-of-zeros", [[0, 1, 3]], [2, 5, 6], [9, 11, 8], offset=[0] * 3),
        Table(
            "log-exposure",
            [[0, 1, 0, 1, 2]],
            [2, 9, 11, 30, 8],
            [40, 55, 35, 45, 30],
            offset=[4.6, 5.3, 6.2, 6.9, 5.0],
            probe=[-6, 0.1],
            links=("logit", "cloglog"),
            shuffle=3,
        ),
    ],
}
