"""Tables that put a linear predictor far into a tail, at the maximum or at the probe."""

from collections.abc import Sequence

from equivalence.corpus.table import Table
from equivalence.model.names import LinkName


def _probed(name: str, probe: Sequence[float], *links: LinkName) -> Table:
    """A benign table, so that only the probe is hard."""
    return Table(name, [[-1, 0, 0.5, 1]], [2, 4, 3, 8], [9, 7, 5, 11], probe=probe, links=links)


TABLES = {
    "far points": [
        Table("far-success-at-20", [[0, 1, 20]], [1, 3, 1], [4, 4, 1], links=("logit", "probit")),
        Table(
            "far-failure-at-1000", [[0, 1, 1000]], [2, 1, 0], [3, 3, 1], links=("logit", "cloglog")
        ),
        Table("far-success-at-1000", [[0, 1, 1000]], [1, 2, 1], [3, 3, 1]),
        Table("far-points-just-ordinary", [[-6, 0, 1, 7]], [0, 2, 6, 3], [2, 8, 8, 3]),
        Table("far-points-on-both-sides", [[-40, 0, 1, 45]], [0, 3, 7, 2], [3, 10, 10, 2]),
        Table("wrong-side-failure-at-7", [[0, 1, 7]], [100, 300, 0], [400, 400, 1]),
        Table(
            "wrong-side-success-at-12",
            [[0, 1, 12]],
            [600, 200, 1],
            [800, 800, 1],
            links=("logit", "probit", "cloglog"),
        ),
        Table("wrong-side-failure-at-25", [[0, 1, 25]], [220, 680, 0], [900, 900, 1]),
        Table("wrong-side-success-at-400", [[0, 1, 400]], [75000, 25000, 1], [100000, 100000, 1]),
        Table("far-offset", [[0, 1, 2, 1]], [2, 4, 7, 0], [8, 9, 9, 2], offset=[0, 0, 0, -50]),
    ],
    "deep probes": [
        _probed("probe-at-18", [1, -17], "logit"),
        _probed("probe-at-40", [2, -38], "logit", "probit"),
        _probed("probe-at-9", [0.5, -8.5], "probit"),
        _probed("probe-at-400", [10, 390], "logit"),
        _probed("probe-at-800", [15, -785], "logit"),
        _probed("probe-at-4", [1, 3], "cloglog"),
        _probed("probe-down-to-minus-50", [-25, 25], "logit", "cloglog"),
        _probed("probe-down-to-minus-800", [-400, 400], "cloglog"),
        Table(
            "deep-probe-that-agrees", [[-1, 0, 0.01, 1]], [0, 2, 3, 4], [3, 5, 6, 4], probe=[0, 760]
        ),
    ],
}
