"""A user's verification among the other parts of a report."""

from xml.etree import ElementTree

import pandas as pd
import pytest

from equivalence import DataError, report, verify
from equivalence.model.verification import Audit, Mistake
from equivalence.report import junit, page
from tests.report.samples import finding, results


@pytest.fixture(scope="module")
def verified():
    return verify(pd.DataFrame({"x": [0, 0, 0, 1, 1, 1, 1], "y": [1, 0, 0, 1, 1, 0, 1]}), "y ~ x")


def test_it_comes_before_the_matrix(verified):
    html = page.render(results(finding(), verification=verified))
    assert html.index("1.791759") < html.index('id="matrix"')


def test_junit_fails_when_it_does(verified):
    audit = Audit(table="t.csv", read_as="counts", mistakes=[Mistake(kind="lost rows", detail="2")])
    for each in (verified, verified.model_copy(update={"audit": audit})):
        root = ElementTree.fromstring(junit.render(results(names=[], verification=each)))
        assert root.get("tests") != "0"
        assert (root.get("failures") == "0") == each.passed


def test_merging_keeps_one_and_refuses_to_drop_another(verified):
    one = results(verification=verified)
    other = results(verification=verified.model_copy(update={"data": "other.csv"}))
    assert report.merge([results(finding()), one]).verification == verified
    with pytest.raises(DataError, match=r"one verification.*other\.csv"):
        report.merge([one, other])
