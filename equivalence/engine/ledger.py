"""The running totals of a run."""

import math
import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from equivalence.checks.examination import Examination
from equivalence.checks.sighting import Sighting
from equivalence.model.names import Grade
from equivalence.model.results import Digits

_WITH_DIGITS = ("coef", "se", "fitted", "loglik", "deviance", "score", "hessian")


@dataclass
class Account:
    """One implementation's share."""

    grades: Counter[tuple[str, Grade]] = field(default_factory=Counter)
    excuses: Counter[str] = field(default_factory=Counter)
    sightings: list[Sighting] = field(default_factory=list)
    errors: defaultdict[tuple[str, str], list[float]] = field(
        default_factory=lambda: defaultdict(list)
    )
    """Relative errors by quantity and regime."""
    listed: set[str] = field(default_factory=set)
    """The labels of the corpus and saved cases that were run."""

    @property
    def judged(self) -> bool:
        """Whether any fit was compared with the truth."""
        return bool(self.sightings) or any(grade == "pass" for _, grade in self.grades)

    def enter(self, examination: Examination) -> None:
        self.grades.update(examination.grades)
        self.excuses.update(examination.excuses)
        self.sightings += examination.sightings
        regime = examination.subject.case.regime
        for judged in examination.fits.values():
            for quantity in _WITH_DIGITS:
                verdict = judged.verdicts.get(quantity)
                if verdict and (verdict.holds or verdict.fails):
                    error = verdict.relative_error
                    self.errors[quantity, regime].append(math.inf if error is None else error)

    def add(self, other: "Account") -> None:
        self.grades.update(other.grades)
        self.excuses.update(other.excuses)
        self.sightings += other.sightings
        self.listed |= other.listed
        for key, errors in other.errors.items():
            self.errors[key] += errors

    def digits(self, name: str) -> list[Digits]:
        return [
            Digits(
                implementation=name,
                quantity=quantity,
                regime=regime,
                fits=len(errors),
                median=_digits(statistics.median(errors)),
                worst=_digits(max(errors)),
            )
            for (quantity, regime), errors in sorted(self.errors.items())
        ]


@dataclass
class Ledger:
    accounts: defaultdict[str, Account] = field(default_factory=lambda: defaultdict(Account))
    regimes: Counter[str] = field(default_factory=Counter)
    done: int = 0
    """Cases dealt with, whether or not any implementation could take them."""

    def add(self, other: "Ledger") -> None:
        self.regimes.update(other.regimes)
        self.done += other.done
        for name, account in other.accounts.items():
            self.accounts[name].add(account)


def _digits(error: float) -> float:
    return round(-math.log10(max(error, 1e-16)), 1) if error < 1 else 0.0
