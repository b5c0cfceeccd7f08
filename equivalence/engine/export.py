"""The corpus with its certified answers, as files that any language can test against."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal

import numpy as np

from equivalence import corpus
from equivalence.checks.contract import MAX_INDIVIDUAL
from equivalence.checks.truth import Truth
from equivalence.model import files
from equivalence.model.case import Case
from equivalence.model.errors import DataError
from equivalence.model.names import FORMS, Existence, Form
from equivalence.model.record import Record
from equivalence.reference import certify, evaluate


class FormAnswers(Record):
    rows: str
    """The CSV file of this form's rows, each with its fitted probability."""
    loglik: float
    deviance: float
    null_deviance: float
    pearson: float
    aic: float
    df_resid: int
    probe_loglik: float


class Answers(Record):
    name: str
    case: Case
    difficulty: str | None
    """Why a sound library may decline it; null for an ordinary problem."""
    undecidable: str | None
    """Why no float64 library should be held to it, if so."""
    existence: Existence
    rank: int
    aliased: list[int]
    coef: list[float]
    se: list[float]
    cov: list[list[float]]
    score: list[float]
    hessian: list[list[float]]
    forms: dict[Form, FormAnswers]


class Corpus(Record):
    format: Literal[1] = 1
    cases: list[Answers]


def export_corpus(folder: Path) -> int:
    """Write corpus.json, answers.csv and rows/. Gives the number of cases."""
    if (folder / "corpus.json").exists():
        files.load(folder / "corpus.json", Corpus)  # Only an earlier export may be replaced.
    elif taken := [name for name in ("answers.csv", "rows") if (folder / name).exists()]:
        raise DataError(f"the export would replace {folder / taken[0]}; choose another folder")
    rows: dict[str, str] = {}
    with np.errstate(all="ignore"):
        cases = [_answers(case, rows) for case in corpus.cases()]
    files.save(folder / "corpus.json", Corpus(cases=cases))
    for name, text in rows.items():
        files.write_text(folder / name, text)
    header = ["case", "link", "form", "quantity", "index", "value"]
    lines = (line for answers in cases for line in _lines(answers))
    files.write_text(folder / "answers.csv", _csv(header, lines))
    return len(cases)


def _answers(case: Case, rows: dict[str, str]) -> Answers:
    truth, at_probe = Truth(case), evaluate(case.data, case.probe, case.link)
    forms = [f for f in FORMS if f != "individual" or case.data.records <= MAX_INDIVIDUAL]
    return Answers(
        name=case.name,
        case=case,
        difficulty=truth.difficulty,
        undecidable=truth.undecidable,
        existence=truth.reference.existence,
        rank=truth.reference.rank,
        aliased=list(truth.reference.aliased),
        coef=truth.reference.coef.tolist(),
        se=truth.reference.se.tolist(),
        cov=truth.reference.cov.tolist(),
        score=at_probe.score.tolist(),
        hessian=at_probe.hessian.tolist(),
        forms={form: _form_answers(case, form, rows) for form in forms},
    )


def _form_answers(case: Case, form: Form, tables: dict[str, str]) -> FormAnswers:
    rows, name = case.rows(form), f"rows/{case.name}.{form}.csv"
    reference = certify(rows, case.link)
    columns = {f"x{j}": column for j, column in enumerate(rows.X.T)} | {
        "offset": np.zeros(len(rows)) if rows.offset is None else rows.offset,
        "successes": rows.successes,
        "trials": rows.trials,
        "y": rows.successes / np.maximum(rows.trials, 1),
        "fitted": reference.fitted,
    }
    tables[name] = _csv(list(columns), zip(*(c.tolist() for c in columns.values()), strict=True))
    return FormAnswers(
        rows=name,
        loglik=reference.loglik,
        deviance=reference.deviance,
        null_deviance=reference.null_deviance,
        pearson=reference.pearson,
        aic=reference.aic,
        df_resid=reference.df_resid,
        probe_loglik=evaluate(rows, case.probe, case.link).loglik,
    )


def _lines(answers: Answers) -> Iterator[Sequence[object]]:
    shared = answers.model_dump(include={"existence", "rank", "coef", "se", "score"})
    for form, own in answers.forms.items():
        values = shared | {"probe": answers.case.probe} | own.model_dump(exclude={"rows"})
        for quantity, value in values.items():
            entries = enumerate(value) if isinstance(value, list) else [("", value)]
            for index, entry in entries:
                yield answers.name, answers.case.link, form, quantity, index, entry


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([header, *rows])
    return text.getvalue()
