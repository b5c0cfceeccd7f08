import pytest

from equivalence import DataError, Fit, implementation
from tests.adapters.support import numbered


def test_the_function_stays_callable_and_declares_the_defaults():
    @implementation(forms=["grouped"])
    def fit(problem):
        """Mine."""
        return Fit(problem.probe)

    assert fit(numbered(3)).coef.tolist() == [3, 3]
    assert (fit.__name__, fit.__doc__) == ("fit", "Mine.")
    assert (fit.declaration.links, fit.declaration.offset) == (("logit",), False)


def test_a_convention_is_one_value_or_one_for_each_form():
    declare = implementation(
        forms=["grouped", "weighted"], loglik="kernel", df_resid={"weighted": "trials"}
    )
    conventions = declare(print).declaration.conventions
    assert {form: (one.loglik, one.df_resid) for form, one in conventions.items()} == {
        "grouped": ("kernel", "rows with trials"),
        "weighted": ("kernel", "trials"),
    }


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"forms": []}, "at least one form"),
        ({"forms": print}, "needs its forms"),
        ({"forms": ["groups"]}, "unknown form 'groups' .did you mean grouped"),
        ({"links": ["log"]}, "unknown link 'log'"),
        ({"logliks": "kernel"}, "unknown keyword 'logliks' .did you mean loglik"),
        ({"loglik": False}, "unknown loglik False; the choices are 'full'"),
        ({"loglik": {"weighted": "kernel"}}, "unknown form of loglik 'weighted'"),
        ({"offset": "perhaps"}, "offset is 'perhaps'"),
    ],
)
def test_a_bad_declaration_is_explained(keywords, words):
    with pytest.raises(DataError, match=words):
        implementation(**{"forms": ["grouped"]} | keywords)
