"""The sound fitters are right on the whole corpus, by a judgement apart from the checks."""

import numpy as np
import pytest

from equivalence import Problem, certify, corpus
from equivalence.reference import estimate
from tests.fitters.sound import SOUND


@pytest.mark.parametrize("fitter", SOUND.values(), ids=SOUND)
def test_finds_the_certified_maximum_or_its_absence(fitter):
    for case in corpus.cases():
        reference = certify(case.data, case.link)
        fit = fitter(Problem.of(case.data, "grouped", case.link, case.probe))
        finite = reference.existence == "finite"
        assert (fit.converged, fit.separated) == (finite, not finite), case.name
        assert fit.df_resid == np.count_nonzero(case.trials) - reference.rank, case.name
        if finite:
            shift = case.data.X @ (np.nan_to_num(fit.coef) - reference.maximiser)
            weights = estimate(case.data, reference.maximiser, case.link).weights
            assert np.sqrt(weights @ shift**2) < 1e-4, case.name
            known = reference.estimable
            assert fit.se[known] == pytest.approx(reference.se[known], rel=1e-5), case.name
