"""One root cause is one fault, and two are two."""

from dataclasses import replace

from equivalence import implementation
from equivalence.checks.causes import faults
from equivalence.model.names import FORMS, LINKS
from tests.checks.harness import examined
from tests.fitters import newton

CASES = ["dose-response", "dose-response-probit", "offset", "empty-row", "far-failure-at-1000"]


def faults_of(change):
    @implementation(FORMS, LINKS, offset=True)
    def fit(problem):
        sound = newton.fit(problem)
        return replace(sound, **change(problem, sound))

    return faults(sighting for case in CASES for sighting in examined(fit, case).sightings)


def test_a_wrong_constant_in_every_likelihood_is_one_fault():
    [fault] = faults_of(
        lambda _, f: {"loglik": f.loglik - 1, "aic": f.aic + 2, "probe_loglik": f.probe_loglik - 1}
    )
    assert (fault.lead.check, fault.lead.circumstances) == ("loglik", set())
    assert fault.forms == list(FORMS)
    assert {sighting.check for sighting in fault.sightings} == {"loglik", "aic", "probe_loglik"}


def test_faults_under_different_circumstances_stay_apart():
    found = faults_of(
        lambda p, f: {"se": 2 * f.se} if p.offset is not None or p.link == "probit" else {}
    )
    assert [fault.lead.circumstances for fault in found] == [{"an offset"}, {"probit link"}]


def test_a_fault_of_one_form_names_it_and_breaks_the_equivalence():
    [fault] = faults_of(lambda p, f: {"pearson": f.pearson + (p.form == "weighted")})
    assert fault.forms == ["weighted"]
    assert all(sighting.breaks_forms for sighting in fault.sightings)
