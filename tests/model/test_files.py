import json
import math

import pytest

from equivalence import DataError, Dataset
from equivalence.model import files
from equivalence.model.baseline import Baseline
from equivalence.model.case import Case
from equivalence.model.finding import Answer

CASE = Case.of(Dataset([[1, 0.1], [1, 5e-324]], [1, 3], [3, 4]), [0.5, -1e300], shuffle=3)


def test_a_case_comes_back_bit_for_bit(tmp_path):
    files.save(tmp_path / "case.json", CASE)
    again = files.load(tmp_path / "case.json", Case)
    assert (again, again.id, again.rows("weighted")) == (CASE, CASE.id, CASE.rows("weighted"))


def test_numbers_that_json_lacks_are_saved_as_strings(tmp_path):
    answer = Answer(
        form="grouped", grade="wrong", value=math.nan, certified=-math.inf, text="[\n1]"
    )
    files.save(tmp_path / "answer.json", answer)
    saved = json.loads((tmp_path / "answer.json").read_text())
    assert (saved["value"], saved["certified"], saved["text"]) == ("NaN", "-Infinity", "[\n1]")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 1, "implementa', "cut short"),
        ("", "cut short"),
        ('{"format": 2, "implementations": {}}', "newer"),
        ("[]", "no format"),
        ('{"format": 1}', "implementations: Field required"),
    ],
)
def test_a_bad_file_names_the_cause(tmp_path, text, words):
    (tmp_path / "baseline.json").write_text(text)
    with pytest.raises(DataError, match=words):
        files.load(tmp_path / "baseline.json", Baseline)


def test_a_saved_case_is_validated_as_data(tmp_path):
    (tmp_path / "case.json").write_text(json.dumps(CASE.model_dump() | {"successes": [1, 9]}))
    with pytest.raises(DataError, match="row 1: successes"):
        files.load(tmp_path / "case.json", Case)


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (tmp_path / "kept").write_text("old")
    with pytest.raises(UnicodeError):
        files.write_text(tmp_path / "kept", "new \ud800")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("kept", "old")]
