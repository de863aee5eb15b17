"""Rewrites a syntax tree so that loops, calls and costly built-ins count their work."""

import ast

from .syntax import Json, hook, name_called, statements, text_of

SCANNING_METHODS = {"remove", "index", "count"}
MOVING_METHODS = {"pop", "insert"}
COPIERS = set("list tuple set frozenset dict deque copy deepcopy difference union".split())
WHOLE_PASSES = {"min": "least", "max": "least", "sorted": "sort"}


def is_plain(node: ast.Call) -> bool:
    return not node.keywords and not any(isinstance(each, ast.Starred) for each in node.args)


def kind_of_move(place: ast.expr) -> str:
    return "shift" if isinstance(place, ast.Constant) and place.value == 0 else "splice"


class Metering(ast.NodeTransformer):
    """It may follow `Watching`, and gives its gauges the same numbers whether it does or not."""

    def __init__(self, source: list[str], counts_entries: bool) -> None:
        self.source = source
        self.counts_entries = counts_entries
        self.gauges: list[Json] = []

    def gauge(self, kind: str, at: ast.stmt | ast.expr, about: ast.AST | None) -> int:
        name = text_of(about, self.source) if about else ""
        last_line = at.end_lineno or at.lineno
        self.gauges.append({"kind": kind, "line": at.lineno, "last_line": last_line, "name": name})
        return len(self.gauges) - 1

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        gauge = self.gauge("call", node, None)
        self.generic_visit(node)
        # A docstring has to stay first.
        place = int(ast.get_docstring(node) is not None)
        node.body[place:place] = statements([hook("turn", node, gauge)])
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        turn = hook("turn", node, self.gauge("call", node, None))
        self.generic_visit(node)
        node.body = ast.copy_location(ast.BoolOp(ast.And(), [turn, node.body]), node)
        return node

    def visit_While(self, node: ast.While | ast.For) -> list[ast.stmt]:
        gauge = self.gauge("loop", node, node.test if isinstance(node, ast.While) else node.iter)
        self.generic_visit(node)
        node.body[:0] = statements([hook("turn", node, gauge)])
        return [*statements([hook("enter", node, gauge)] if self.counts_entries else []), node]

    visit_For = visit_While  # noqa: N815

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        gauge = self.gauge("loop", node.target, node.iter)
        self.generic_visit(node)
        node.ifs[:0] = [hook("turn", node.target, gauge)]
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) > 1 or not isinstance(node.ops[0], ast.In | ast.NotIn):
            return node
        container = node.comparators[0]
        test = hook("contains", node, self.gauge("scan", node, container), node.left, container)
        is_negated = isinstance(node.ops[0], ast.NotIn)
        return ast.copy_location(ast.UnaryOp(ast.Not(), test), node) if is_negated else test

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = name_called(node)
        owner = node.func.value if isinstance(node.func, ast.Attribute) else None
        if owner and name in SCANNING_METHODS | MOVING_METHODS and node.args and is_plain(node):
            kind = "scan" if name in SCANNING_METHODS else kind_of_move(node.args[0])
            gauge = self.gauge(kind, node, owner)
            return hook("method", node, gauge, owner, name, *node.args)
        if name in COPIERS and (owner or node.args):
            return self.copied(node)
        if isinstance(node.func, ast.Attribute) and name == "sort":
            node.func.value = self.passed_through("sort", node.func.value)
        elif name in WHOLE_PASSES and len(node.args) == 1:
            node.args[0] = self.passed_through(WHOLE_PASSES[name], node.args[0])
        return node

    def passed_through(self, kind: str, value: ast.expr) -> ast.expr:
        if isinstance(value, ast.Starred):
            return value
        return hook("whole", value, self.gauge(kind, value, value), value)

    def copied(self, node: ast.expr) -> ast.expr:
        return self.passed_through("copy", node)

    # Words are sliced and joined at every guess, so only forms that suit a container are hooked.

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        cut = node.slice
        if isinstance(cut, ast.Slice) and isinstance(node.ctx, ast.Load) and not cut.upper:
            return self.copied(node) if isinstance(cut.lower, ast.Constant | None) else node
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        sides = [node.left, node.right]
        joins_lists = any(isinstance(side, ast.List | ast.ListComp | ast.Tuple) for side in sides)
        has_constant = any(isinstance(side, ast.Constant) for side in sides)
        joins_sets = isinstance(node.op, ast.Sub | ast.BitOr) and not has_constant
        self.generic_visit(node)
        if joins_lists and isinstance(node.op, ast.Mult):
            return self.passed_through("allot", node)
        return self.copied(node) if joins_lists or joins_sets else node

    def visit_List(self, node: ast.List) -> ast.AST:
        self.generic_visit(node)
        unpacks = any(isinstance(part, ast.Starred) for part in node.elts)
        return self.copied(node) if unpacks and isinstance(node.ctx, ast.Load) else node

    def visit_Delete(self, node: ast.Delete) -> ast.AST:
        self.generic_visit(node)
        target = node.targets[0]
        if len(node.targets) > 1 or not isinstance(target, ast.Subscript):
            return node
        if isinstance(target.slice, ast.Slice | ast.Tuple):
            return node
        gauge = self.gauge(kind_of_move(target.slice), node, target.value)
        return statements([hook("delete", node, gauge, target.value, target.slice)])[0]
