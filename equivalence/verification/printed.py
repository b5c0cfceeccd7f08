"""Reading a table of estimates as SAS, Stata, SPSS or R prints it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from itertools import product

import narwhals as nw

from equivalence.model.errors import DataError
from equivalence.tables.files import Data, opened
from equivalence.tables.names import listed, loosely
from equivalence.tables.options import Reading
from equivalence.tables.source import collect

_ESTIMATE = ("Estimate", "Coefficient", "Coef.", "coef", "B", "beta")
_ODDS_RATIO = ("Odds ratio", "odds_ratio", "Exp(B)", "OR")
_ERROR = ("Standard Error", "Std. Error", "Std. err.", "StdErr", "S.E.", "se")
_TERM = ("term", "Parameter", "Variable", "parm", "Effect", "name")
_INTERCEPT = {"intercept", "cons", "constant", "const"}
_NO_NUMBER = {"", "(base)", "(omitted)", "(empty)", "0a", "0b"}


@dataclass(frozen=True)
class Printed:
    term: str | None
    """The model's own name for it, if it has one."""
    label: str
    estimate: Decimal
    se: Decimal | None


@dataclass(frozen=True)
class PrintedTable:
    name: str
    odds_ratios: bool
    rows: list[Printed]
    """Without the reference levels and the omitted terms."""


def read_printed(table: Data, terms: Sequence[str], reading: Reading) -> PrintedTable:
    with opened(table, _ESTIMATE + _ODDS_RATIO + _ERROR + _TERM, reading) as source:
        width = range(len(source.header))
        text = collect(source.frame.select(nw.col(f"c{j}") for j in width)).to_pylist()
    header = [_squeezed(name) for name in source.header]

    def column(names: Sequence[str]) -> int | None:
        return next((header.index(n) for n in map(_squeezed, names) if n in header), None)

    coefficient, error = column(_ESTIMATE), column(_ERROR)
    if (estimate := column(_ODDS_RATIO) if coefficient is None else coefficient) is None:
        raise DataError(
            f"{source.name} has no column of estimates; call it one of "
            f"{listed(_ESTIMATE + _ODDS_RATIO, 10)}"
        )
    # The label is all that stands before the numbers: SAS puts a level in a column of its own.
    start = column(_TERM) or 0
    labels = [j for j in range(start, max(estimate, start + 1)) if header[j] != "df"]
    known = _spellings(terms)
    rows = []
    for entry in text:
        fields = ["" if value is None else str(value).strip() for value in entry.values()]
        words = [fields[j] for j in labels if not re.fullmatch(r"Step \d+\w?", fields[j])]
        label = " ".join(filter(None, words))
        value = _number(fields[estimate], label, reading)
        se = None if error is None else _number(fields[error], label, reading)
        unfitted = value == int(coefficient is None) and error is not None and not se
        if value is not None and not unfitted:
            term = label if label in terms else _term(words, known)
            rows.append(Printed(term, label, value, se))
    return PrintedTable(source.name, coefficient is None, rows)


def _number(text: str, label: str, reading: Reading) -> Decimal | None:
    if text in _NO_NUMBER or text in reading.missing:
        return None
    try:
        number = Decimal(text.replace("−", "-").replace(reading.decimal or ".", ".").rstrip("*"))
    except InvalidOperation:
        raise DataError(f"{text!r}, given for {label!r}, is not a plain number") from None
    return None if number.is_nan() else number


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", loosely(name))


def _key(label: str) -> str:
    """A label without the prefixes and the punctuation in which programs differ."""
    label = re.sub(r"\bc\.|\bby\b|\bnp\.|(?<=\))true\b", "", loosely(label).replace("**", "^"))
    return re.sub(r"""[\s_:#*.=\[\]`"']""", "", label)


def _spellings(terms: Sequence[str]) -> dict[str, set[str]]:
    """The terms that each key could mean: sex[T.M] is also sexM, sex M and M.sex."""
    known: dict[str, set[str]] = {}
    for term in terms:
        parts = [_part(part) for part in re.split(r":(?![^\[(]*[\])])", term)]
        for ordered in (parts, parts[::-1]):
            keys = [
                "".join(names) + "".join(levels) for names, levels in [zip(*ordered, strict=True)]
            ]
            keys += map("".join, product(*((n + level, level + n) for n, level in ordered)))
            for key in keys:
                known.setdefault(key, set()).add(term)
    return known


def _part(factor: str) -> tuple[str, str]:
    """A factor's name and level."""
    name, _, level = factor.partition("[")
    name = re.sub(r"^C\(([^,)]*).*", r"\1", name)
    return _key(name), _key(level.removeprefix("T."))


def _term(words: Sequence[str], known: dict[str, set[str]]) -> str | None:
    label = " ".join(words)
    key = "intercept" if _squeezed(label) in _INTERCEPT else _key(label)
    found = known.get(re.sub(r"(?:as)?factor\((.*?)\)", r"\1", key), set())
    return next(iter(found)) if len(found) == 1 else None
