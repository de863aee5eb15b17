"""Makes and reads the nodes of a syntax tree."""

import ast
from typing import Any

Json = dict[str, Any]

MOST_NAME = 120


def hook(name: str, at: ast.AST, *arguments: ast.expr | int | str) -> ast.expr:
    values = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    return ast.copy_location(ast.Call(ast.Name(f"_ladder_{name}", ast.Load()), values, []), at)


def statements(calls: list[ast.expr]) -> list[ast.stmt]:
    return [ast.copy_location(ast.Expr(call), call) for call in calls]


def text_of(node: ast.AST, source: list[str]) -> str:
    """Its first line, as it was written."""
    start, end = getattr(node, "col_offset", 0), getattr(node, "end_col_offset", None)
    first, last = getattr(node, "lineno", 1), getattr(node, "end_lineno", 1)
    text = source[first - 1].encode()[start : end if first == last else None]
    return text.decode(errors="replace")[:MOST_NAME]


def name_called(node: ast.Call) -> str:
    return str(getattr(node.func, "attr", None) or getattr(node.func, "id", ""))
