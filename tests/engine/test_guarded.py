import os

from equivalence import Fit, corpus, implementation
from equivalence.adapters import resolve
from equivalence.engine.ledger import Ledger
from equivalence.engine.workshop import Workshop


def test_a_form_that_keeps_crashing_is_given_up_and_the_others_go_on():
    @implementation(["grouped", "weighted"])
    def fit(problem):
        return os._exit(1) if problem.form == "weighted" else Fit(problem.probe, converged=False)

    ledger, case = Ledger(), corpus.cases()[0]
    workshop = Workshop([resolve(fit)], None, ledger.add)
    with workshop.job():
        for _ in range(9):
            workshop.examine(case, ["fit"], "forms", listed=False)
    workshop.close()
    forms = [sighting.form for sighting in ledger.accounts["fit"].sightings]
    assert (forms.count("grouped"), forms.count("weighted")) == (9, 6)
    assert ledger.accounts["fit"].grades["answer", "not run"] == 3
