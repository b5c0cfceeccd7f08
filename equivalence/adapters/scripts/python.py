"""A Python script, made from the source of the adapter's `outputs` function."""

import ast
import textwrap
from collections.abc import Iterator

from equivalence.adapters.catalogue import LIBRARIES, PythonAdapter
from equivalence.adapters.scripts.specialise import Specialiser, names_in, needed
from equivalence.adapters.scripts.text import Question, decimal, layout, listing
from equivalence.model.problem import Problem


def python_script(adapter: PythonAdapter, problem: Problem, question: Question) -> str:
    module = ast.parse((LIBRARIES / f"{adapter.module}.py").read_text(encoding="utf-8")).body
    [outputs] = [s for s in module if isinstance(s, ast.FunctionDef) and s.name == "outputs"]
    *steps, returned = Specialiser({"problem": problem, **adapter.options}).block(outputs.body)
    prints = "\n".join(_prints(_expressions(returned), question))
    used = names_in([ast.parse(prints)])
    steps = needed([step for step in steps if not isinstance(step, ast.Raise)], used)
    used |= names_in(steps)

    fit = _source(steps)
    if "caught" in used:
        used.add("warnings")
        fit = (
            "with warnings.catch_warnings(record=True) as caught:\n"
            + textwrap.indent(f"warnings.simplefilter('always')\n{fit}", "    ")
            + "\nfor text in dict.fromkeys(repr(w.message) for w in caught):\n    print(text)"
        )
    top = needed([*ast.parse("import warnings").body, *module], used | {"np", adapter.package})
    parts = [
        _source([s for s in top if isinstance(s, ast.Import | ast.ImportFrom)]),
        f"print('{adapter.package}', {adapter.package}.__version__)",
        _source([s for s in top if isinstance(s, ast.FunctionDef)]),
        "\n".join(_data(problem, used)),
        fit,
        prints,
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _source(statements: list[ast.stmt]) -> str:
    return "\n".join(map(ast.unparse, statements))


def _expressions(returned: ast.stmt) -> dict[str, ast.expr]:
    assert isinstance(returned, ast.Return)
    assert isinstance(returned.value, ast.Dict)
    return {
        str(key.value): value.body
        for key, value in zip(returned.value.keys, returned.value.values, strict=True)
        if isinstance(key, ast.Constant) and isinstance(value, ast.Lambda)
    }


def _prints(expressions: dict[str, ast.expr], question: Question) -> Iterator[str]:
    for field in question.fields(expressions):
        label, value = field, expressions[field]
        if entry := question.entry(field):
            where = ", ".join(map(str, entry))
            label = f"{field}[{where}]"
            value = ast.Subscript(value, ast.parse(where, mode="eval").body)
        yield f"print('{label}:', {ast.unparse(value)})"
    if right := question.right_value():
        yield f"print('right: {right}')"


def _data(problem: Problem, used: set[str]) -> Iterator[str]:
    rows = layout(problem)
    if rows.repeats is not None:
        start = f"rows = np.repeat(np.arange({len(rows.written)}), ["
        yield listing(start, map(str, rows.repeats), "])")
    if rows.order is not None:
        yield listing("rows = [", map(str, rows.order), "]")
    end = (
        "], dtype=float)"
        if rows.repeats is None and rows.order is None
        else "], dtype=float)[rows]"
    )
    design = (f"[{', '.join(map(decimal, row))}]" for row in problem.X[rows.written])
    yield listing("X = np.array([", design, end)

    from_counts = "y" in used and problem.form == "proportion"
    names = used - {"y"} | {"successes", "trials"} if from_counts else used
    for name in ("successes", "y", "trials", "offset"):
        if name in names:
            values = getattr(problem, name)[rows.written]
            yield listing(f"{name} = np.array([", map(decimal, values), end)
    if from_counts:
        yield f"y = successes / {'trials' if problem.trials.all() else 'np.maximum(trials, 1)'}"
    if "probe" in used:
        yield listing("probe = np.array([", map(decimal, problem.probe), "], dtype=float)")
