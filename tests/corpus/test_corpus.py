import hashlib
import re

import numpy as np
import pytest

from equivalence import Dataset, certify, corpus
from equivalence.model.case import Case
from equivalence.model.names import LINKS
from equivalence.strategies import REGIMES
from tests.strategies.regimes import EXISTENCE

CASES = {case.name: case for case in corpus.cases()}


def test_released_cases_never_change():
    """Baselines hold these ids. Renew the digest only for cases that were added."""
    ids = repr(sorted((name, case.id) for name, case in CASES.items()))
    assert hashlib.sha256(ids.encode()).hexdigest()[:16] == "a45f6f5fd6be7f05"


def test_names_and_contents_are_unique_and_names_suit_files():
    assert len({case.id for case in CASES.values()}) == len(corpus.cases())
    assert all(re.fullmatch(r"[a-z0-9-]+", name) for name in CASES)


def test_every_case_survives_json():
    for case in CASES.values():
        assert Case.model_validate_json(case.model_dump_json()).id == case.id


def test_every_regime_has_a_case_that_any_library_takes():
    plain = {c.regime for c in CASES.values() if c.link == "logit" and c.offset is None}
    assert plain == REGIMES.keys() - {"offsets"}


def test_every_link_comes_with_and_without_offset_and_intercept():
    kinds = {(c.link, c.offset is None, c.data.intercept) for c in CASES.values()}
    assert len(kinds) == len(LINKS) * 2 * 2


def test_every_case_is_certified_to_be_what_its_regime_says():
    expected = {
        "aliased-and-separated": ("quasi-complete", False),
        "empty-rows-would-hide-separation": ("complete", True),
        "empty-row-would-restore-rank": ("finite", False),
    }
    for name, case in CASES.items():
        reference = certify(case.data, case.link)
        usual = EXISTENCE.get(case.regime, "finite"), case.regime != "rank deficient"
        assert (reference.existence, reference.rank == len(case.probe)) == expected.get(name, usual)


@pytest.mark.parametrize(
    ("name", "slope"),
    [
        ("two-groups-seven-records", np.log(6)),
        ("two-groups-of-three", np.log(4)),
        ("two-groups-of-forty", np.log(9)),
        ("heavy-middle-group-without-events", -5.100),
        ("dip-then-near-certainty", 1.659),
        ("far-success-at-20", np.log(9)),
        ("far-failure-at-1000", -np.log(4)),
        ("five-events-in-200000", 1.386),
        ("three-records-one-tie", np.inf),
    ],
)
def test_the_tables_that_trip_real_libraries_have_their_slopes(name, slope):
    assert certify(CASES[name].data).coef[1] == pytest.approx(slope, abs=5e-4)


@pytest.mark.parametrize("name", ["separated-only-by-a-sum", "tied-along-a-diagonal"])
def test_some_separation_shows_in_no_single_column(name):
    data = CASES[name].data
    for j in (1, 2):
        assert (
            certify(Dataset(data.X[:, [0, j]], data.successes, data.trials)).existence == "finite"
        )


def test_the_o_rings_give_the_published_fit():
    flights = corpus.orings()
    assert (len(flights), flights.records, flights.successes.sum()) == (23, 138, 11)
    assert certify(flights).coef == pytest.approx([11.66299, -0.216234], abs=1e-5)
