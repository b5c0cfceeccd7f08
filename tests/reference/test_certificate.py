"""A saved certificate proves its claims, and nothing else passes for one."""

import ast
import copy
import json
import math
from pathlib import Path

import numpy as np
import pytest
from flint import arb_mat

import equivalence
from equivalence import Dataset, Inconclusive, certify
from equivalence.model import files
from equivalence.reference import Certificate, Unproved, check_certificate, limits
from equivalence.reference.arithmetic.balls import ARB, working
from equivalence.reference.verifier.maximum import Witness, prove
from equivalence.reference.verifier.table import Table

# Two finite coefficients, one aliased, one that goes to +inf, and one with no determined sign.
EVERYTHING = Dataset(
    [[1, 0, 0, 0, 0], [1, 1, 2, 0, 0], [1, 2, 4, 0, 0], [1, 0, 0, 1, 2], [1, 0, 0, 1, -1]],
    [1, 2, 4, 3, 2],
    [4, 5, 5, 3, 2],
    [0, 0.5, 0, 0, 0],
)


@pytest.fixture(scope="module")
def genuine():
    return certify(EVERYTHING, "probit").certificate


def forged(certificate, **changes):
    """Changed and sealed again, so that only the proof can refuse it."""
    return Certificate.model_validate(certificate.model_dump() | changes).sealed()


