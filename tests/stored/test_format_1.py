"""Files of a released format open whole in every later release. Never regenerate those here."""

import json
from pathlib import Path

import pytest

from equivalence import Dataset, report
from equivalence.model import files
from equivalence.model.baseline import Baseline
from equivalence.model.case import Case
from equivalence.model.results import Results
from equivalence.reference import Certificate, check_certificate

STORED = Path(__file__).parent / "format-1"
KINDS = {
    "case": Case,
    "baseline": Baseline,
    "results": Results,
    "verification": Results,
    "certificate": Certificate,
}


def holds(new, old):
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("name", KINDS)
def test_nothing_is_lost(name):
    path = STORED / f"{name}.json"
    again = files.load(path, KINDS[name]).model_dump_json()
    assert holds(json.loads(again), json.loads(path.read_bytes()))


def test_a_case_keeps_its_id_and_the_order_of_its_rows():
    case = files.load(STORED / "case.json", Case)
    assert (case.id, case.rows("individual").successes.tolist()) == (
        "b0f94a03be",
        [0, 1, 0, 1, 1, 1, 0],
    )


@pytest.mark.parametrize(
    ("name", "words"), [("results", "standard error"), ("verification", "temp")]
)
def test_results_still_render(name, words, tmp_path):
    report.write(files.load(STORED / f"{name}.json", Results), tmp_path)
    assert words in (tmp_path / "index.html").read_text(encoding="utf-8")


def test_a_certificate_is_still_a_proof():
    certificate = files.load(STORED / "certificate.json", Certificate)
    check_certificate(certificate, Dataset([[1, 0], [1, 1]], [1, 1], [2, 1]), "logit")
    assert certificate.existence == "quasi-complete"


def test_a_baseline_still_excuses_its_fault(project):
    project.plant("if len(coef) == 4: se = se * 1.02")
    status, results = project.check("--baseline", str(STORED / "baseline.json"))
    assert (status, len(results["known"])) == (0, 1)
