"""Formulas in Python's syntax as MathML. They are parsed, never run, and all text is escaped."""

import ast
import re

from markupsafe import Markup

MAX_LENGTH = 600
_SIGNS = {ast.Add: "+", ast.Sub: "−", ast.Mult: "⋅"}
_SUM, _PRODUCT, _FRACTION, _ATOM = range(4)


def typeset(formula: str) -> Markup:
    """One element for each side of a relation, so that a long formula wraps between them."""
    pieces = ["", *re.split(" ([=≠]) ", formula)]
    return Markup().join(
        Markup('<math displaystyle="true" alttext="{}">{}{}</math>').format(
            f"{relation} {side}".strip(), relation and _tag("mo", relation), _side(side)
        )
        for relation, side in zip(pieces[::2], pieces[1::2], strict=True)
    )


def _side(text: str) -> Markup:
    if len(text) > MAX_LENGTH:
        return _tag("mtext", text)
    try:
        return _element(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _tag("mtext", text)


def _element(node: ast.expr) -> Markup:
    match node:
        case ast.Constant(int() | float() as value):
            return _tag("mn", str(value))
        case ast.Name(name):
            return _name(name)
        case ast.Subscript(base, index):
            return _tag("msub", _element(base), _element(index))
        case ast.UnaryOp(ast.USub(), operand):
            return _tag("mrow", _tag("mo", "−"), _operand(operand, _PRODUCT))
        case ast.BinOp(ast.UnaryOp(ast.USub(), top), ast.Div(), bottom):
            return _element(ast.UnaryOp(ast.USub(), ast.BinOp(top, ast.Div(), bottom)))
        case ast.BinOp(top, ast.Div(), bottom):
            return _tag("mfrac", _element(top), _element(bottom))
        case ast.BinOp(base, ast.Pow(), exponent):
            return _tag("msup", _operand(base, _ATOM), _element(exponent))
        case ast.BinOp(ast.Call(ast.Name("log")) as log, ast.Mult(), ast.Subscript() as factor):
            return _element(ast.BinOp(factor, ast.Mult(), log))  # "log p ⋅ y" reads two ways.
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult() as sign, right):
            bare = isinstance(left, ast.UnaryOp) or not isinstance(sign, ast.Mult)
            first = _operand(left, _SUM if bare else _PRODUCT)
            return _tag("mrow", first, _tag("mo", _SIGNS[type(sign)]), _operand(right, _PRODUCT))
        case ast.Call(ast.Name("exp"), [exponent]):
            return _tag("msup", _tag("mi", "e"), _element(exponent))
        case ast.Call(ast.Name("binomial"), [top, bottom]):
            stack = Markup('<mfrac linethickness="0">{}{}</mfrac>')
            return _fenced(stack.format(_element(top), _element(bottom)))
        case ast.Call(ast.Name("Sum"), [term, ast.Tuple([index, first, last])]):
            start = _tag("mrow", _element(index), _tag("mo", "="), _element(first))
            sigma = _tag("munderover", _tag("mo", "∑"), start, _element(last))
            return _tag("mrow", sigma, _operand(term, _PRODUCT))
        case ast.Call(ast.Name("log"), [argument]):
            space = Markup('<mspace width="0.17em"></mspace>')
            return _tag("mrow", _name("log"), space, _operand(argument, _FRACTION))
        case ast.Call(ast.Name(name), arguments):
            return _tag("mrow", _name(name), _element(ast.Tuple(arguments)))
        case ast.Tuple(entries):
            return _fenced(_tag("mo", ",").join(map(_element, entries)))
        case ast.List(rows):
            return _fenced(_tag("mtable", *map(_matrix_row, rows)), "[]")
    return _tag("mtext", ast.unparse(node))


def _matrix_row(row: ast.expr) -> Markup:
    entries = row.elts if isinstance(row, ast.List) else [row]
    return _tag("mtr", *(_tag("mtd", _element(entry)) for entry in entries))


def _name(name: str) -> Markup:
    base, _, subscript = name.partition("_")
    if not subscript:
        return _tag("mi", base)
    return _tag("msub", _tag("mi", base), _tag("mn" if subscript.isdigit() else "mi", subscript))


def _binding(node: ast.expr) -> int:
    """How tightly the typeset expression holds together."""
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub()) | ast.UnaryOp() | ast.BinOp(left=ast.UnaryOp()):
            return _SUM
        case ast.BinOp(op=ast.Mult()) | ast.Call(ast.Name("log" | "Sum")):
            return _PRODUCT
        case ast.BinOp() | ast.Call(ast.Name("exp")):
            return _FRACTION
    return _ATOM


def _operand(node: ast.expr, at_least: int) -> Markup:
    return _element(node) if _binding(node) >= at_least else _fenced(_element(node))


def _fenced(content: Markup, fences: str = "()") -> Markup:
    tall = "<mfrac" in content or "<mtable" in content
    fence = Markup("<mo>{}</mo>" if tall else '<mo stretchy="false">{}</mo>')
    return _tag("mrow", fence.format(fences[0]), content, fence.format(fences[1]))


def _tag(name: str, *children: str) -> Markup:
    return Markup("<{0}>{1}</{0}>").format(name, Markup().join(children))
