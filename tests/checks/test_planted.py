"""The corpus alone catches every planted fault, and blames neither sound fitter."""

import pytest

from equivalence.checks.relations import RELATIONS
from tests.checks.harness import examined, subjects
from tests.fitters.planted import PLANTED
from tests.fitters.sound import SOUND

LIKELY = {
    "tails": ("far points", "deep probes", "huge counts"),
    "zero weights": ("zero weights",),
    "rank": ("rank deficient", "badly scaled", "uncentred", "zero weights"),
    "separation": ("quasi-complete separation", "zero weights", "saturated"),
    "grouping": ("repeated rows", "nearly equal values", "many terms", "huge counts"),
    "convergence": ("rare events", "badly fitting"),
}
"""Where to look first. It only saves time."""


@pytest.mark.parametrize("name", PLANTED)
def test_the_corpus_catches(name):
    implementation, kind, quantity, grade = PLANTED[name]
    relations = ["refit"] if kind == "state" else []
    ordered = sorted(subjects().values(), key=lambda s: s.case.regime not in LIKELY.get(kind, ()))
    assert any(
        sighting.verdict.grade == grade and quantity in (None, sighting.verdict.quantity)
        for subject in ordered
        for sighting in examined(implementation, subject, relations).sightings
    )


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_fitter_is_not_blamed(name):
    for position, subject in enumerate(subjects().values()):
        relation = list(RELATIONS)[position % len(RELATIONS)]
        assert examined(SOUND[name], subject, [relation]).sightings == [], subject.case.name
