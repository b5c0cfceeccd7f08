"""Which columns a Python expression reads, and whether it reads them row by row."""

import ast
import builtins
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from formulaic.transforms import TRANSFORMS

FUNCTIONS = {**TRANSFORMS, "pd": pd}

_ROW_WISE = {"I", "abs", "exp", "exp10", "exp2", "log", "log10", "log2", "round"}
_ROW_WISE |= {"np.clip", "np.round", "np.where", "pd.isna", "pd.notna"}
_ROW_WISE_METHODS = {"abs", "astype", "between", "clip", "round"}
_ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)


@dataclass(frozen=True)
class Use:
    """One mention of a column."""

    column: str
    as_label: bool = False
    threshold: float | None = None
    """The number, if the mention is a comparison such as `age > 50`."""


@dataclass(frozen=True)
class Syntax:
    quoted: dict[str, str]
    """The back-quoted names, by the identifiers that stand for them."""
    header: Sequence[str]

    def column(self, node: ast.AST) -> str | None:
        match node:
            case ast.Call(ast.Name("Q"), [ast.Constant(str(name))]):
                return name
            case ast.Name(name) if name in self.quoted:
                return self.quoted[name]
            case ast.Name(name) if name in self.header or not (
                name in FUNCTIONS or hasattr(builtins, name)
            ):
                return name
        return None

    def uses(self, node: ast.AST) -> Iterator[Use]:
        if (name := self.column(node)) is not None:
            yield Use(name)
            return
        match node:
            case ast.Compare(left, [operator], [right]):
                for one, other in ((left, right), (right, left)):
                    name, constant = self.column(one), _literal(other)
                    if name is not None and isinstance(constant, str):
                        yield Use(name, as_label=True)
                        return
                    ordering = isinstance(operator, _ORDERINGS)
                    if name is not None and ordering and isinstance(constant, int | float):
                        yield Use(name, threshold=float(constant))
                        return
            case ast.Call(ast.Name("C"), [first, *_]) if (name := self.column(first)) is not None:
                yield Use(name, as_label=True)
                yield from (use for setting in _settings(node) for use in self.uses(setting))
                return
        own = _bound(node)
        for child in ast.iter_child_nodes(node):
            if not (isinstance(node, ast.Call) and child is node.func and "." not in callee(node)):
                yield from (use for use in self.uses(child) if use.column not in own)

    def row_wise(self, node: ast.AST) -> bool:
        if self.column(node) is not None:
            return True
        match node:
            case ast.Constant() | ast.Name() | ast.Attribute(ast.Name("np")):
                return True
            case ast.UnaryOp(operand=operand):
                return self.row_wise(operand)
            case ast.BinOp(left, operator, right) if not isinstance(operator, ast.MatMult):
                return self.row_wise(left) and self.row_wise(right)
            case ast.Compare(left, [operator], [right]):
                member = isinstance(operator, ast.In | ast.NotIn | ast.Is | ast.IsNot)
                return not member and self.row_wise(left) and self.row_wise(right)
            case ast.Call(ast.Name("C"), [first, *_]):
                fixed = not any(any(self.uses(setting)) for setting in _settings(node))
                return fixed and self.row_wise(first)
            case ast.Call(args=[first, ast.List(), *_]) if callee(node) == "pd.cut":
                return all(map(_is_literal, _settings(node))) and self.row_wise(first)
            case ast.Call(ast.Attribute(owner, "isin" | "fillna"), [argument], []):
                return _is_literal(argument) and self.row_wise(owner)
            case ast.Call(function, arguments, keywords):
                parts = [*arguments, *(keyword.value for keyword in keywords)]
                if callee(node) in _ROW_WISE or _is_ufunc(function):
                    return all(map(self.row_wise, parts))
                if isinstance(function, ast.Attribute) and function.attr in _ROW_WISE_METHODS:
                    return all(map(self.row_wise, [function.value, *parts]))
        return False


def callee(node: ast.AST) -> str:
    return ast.unparse(node.func) if isinstance(node, ast.Call) else ""


def _settings(call: ast.Call) -> list[ast.expr]:
    """The arguments after the first."""
    return [*call.args[1:], *(keyword.value for keyword in call.keywords)]


def _bound(node: ast.AST) -> set[str]:
    """The names that a lambda or a comprehension gives its own meaning."""
    if isinstance(node, ast.Lambda):
        return {argument.arg for argument in node.args.args}
    targets = (loop.target for loop in getattr(node, "generators", ()))
    return {
        name.id for target in targets for name in ast.walk(target) if isinstance(name, ast.Name)
    }


def _literal(node: ast.expr) -> object:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return None


def _is_literal(node: ast.expr) -> bool:
    return _literal(node) is not None


def _is_ufunc(function: ast.expr) -> bool:
    match function:
        case ast.Attribute(ast.Name("np"), name):
            found = getattr(np, name, None)
            return isinstance(found, np.ufunc) and found.signature is None
    return False
