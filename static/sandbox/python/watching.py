"""Rewrites a syntax tree so that its sites report the values that pass them."""

import ast

from .syntax import Json, hook, name_called, statements, text_of

LOOPS = (ast.For, ast.While, ast.comprehension)
APPENDING_METHODS = set("append appendleft extend extendleft insert put put_nowait".split())
APPENDING_METHODS |= set("push heappush enqueue offer insort addRear addFront".split())
ADDING_METHODS = {"add", "update", "setdefault"}
TAKING_METHODS = {"pop", "popleft", "dequeue", "heappop"}
REMOVING_METHODS = {"remove", "discard"}


def names_bound_by(target: ast.AST) -> list[ast.Name]:
    if isinstance(target, ast.Tuple | ast.List):
        return [name for part in target.elts for name in names_bound_by(part)]
    if isinstance(target, ast.Starred):
        return names_bound_by(target.value)
    return [target] if isinstance(target, ast.Name) else []


def is_value(node: ast.expr) -> bool:
    """Whether it may stand as the argument of a call."""
    parts = node.elts if isinstance(node, ast.Tuple) else []
    has_slice = any(isinstance(part, ast.Slice) for part in [node, *parts])
    return not has_slice and not isinstance(node, ast.Starred)


class Watching(ast.NodeTransformer):
    def __init__(self, source: list[str]) -> None:
        self.source = source
        self.sites: list[Json] = []
        self.is_in_loop = False
        self.is_in_function = False

    def visit(self, node: ast.AST) -> object:
        outside = self.is_in_loop, self.is_in_function
        self.is_in_loop |= isinstance(node, LOOPS)
        self.is_in_function |= isinstance(node, ast.FunctionDef)
        rewritten = super().visit(node)
        self.is_in_loop, self.is_in_function = outside
        return rewritten

    def site(self, kind: str, line: int, about: ast.AST | str | None) -> int:
        name = text_of(about, self.source) if isinstance(about, ast.AST) else about or ""
        self.sites.append({"kind": kind, "line": line, "name": name, "is_in_loop": self.is_in_loop})
        return len(self.sites) - 1

    def seen(self, kind: str, value: ast.expr, about: ast.AST | str | None) -> ast.expr:
        if not is_value(value):
            return value
        return hook("see", value, self.site(kind, value.lineno, about), value)

    def binding(self, kind: str, name: str, at: ast.expr | ast.arg) -> ast.expr:
        return hook("note", at, self.site(kind, at.lineno, name), ast.Name(name, ast.Load()))

    def bindings(self, target: ast.expr) -> list[ast.expr]:
        return [self.binding("bind", name.id, name) for name in names_bound_by(target)]

    def then_pause(self, calls: list[ast.expr], at: ast.stmt) -> list[ast.stmt]:
        return statements([*calls, hook("pause", at, at.lineno)] if self.is_in_function else calls)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        parameters = [each for each in node.args.posonlyargs + node.args.args if each.arg != "self"]
        calls = [self.binding("parameter", each.arg, each) for each in parameters]
        place = int(ast.get_docstring(node) is not None)
        docstring, node.body = node.body[:place], node.body[place:]
        self.generic_visit(node)
        node.body[:0] = docstring + self.then_pause(calls, node)
        return node

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        calls = self.bindings(node.target) if isinstance(node, ast.For) else []
        self.generic_visit(node)
        node.body[:0] = self.then_pause(calls, node)
        return node

    visit_While = visit_For  # noqa: N815

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        calls = self.bindings(node.target)
        self.generic_visit(node)
        node.ifs[:0] = calls
        return node

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp) -> ast.AST:
        self.generic_visit(node)
        node.elt = self.seen("add", node.elt, None)
        return node

    visit_SetComp = visit_ListComp  # noqa: N815
    visit_GeneratorExp = visit_ListComp  # noqa: N815

    def visit_Expr(self, node: ast.Expr) -> list[ast.stmt]:
        self.generic_visit(node)
        return [node, *self.then_pause([], node)]

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        self.generic_visit(node)
        target = node.targets[0]
        if isinstance(target, ast.Subscript) and is_value(target.slice):
            site = self.site("store", node.lineno, target.value)
            node.value = hook("hold", node.value, site, node.value)
            target.slice = hook("store", target.slice, site, target.slice)
        elif isinstance(target, ast.Attribute):
            node.value = self.seen("add", node.value, target)
        calls = [call for each in node.targets for call in self.bindings(each)]
        return [node, *self.then_pause(calls, node)]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        return [node, *self.then_pause(self.bindings(node.target) if node.value else [], node)]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        target = node.target
        if isinstance(node.op, ast.Add | ast.BitOr):
            kind = "append" if isinstance(node.op, ast.Add) else "add"
            node.value = self.seen(kind, node.value, target)
        if isinstance(target, ast.Subscript):
            target.slice = self.seen("add", target.slice, target.value)
        calls = self.bindings(target) if isinstance(target, ast.Name) else []
        return [node, *self.then_pause(calls, node)]

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        self.generic_visit(node)
        node.value = self.seen("bind", node.value, node.target.id)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ops[0], ast.In | ast.NotIn):
            node.left = self.seen("test", node.left, node.comparators[0])
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = name_called(node)
        owner = node.func.value if isinstance(node.func, ast.Attribute) else None
        if node.args and name in APPENDING_METHODS:
            node.args[-1] = self.seen("append", node.args[-1], owner)
        elif node.args and name in ADDING_METHODS:
            node.args[0] = self.seen("add", node.args[0], owner)
        elif node.args and name in REMOVING_METHODS:
            node.args[0] = self.seen("remove", node.args[0], owner)
        elif name in TAKING_METHODS:
            return self.seen("take", node, owner)
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        site = self.site("return", node.lineno, node.value)
        self.generic_visit(node)
        node.value = hook("leave", node, site, node.value or ast.Constant(None))
        return node
