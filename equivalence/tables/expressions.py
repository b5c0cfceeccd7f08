"""One factor of a formula, with what its syntax tells of it."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass

from formulaic.utils.code import sanitize_variable_names

from equivalence.model.errors import DataError
from equivalence.tables.syntax import Syntax, Use, callee

_TESTS_FOR_MISSING = {"fillna", "isna", "isnan", "isnull", "nan_to_num", "notna", "notnull"}
_READS_NEIGHBOURS = {"bfill", "diff", "ffill", "interpolate", "lag", "rolling", "shift"}
_FROM_R = {
    "cbind": "put the successes before the ~, and name the failures with --failures",
    "factor": "write C(...)",
    "ifelse": "write np.where(...)",
    "ns": "write cr(x, df=...) for a natural spline",
    "offset": "put the offset in a column, and name it with --offset",
    "relevel": "write C(x, Treatment('level'))",
    "sqrt": "write np.sqrt(...)",
}


@dataclass(frozen=True)
class Expression:
    text: str
    uses: tuple[Use, ...]
    code: str = ""
    """The text as formulaic can run it."""
    plain: bool = False
    """Whether it is a column's name and nothing else."""
    row_wise: bool = True
    """Whether each row's value is known to depend on that row alone."""
    sees_missing: bool = False
    """Whether it is meant to be given the missing values too, as `x.fillna(0)` and `lag(x)` are."""
    multiplies: bool = False
    """Whether whole numbers could overflow in it."""

    @classmethod
    def column(cls, name: str) -> Expression:
        return cls(name, (Use(name),), plain=True)

    @classmethod
    def python(cls, text: str, header: Sequence[str]) -> Expression:
        if "_formulaic_" in text:  # Its parser loses a name that Python would respell, as µ to μ.
            raise DataError(f"a back-quoted name is lost in {text}; write it as Q('name')")
        quoted: dict[str, str] = {}
        code = _with_dotted_names_quoted(text, header)
        tree = ast.parse(sanitize_variable_names(code, {}, quoted), mode="eval").body
        syntax = Syntax(quoted, header)
        nodes = list(ast.walk(tree))
        called = {callee(node).rpartition(".")[2] for node in nodes}
        for node in nodes:
            if callee(node) in _FROM_R:
                raise DataError(f"{text} is R's syntax; {_FROM_R[callee(node)]}")
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor):
                raise DataError(f"in {text}, ^ is Python's exclusive or; write ** for a power")
        products = any(isinstance(node, ast.Mult | ast.Pow) for node in nodes)
        return cls(
            text,
            tuple(syntax.uses(tree)),
            code,
            row_wise=syntax.row_wise(tree),
            sees_missing=bool(called & (_TESTS_FOR_MISSING | _READS_NEIGHBOURS)),
            multiplies=callee(tree) != "C"
            and (products or bool(called & {"multiply", "pow", "power", "square"})),
        )

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(use.column for use in self.uses))


def _with_dotted_names_quoted(text: str, header: Sequence[str]) -> str:
    """R's `Rel.Hum` is one name, where Python would see an attribute of `Rel`."""
    for name in sorted(header, key=len, reverse=True):
        if "." in name and all(part.isidentifier() for part in name.split(".")):
            pattern = rf"""("[^"]*"|'[^']*'|`[^`]*`)|(?<![\w.])({re.escape(name)})(?![\w(])"""
            text = re.sub(pattern, lambda found: found[1] or f"`{found[2]}`", text)
    return text