def edits(value):
    """Copies of a JSON value, each with one leaf changed."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            for edit in edits(value[key]):
                changed = copy.copy(value)
                changed[key] = edit
                yield changed
    elif isinstance(value, str):
        yield value + "1"
    else:
        yield math.nextafter(value, math.inf) if isinstance(value, float) else (value or 0) + 1


def test_a_certificate_survives_a_file(genuine, tmp_path):
    files.save(tmp_path / "proof.json", genuine)
    loaded = files.load(tmp_path / "proof.json", Certificate)
    check_certificate(loaded, EVERYTHING, "probit")
    assert (loaded.existence, loaded.aliased, loaded.separated) == ("quasi-complete", [2], [3, 4])
    assert str(loaded.coef[2:]) == "[nan, inf, nan]"


def test_an_edit_of_any_field_is_rejected(genuine):
    for edited in edits(json.loads(genuine.model_dump_json())):
        with pytest.raises((Unproved, ValueError)):
            check_certificate(Certificate.model_validate(edited), EVERYTHING, "probit")


@pytest.mark.parametrize(
    "changes",
    [
        {"existence": "finite"},
        {"rank": 5},
        {"aliased": [1]},
        {"separated": [3]},
        {"loglik": math.nan},
        {"coef": []},
        {"direction": None},
        {"direction": ["0x0"] * 5},
        {"direction": ["0x1"]},
        {"direction": ["0x0", "0x0", "0x0", "-0x1", "0x0"]},
        {"direction": ["0x0", "0x2", "-0x1", "0x1", "0x0"]},
        {"limits": {}},
        {"witness": None},
    ],
    ids=str,
)
def test_a_false_claim_or_missing_evidence_is_rejected(genuine, changes):
    with pytest.raises(Unproved):
        check_certificate(forged(genuine, **changes), EVERYTHING, "probit")


@pytest.mark.parametrize(("field", "error"), [("coef", 3e-12), ("se", 3e-9)])
@pytest.mark.parametrize("column", range(5))
def test_a_number_past_its_accuracy_is_rejected(genuine, field, error, column):
    values = list(getattr(genuine, field))
    values[column] = values[column] + error if math.isfinite(values[column]) else -math.inf
    with pytest.raises(Unproved, match=f" {column}$"):
        check_certificate(forged(genuine, **{field: values}), EVERYTHING, "probit")


def test_a_log_likelihood_past_its_accuracy_is_rejected(genuine):
    with pytest.raises(Unproved, match="log-likelihood"):
        check_certificate(
            forged(genuine, loglik=genuine.loglik * (1 + 2e-12)), EVERYTHING, "probit"
        )


@pytest.mark.parametrize(
    ("column", "claim", "opposite", "weights"),
    [
        (4, math.inf, None, {3: "0x1"}),
        (4, math.inf, None, {3: "0x1", 4: "-0x1"}),
        (4, math.inf, None, {0: "0x1"}),
        (4, math.inf, None, {99: "0x1"}),
        (3, math.nan, ["0x0", "0x0", "0x0", "-0x1", "0x0"], {}),
        (3, math.nan, ["0x0", "0x0", "0x0", "0x1", "0x0"], {}),
        (3, math.nan, ["0x0"] * 5, {}),
    ],
)
def test_false_evidence_for_a_limit_is_rejected(genuine, column, claim, opposite, weights):
    true_limits = {
        3: {"opposite": None, "weights": {3: "0x1", 4: "0x2"}},
        4: {"opposite": ["0x0", "0x0", "0x0", "0x2", "-0x1"], "weights": {}},
    }
    base = forged(genuine, direction=["0x0", "0x0", "0x0", "0x2", "0x1"], limits=true_limits)
    check_certificate(base, EVERYTHING, "probit")
    coef = [claim if j == column else value for j, value in enumerate(base.coef)]
    evidence = true_limits | {column: {"opposite": opposite, "weights": weights}}
    with pytest.raises(Unproved):
        check_certificate(forged(base, coef=coef, limits=evidence), EVERYTHING, "probit")


@pytest.mark.parametrize("field", ["point", "basis"])
@pytest.mark.parametrize(
    "number", ["0x1p" + "9" * 999, "-0x1p100000", "0x1p-" + "9" * 999], ids=len
)
def test_an_enormous_or_minute_witness_is_rejected(genuine, field, number):
    witness = genuine.witness.model_dump()
    witness[field][0] = number
    with pytest.raises(Unproved):
        check_certificate(forged(genuine, witness=witness), EVERYTHING, "probit")


def test_a_certificate_cannot_ask_for_work_past_the_limit(monkeypatch):
    x = np.arange(600) % 3
    data = Dataset(np.column_stack([np.ones(600), x - 1]), x, np.full(600, 2))
    saved = certify(data).certificate
    monkeypatch.setattr(limits, "MAX_EFFORT", 10**6)
    check_certificate(saved, data)
    for changes in (
        {"direction": ["0x1", hex(2**1_000_000)]},
        {"loglik": -1.0, "witness": saved.witness.model_dump() | {"precision": 4096}},
    ):
        with pytest.raises(Inconclusive, match="exact operations"):
            check_certificate(forged(saved, **changes), data)


def test_a_certificate_is_bound_to_its_data_and_link(genuine):
    other = Dataset(EVERYTHING.X, EVERYTHING.successes, EVERYTHING.trials)
    with pytest.raises(Unproved, match="for other data"):
        check_certificate(genuine, other, "probit")
    with pytest.raises(Unproved, match="for the probit link, not logit"):
        check_certificate(genuine, EVERYTHING)
    with pytest.raises(Unproved):
        check_certificate(forged(genuine, data=certify(other).certificate.data), other, "probit")
    with pytest.raises(Unproved):
        check_certificate(forged(genuine, link="logit"), EVERYTHING)


@pytest.mark.parametrize("point", [0, 5, 40, 700, 1e6])
def test_no_point_far_along_a_separating_direction_passes_for_a_maximum(point):
    with working():
        table = Table(ARB, Dataset([[1]], [1], [1]), "logit")
        chance = 1 / (1 + arb_mat([[point]])[0, 0].exp())
        basis = arb_mat([[1 / (chance * (1 - chance)).sqrt()]]).mid()
        with pytest.raises(Unproved):
            prove(table, Witness(arb_mat([[point]]), basis))


def test_the_verifier_imports_no_solver():
    """Followed through every module that it imports."""
    root = Path(equivalence.__file__).parents[1]
    seen, waiting = set(), {"equivalence.reference.verifier.check"}
    while waiting:
        seen.add(name := waiting.pop())
        source = (root / f"{name.replace('.', '/')}.py").read_text(encoding="utf-8")
        nodes = ast.walk(ast.parse(source))
        imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
        waiting |= {module for module in imported if module.startswith("equivalence")} - seen
    assert "equivalence.reference.verifier.maximum" in seen
    assert not [name for name in seen if "solver" in name or "search" in name]
