"""The worked examples and the proof. Only the data are typed in: every result is computed."""

from equivalence.lessons.mistakes import what_breaks_it
from equivalence.lessons.orings import challenger
from equivalence.lessons.proof import the_theorem
from equivalence.lessons.separation import no_maximum
from equivalence.lessons.worked import away_from_the_maximum, one_pattern, two_groups
from equivalence.model.lesson import Lesson

__all__ = ["lessons"]


def lessons() -> list[Lesson]:
    return [
        two_groups(),
        away_from_the_maximum(),
        one_pattern(),
        the_theorem(),
        what_breaks_it(),
        challenger(),
        no_maximum(),
    ]
