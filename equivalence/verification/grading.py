"""Grading someone's estimates in correct digits, allowing for how they were rounded."""

import math
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

import numpy as np

from equivalence.model.errors import DataError
from equivalence.model.verification import GradedNumber, Grading
from equivalence.tables.files import Data
from equivalence.tables.names import listed
from equivalence.tables.options import Reading
from equivalence.verification.fitting import Fitted
from equivalence.verification.printed import Printed, PrintedTable, read_printed

COEFFICIENT_SLACK = 1e-2
"""In standard errors: what a sound solver's default stopping rule may leave, beyond rounding."""
ERROR_SLACK = 5e-3
"""The same for a standard error, as a part of it."""

Quantity = Literal["coefficient", "odds ratio", "standard error"]


def grade(table: Data, fitted: Fitted, reading: Reading) -> Grading:
    terms = fitted.groups.terms
    printed = read_printed(table, terms, reading)
    given = _matched(printed, terms)
    if printed.odds_ratios and fitted.reference.link != "logit":
        raise DataError(f"{printed.name} gives odds ratios, which only the logit link has")
    # A table that keeps an aliased term has dropped another, which moves the coefficients.
    unjudged = fitted.entangled if given.keys() & set(fitted.aliased) else []
    numbers = []
    for term, row in given.items():
        if term in unjudged:
            remark = "it depends on which aliased term is dropped"
            numbers.append(_uncompared(term, row, printed, "not judged", remark))
        elif term in fitted.infinite:
            remark = "the data are separated, so no finite estimate exists"
            numbers.append(_uncompared(term, row, printed, "wrong", remark))
        else:
            numbers += _compared(term, row, printed, fitted)
    absent = [term for term in terms if term not in given and term not in fitted.aliased]
    return Grading(table=printed.name, numbers=numbers, absent=absent, remark=_remark(numbers))


def _matched(printed: PrintedTable, terms: Sequence[str]) -> dict[str, Printed]:
    if not printed.rows:
        raise DataError(f"{printed.name} holds no estimates")
    if strangers := [row.label for row in printed.rows if row.term is None]:
        raise DataError(
            f"{printed.name} gives {listed(strangers)}, but the model's terms are "
            f"{listed(terms, 30)}; rename the rows, or choose their reference level as in "
            "C(x, Treatment('level'))"
        )
    if twice := [term for term, n in Counter(row.term for row in printed.rows).items() if n > 1]:
        raise DataError(f"{printed.name} gives {listed(twice)} more than once")
    return {row.term: row for row in printed.rows if row.term is not None}


def _uncompared(
    term: str, row: Printed, table: PrintedTable, grade: Literal["wrong", "not judged"], remark: str
) -> GradedNumber:
    return GradedNumber(
        term=term,
        quantity="odds ratio" if table.odds_ratios else "coefficient",
        printed=str(row.estimate),
        certified=None,
        digits=None,
        grade=grade,
        remark=remark,
    )


def _compared(term: str, row: Printed, table: PrintedTable, fitted: Fitted) -> list[GradedNumber]:
    reference, j = fitted.reference, fitted.terms.index(term)
    coef, se = float(reference.coef[j]), float(reference.se[j])
    with np.errstate(over="ignore"):
        scale = float(np.exp(coef)) if table.odds_ratios else 1.0
    quantity: Quantity = "odds ratio" if table.odds_ratios else "coefficient"
    estimate = scale if table.odds_ratios else coef
    numbers = [_graded(term, quantity, row.estimate, estimate, COEFFICIENT_SLACK * se * scale)]
    if row.se is not None:
        # Programs differ in the information that they invert, and beside odds ratios Stata
        # prints the ratio's error and SPSS the coefficient's.
        conventions = {
            factor * error: remark
            for factor in (scale, 1.0)
            for error, remark in ((float(reference.observed_se[j]), "observed"), (se, ""))
        }
        nearest = min(conventions, key=lambda error: abs(error - float(row.se or 0)))
        graded = _graded(term, "standard error", row.se, nearest, ERROR_SLACK * nearest)
        if conventions[nearest] and reference.link != "logit":
            graded = graded.model_copy(update={"remark": "from the observed information"})
        numbers.append(graded)
    return numbers


def _graded(
    term: str, quantity: Quantity, printed: Decimal, certified: float, slack: float
) -> GradedNumber:
    _, shown, exponent = printed.as_tuple()
    half_unit = float(Decimal(5).scaleb(exponent - 1)) if isinstance(exponent, int) else 0.0
    error = abs(float(printed) - certified)
    right = error <= half_unit + 1e-10 * slack
    digits = float(len(shown))
    if not right:
        digits = min(digits, -math.log10(error / abs(certified))) if error < abs(certified) else 0.0
    return GradedNumber(
        term=term,
        quantity=quantity,
        printed=str(printed),
        certified=certified,
        digits=min(digits, 15.0),
        grade="right" if right else "imprecise" if error <= half_unit + slack else "wrong",
    )


def _remark(numbers: Sequence[GradedNumber]) -> str:
    pairs = [
        (float(number.printed), number.certified)
        for number in numbers
        if number.grade == "wrong" and number.quantity == "coefficient" and number.certified
    ]
    if pairs and all(math.isclose(-theirs, ours, rel_tol=0.05) for theirs, ours in pairs):
        return (
            "Every wrong coefficient has the opposite sign, so the table seems to model the other "
            "outcome, as SAS's PROC LOGISTIC does unless it is given the event."
        )
    return ""
