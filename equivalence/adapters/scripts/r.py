"""An R script, made from the tables of calls and outputs in the adapter's source."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction

from equivalence.adapters.catalogue import LIBRARIES, RAdapter
from equivalence.adapters.scripts.text import Question, decimal, layout, listing
from equivalence.model.arrays import Floats
from equivalence.model.problem import Problem


def r_script(adapter: RAdapter, problem: Problem, question: Question) -> str:
    outputs = _table("outputs", adapter.function)
    covariates = problem.X.T[1:] if problem.intercept else problem.X.T
    columns = {f"x{j}": column for j, column in enumerate(covariates, 1)}
    terms = [*columns] or ["1"] if problem.intercept else ["0", *columns]
    if problem.offset is not None:
        columns["offset"] = problem.offset
        terms.append("offset(offset)")
    call = _table("calls", adapter.function)[problem.form].replace("FITTER", adapter.function)
    call = call.replace("TERMS", " + ".join(terms)).replace("LINK", f'"{problem.link}"')

    prints = "\n".join(_prints(outputs, question))
    fit = f"model <- {call}"
    if "said" in prints:
        fit = (
            f"said <- character()\nmodel <- withCallingHandlers(\n  {call},\n"
            "  warning = function(w) said <<- c(said, conditionMessage(w))\n)"
        )
    setup = ["options(digits = 15)", "writeLines(R.version.string)"]
    if adapter.package != "stats":
        setup += [f"library({adapter.package})", f'packageVersion("{adapter.package}")']
    if adapter.package == "speedglm":
        setup.append("set.seed(0)")
    return "\n\n".join(["\n".join(setup), "\n".join(_data(problem, columns)), fit, prints]) + "\n"


def _table(name: str, function: str) -> dict[str, str]:
    source = (LIBRARIES / "glm.R").read_text(encoding="utf-8")
    text = source.partition(f"\n{name} <- alist(\n")[2].partition("\n)\n")[0]
    entries = re.findall(rf"^  (?:{function}\.)?(\w+) = (.*?),?$", text, re.MULTILINE)
    return {key: code for key, code in dict(entries).items() if code != "NULL"}


def _prints(outputs: dict[str, str], question: Question) -> Iterator[str]:
    for field in question.fields(outputs):
        entry = ", ".join(str(i + 1) for i in question.entry(field))
        where = f"[{entry}]" if entry else ""
        yield f'cat("{field}{where}:", {outputs[field]}{where}, "\\n")'
    if right := question.right_value():
        yield f'cat("right: {right}\\n")'


def _data(problem: Problem, columns: dict[str, Floats]) -> Iterator[str]:
    counts = {"individual": ["y"], "weighted": ["y", "trials"]}
    names = counts.get(problem.form, ["successes", "trials"])
    columns = columns | {name: getattr(problem, name) for name in names}
    rows = layout(problem)
    vectors = (
        listing(f"{name} = c(", map(_exact, values[rows.written].tolist()), ")")
        for name, values in columns.items()
    )
    yield "rows <- data.frame(\n  " + ",\n".join(vectors).replace("\n", "\n  ") + "\n)"
    if rows.repeats is not None:
        start = f"rows <- rows[rep(1:{len(rows.written)}, c("
        yield listing(start, map(str, rows.repeats), ")), , drop = FALSE]")
    if rows.order is not None:
        yield listing("rows <- rows[c(", map(str, rows.order + 1), "), , drop = FALSE]")
    if problem.form == "proportion":
        trials = "rows$trials" if problem.trials.all() else "pmax(rows$trials, 1)"
        yield f"rows$y <- rows$successes / {trials}"


def _exact(value: float) -> str:
    """Decimal where R is sure to read it rightly, and otherwise hexadecimal.

    R scales a whole number by a power of ten. Both are exact for a short decimal, but the result
    is rounded twice, which can go wrong if it is close to half-way between two doubles.
    """
    text = decimal(value)
    short = len(text.strip("-0.")) <= 15 and 1e-7 <= abs(value) < 1e15
    near = abs(Fraction(text) - Fraction(value)) < 0.49 * Fraction(math.ulp(value))
    whole = value.is_integer() and abs(value) <= 2**53
    return text if whole or (short and near) else re.sub(r"\.?0*p", "p", value.hex())
