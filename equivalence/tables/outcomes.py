"""The successes and the trials of each cell."""

import re
from collections import Counter

import numpy as np
import pandas as pd

from equivalence.model.arrays import Floats
from equivalence.model.errors import DataError
from equivalence.tables.cells import Cells
from equivalence.tables.counting import PROPORTIONS
from equivalence.tables.factors import evaluate, numbers
from equivalence.tables.names import listed

_TOTAL = re.compile(r"(grand )?totals?|sum|all|overall", re.IGNORECASE)
_KNOWN = {"1.0": 1.0, "true": 1.0, "yes": 1.0, "0.0": 0.0, "false": 0.0, "no": 0.0}


def outcomes(cells: Cells) -> tuple[Floats, Floats]:
    """Successes are NaN where the response or a count is missing."""
    model = cells.query.model
    trials = cells.amount("trials")
    if model.summable:
        successes = cells.amount("successes")
        successes[cells.missing(model.response.text)] = np.nan
    elif model.roles.total is None:
        successes = _binary(cells) * trials
    else:
        each, total = _counts(cells, model.roles.total)
        successes, trials = each * trials, np.nan_to_num(total) * trials
    for column in model.roles.counts:
        successes[cells.missing(column)] = np.nan
    if model.roles.counts:
        _refuse_a_row_of_totals(cells, trials)
    return successes, trials


def _refuse_a_row_of_totals(cells: Cells, trials: Floats) -> None:
    largest = int(trials.argmax())
    for name, value in cells.values.iloc[largest].items():
        if 2 * trials[largest] == trials.sum() and _TOTAL.fullmatch(str(value)):
            raise DataError(
                f"column {name!r}, {cells.where(largest, [str(name)])}: {value!r} adds up the "
                "other rows, so each record would count twice; remove that row"
            )


def _binary(cells: Cells) -> Floats:
    model = cells.query.model
    response = evaluate(model.response, cells.values)
    if response.several:
        raise DataError(f"the response {model.response.text} must be one column")
    codes, distinct = pd.factorize(response.table[0])
    values, cell = distinct.tolist(), response.table.index
    words = [_word(value) for value in values]
    sizes = np.bincount(codes, cells.rows[cell])
    if model.roles.success is None:
        meaning = _KNOWN
        fix = (
            "is not 0/1, true/false or yes/no; name the success among other labels with "
            "--success, give --trials or --failures if it is a count, or give it to --missing"
        )
    else:
        success = _word(model.roles.success)
        if success not in words:
            raise DataError(
                f"the response {model.response.text!r} is never {model.roles.success!r}; "
                f"it holds {listed(sorted(values, key=str))}"
            )
        others: Counter[str] = Counter()
        for word, size in sorted(zip(words, sizes, strict=True)):
            others[word] += 0 if word == success else int(size)
        failure = others.most_common(1)[0][0]
        meaning = {failure: 0.0, success: 1.0}
        fix = f"is a third label, beside {success!r} and {failure!r}"
    decoded = np.array([meaning.get(word, np.nan) for word in words])[codes]
    if len(unknown := np.flatnonzero(np.isnan(decoded))):
        first = unknown[np.argsort(np.array(words)[codes[unknown]], kind="stable")[0]]
        where, value = cells.where(cell[first], model.response.columns), values[codes[first]]
        if isinstance(value, float) and 0 < value < 1:
            fix += f". {PROPORTIONS}"
        raise DataError(f"column {model.response.text!r}, {where}: the response {value!r} {fix}")
    outcome = np.full(len(cells.values), np.nan)
    outcome[cell] = decoded
    return outcome


def coded(labels: pd.Series, success: str | None) -> pd.Series:
    """1 for a success and 0 for a failure. NaN where a label is neither."""
    words = labels.map(_word)
    return words.map(_KNOWN) if success is None else (words == _word(success)).astype(float)


def _word(value: object) -> str:
    """One spelling for 1, 1.0 and "1", and for "Yes" and "YES"."""
    text = str(value).strip().casefold()
    try:
        return str(float(text) + 0.0)
    except ValueError:
        return text


def _counts(cells: Cells, column: str) -> tuple[Floats, Floats]:
    """The successes and trials of one row of each cell, where the response is an expression."""
    model = cells.query.model
    response = evaluate(model.response, cells.values)
    successes = np.full(len(cells.values), np.nan)
    if len(defined := response.table.index.to_numpy()):
        successes[defined] = numbers(response, defined, cells.where)[:, 0]
    total = cells.values[column].to_numpy(dtype=np.float64, na_value=np.nan)
    trials = total if model.roles.trials else successes + total
    if (bad := (successes < 0) | (successes % 1 > 0) | (successes > trials)).any():
        cell = int(bad.argmax())
        raise DataError(
            f"{cells.where(cell, [*model.response.columns, column])}: the response "
            f"{model.response.text} is {successes[cell]:.17g}, but it must be a whole number "
            "from 0 to the row's trials"
        )
    return successes, trials
