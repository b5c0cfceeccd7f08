"""An adapter's source with its branches decided, as if it had been written for one problem."""

import ast
from collections.abc import Iterable, Mapping

import numpy as np


class Specialiser(ast.NodeTransformer):
    """Folds every flag, word and None that the known names decide, and `problem.X` into `X`."""

    def __init__(self, known: Mapping[str, object]) -> None:
        self.known = dict(known)

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.expr) and (names := names_in([node])) and names <= set(self.known):
            value = eval(compile(ast.Expression(node), "adapter", "eval"), dict(self.known))
            if isinstance(value, np.bool_ | bool):
                return ast.Constant(bool(value))
            if value is None or isinstance(value, str):
                return ast.Constant(value)
        visited: ast.AST = super().visit(node)
        return visited

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name) and node.value.id == "problem":
            return ast.Name(node.attr, ast.Load())
        return self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        self.generic_visit(node)
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(value)):
                self.known[name] = value
                return None
        return node

    def visit_If(self, node: ast.If) -> list[ast.stmt]:
        test = self.visit(node.test)
        assert isinstance(test, ast.Constant), "an adapter's statements branch on the problem only"
        return self.block(node.body if test.value else node.orelse)

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.test, ast.Constant):
            return node.body if node.test.value else node.orelse
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        self.generic_visit(node)
        decisive = isinstance(node.op, ast.Or)
        if any(isinstance(v, ast.Constant) and bool(v.value) == decisive for v in node.values):
            return ast.Constant(decisive)
        node.values = [value for value in node.values if not isinstance(value, ast.Constant)]
        return node if len(node.values) > 1 else node.values[0]

    def visit_keyword(self, node: ast.keyword) -> ast.AST | None:
        self.generic_visit(node)
        return None if isinstance(node.value, ast.Constant) and node.value.value is None else node

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        module = ast.Module(statements, [])
        self.generic_visit(module)
        return module.body


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {name.id for node in nodes for name in ast.walk(node) if isinstance(name, ast.Name)}


def needed(statements: list[ast.stmt], later: set[str]) -> list[ast.stmt]:
    """The statements without the assignments, functions and imports that nothing goes on to use."""
    kept: list[ast.stmt] = []
    used = set(later)
    for statement in reversed(statements):
        match statement:
            case ast.Assign([ast.Name(name)]) | ast.FunctionDef(name) if name not in used:
                continue
            case ast.Import() | ast.ImportFrom():
                statement.names = [a for a in statement.names if (a.asname or a.name) in used]
                if not statement.names:
                    continue
        used |= names_in([statement])
        kept.append(statement)
    return kept[::-1]
