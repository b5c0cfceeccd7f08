"""Two groups, so that the answer is known: log(1/2) ± sqrt(3/20) and log(6) ± sqrt(17/60)."""

import pandas as pd
import pytest

from equivalence import DataError
from equivalence.verification import verify
from tests.tables.helpers import sample

DATA = pd.DataFrame({"y": [10, 30], "n": [30, 40], "sex": ["F", "M"]})


@pytest.fixture
def grading(tmp_path):
    def grading(text, data=DATA, formula="y ~ sex", **options):
        (path := tmp_path / "estimates.csv").write_text(text, encoding="utf-8")
        found = verify(data, formula, coefficients=path, trials="n", profile=False, **options)
        assert found.passed == (not found.grading.wrong)
        return found.grading

    return grading


@pytest.mark.parametrize(
    "text",
    [
        "Analysis of Maximum Likelihood Estimates\nParameter,,DF,Estimate,Standard Error\n"
        "Intercept,,1,-0.6931,0.3873\nsex,M,1,1.7918,0.5323\nsex,F,0,0,.\n",
        "y,Coef.,Std. Err.,z\nF.sex,0,(base),\nM.sex,1.791759,.5322906,3.37\n"
        "_cons,-.6931472,.3872983,-1.79\n",
        ",,B,S.E.,Exp(B)\nStep 1a,sex=M,1.792,.532,6.000\n,Constant,-.693,.387,.500\n",
        '"","Estimate","Std. Error"\n"(Intercept)",-0.693147180559945,0.387298334620742\n'
        '"sexM",1.79175946922805,0.532290647422377\n',
        "term,Odds ratio,Std. err.\nsex[T.M],6,3.193744\n_cons,.5,.1936492\n",
    ],
    ids=["SAS", "Stata", "SPSS", "R", "odds ratios"],
)
def test_a_rightly_rounded_table_is_right(grading, text):
    assert [number.grade for number in grading(text).numbers] == ["right"] * 4


@pytest.mark.parametrize(
    ("printed", "grade", "digits"),
    [
        ("1.8", "right", 2),
        ("1.791", "imprecise", 3.37),
        ("1.80", "imprecise", 2.34),
        ("1.9", "wrong", 1.22),
    ],
)
def test_digits_and_grades(grading, printed, grade, digits):
    found = grading(f"term,estimate\nsexM,{printed}\n")
    [number] = found.numbers
    assert (number.grade, number.digits) == (grade, pytest.approx(digits, abs=0.01))
    assert found.absent == ["Intercept"]


def test_a_wrong_standard_error(grading):
    [wrong] = grading("term,estimate,se\nsexM,1.792,0.550\n").wrong
    assert (wrong.quantity, wrong.certified) == ("standard error", pytest.approx((17 / 60) ** 0.5))


def test_the_other_outcome_is_recognised(grading):
    assert "opposite sign" in grading("term,estimate\nIntercept,0.6931\nsexM,-1.7918\n").remark


def test_a_number_for_an_infinite_coefficient_is_wrong(grading):
    [wrong] = grading("term,B\nConstant,-.693\nsexM,21.9\n", DATA.assign(y=[10, 40])).wrong
    assert (wrong.term, wrong.certified) == ("sex[T.M]", None)


def test_another_choice_of_aliased_term_is_not_blamed(grading):
    data = DATA.assign(a=[0, 1], b=[0, 2])
    found = grading("term,estimate\nIntercept,-0.6931\nb,0.8959\n", data, "y ~ a + b")
    assert [number.grade for number in found.numbers] == ["right", "not judged"]


def test_observed_information_is_accepted(grading):
    import statsmodels.formula.api as smf

    data = sample(60).assign(n=1)
    fit = smf.probit("y ~ x * C(k)", data).fit(disp=False)
    text = pd.DataFrame({"coef": fit.params, "se": fit.bse}).to_csv(float_format="%.5f")
    found = grading(text, data, "y ~ x * C(k)", link="probit")
    assert {number.grade for number in found.numbers} == {"right"}
    assert "from the observed information" in {number.remark for number in found.numbers}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("term,estimate\nsexF,-1.79\n", r"gives 'sexF', but the model's terms are.*sex\[T.M\]"),
        ("term,estimate\nsexM,1.79\nsex M,1.79\n", "more than once"),
        ("term,value\nsexM,1.79\n", "no column of estimates"),
        ("term,estimate\nsexM,large\n", "not a plain number"),
        ("term,estimate\n", "holds no estimates"),
    ],
)
def test_a_table_that_cannot_be_graded_is_refused(grading, text, message):
    with pytest.raises(DataError, match=message):
        grading(text)


@pytest.mark.parametrize(
    ("term", "label"),
    [("np.log2(x)", "log2(x)"), ("I(x**2 / 3)", "I(x^2/3)"), ("I(x > 1)", "I(x > 1)TRUE")],
)
def test_transforms_as_r_spells_them(grading, term, label):
    found = grading(f"term,estimate\n{label},1.7918\n", DATA.assign(x=[1, 2]), f"y ~ {term}")
    assert [number.grade for number in found.numbers] == ["right"]
