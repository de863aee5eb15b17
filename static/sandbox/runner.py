"""Loads a learner's Python program, calls it, and reports what it does.

It judges nothing. src/judge/protocol.rs describes the request and the messages.
"""

import __future__

import ast
import collections
import contextlib
import importlib
import inspect
import io
import itertools
import json
import string
import sys
import textwrap
import time
import traceback
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

Json = dict[str, Any]
Value = TypeVar("Value")

FILE_NAME = "<program>"
MODULE_NAME = "solution"
# LeetCode imports everything from these. Where two have a name, the later one's is kept.
IMPLICIT_MODULES = (
    "typing string re math random copy bisect heapq operator functools itertools collections"
).split()
TURNS_BETWEEN_CHECKS = 64
MOST_MEMORY = 300 << 20
# Memory is never given back, so a case that follows a runaway needs room of its own.
LEAST_MEMORY_ROOM = 100 << 20
RECURSION_LIMIT = 1000
EVENTS_IN_BATCH = 2000
MOST_ITEMS = 50_000
MOST_TEXT = 300
SEQUENCES = (list, tuple, set, frozenset, collections.deque)
LOOPS = (ast.For, ast.While, ast.comprehension)
APPENDING_METHODS = set("append appendleft extend extendleft insert put put_nowait".split())
APPENDING_METHODS |= set("push heappush enqueue offer insort".split())
ADDING_METHODS = {"add", "update", "setdefault"}
TAKING_METHODS = {"pop", "popleft", "dequeue", "heappop"}


class Stopped(BaseException):
    """Not an Exception, so that the program's own `except Exception` lets it pass."""


class Meter:
    """Counts turns of loops and calls of functions, and stops a program that is over its limits."""

    def __init__(self, memory_used: Callable[[], int]) -> None:
        self.memory_used = memory_used
        self.start({"turns": 0, "milliseconds": 0})

    def start(self, limits: Json) -> None:
        self.turns = 0
        self.next_check = 0
        self.is_stopped = False
        self.most_turns: int = limits["turns"]
        self.began = time.monotonic()
        self.deadline: float = self.began + limits["milliseconds"] / 1000
        self.most_memory = max(MOST_MEMORY, self.memory_used() + LEAST_MEMORY_ROOM)

    def turn(self) -> bool:
        self.turns += 1
        if self.turns > self.next_check:
            self.check()
        return True

    def check(self) -> None:
        is_late = self.turns > self.most_turns or time.monotonic() > self.deadline
        if is_late or self.memory_used() > self.most_memory:
            self.is_stopped = True
            raise Stopped
        # Memory can double at every turn, so the first turns are all checked.
        self.next_check = self.turns + min(self.turns // 8, TURNS_BETWEEN_CHECKS)


class Printed(io.StringIO):
    """Keeps the beginning of what is printed."""

    def __init__(self, room: int) -> None:
        super().__init__()
        self.room = room

    def write(self, text: str) -> int:
        self.room -= super().write(text[: self.room])
        return len(text)


class Recorder:
    """Turns the values that pass the watched sites into events."""

    def __init__(self, request: Json, send: Callable[[str, object], None]) -> None:
        self.request = request
        self.send = send
        self.start(0)

    def start(self, word_length: int) -> None:
        self.word_length = word_length
        self.events: list[list[object]] = []
        self.counts: collections.Counter[int] = collections.Counter()
        self.room: int = self.request["most_items"] if word_length else 0
        self.return_site: int | None = None

    def see(self, site: int, value: Value) -> Value:
        if self.room > 0 and self.counts[site] < self.request["most_site_events"]:
            self.counts[site] += 1
            items = self.words_in(value, 0) or numbers_in(value)
            if items:
                self.room -= len(items)
                self.events.append([site, items])
            if len(self.events) >= EVENTS_IN_BATCH:
                self.flush()
        return value

    def note(self, site: int, value: object) -> bool:
        self.see(site, value)
        return True

    def leave(self, site: int, value: Value) -> Value:
        self.return_site = site
        return value

    def flush(self) -> None:
        if self.events:
            self.send("events", self.events)
            self.events = []

    def words_in(self, value: object, depth: int) -> list[str]:
        """The strings of the words' length that lie nearest to the surface of a value."""
        if isinstance(value, str):
            return [value] if len(value) == self.word_length else []
        parts = parts_of(value) if depth < 3 else []
        texts = [part for part in parts if isinstance(part, str)]
        words = [text for text in texts if len(text) == self.word_length]
        if words:
            return words
        if texts and len(parts) == len(texts) == len("".join(texts)) == self.word_length:
            return ["".join(texts)]
        return [word for part in parts for word in self.words_in(part, depth + 1)]


def parts_of(value: object) -> list[object]:
    parts: Iterable[object] = ()
    if isinstance(value, SEQUENCES):
        parts = value
    elif isinstance(value, dict):
        is_record = any(isinstance(field, str) for field in value.values())
        parts = value.values() if is_record else value
    elif type(value).__module__ == MODULE_NAME:
        names = getattr(value, "__dict__", {}) or getattr(value, "__slots__", ())
        parts = [getattr(value, name, None) for name in names]
    return list(itertools.islice(parts, MOST_ITEMS))


def numbers_in(value: object) -> list[int]:
    parts = [value] if isinstance(value, int) else parts_of(value)
    return [part for part in parts if type(part) is int and abs(part) < 1 << 31]


def hook(name: str, at: ast.AST, *arguments: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(f"_ladder_{name}", ast.Load()), list(arguments), [])
    return ast.copy_location(call, at)


def statements(calls: list[ast.expr]) -> list[ast.stmt]:
    return [ast.copy_location(ast.Expr(call), call) for call in calls]


def names_bound_by(target: ast.expr) -> list[ast.Name]:
    names = [child for child in ast.walk(target) if isinstance(child, ast.Name)]
    return [name for name in names if isinstance(name.ctx, ast.Store)]


class Rewriter(ast.NodeTransformer):
    """Makes loops and functions count their turns, and the watched sites report their values."""

    def __init__(self, watched: list[int] | None) -> None:
        self.watched = watched
        self.sites: list[Json] = []
        self.is_in_loop = False

    def visit(self, node: ast.AST) -> object:
        was_in_loop = self.is_in_loop
        self.is_in_loop = was_in_loop or isinstance(node, LOOPS)
        rewritten = super().visit(node)
        self.is_in_loop = was_in_loop
        return rewritten

    def site(self, kind: str, line: int, name: str = "") -> ast.expr | None:
        """Sites have the same numbers whichever of them are watched."""
        number = len(self.sites)
        self.sites.append({"kind": kind, "line": line, "name": name, "is_in_loop": self.is_in_loop})
        return ast.Constant(number) if self.watched is None or number in self.watched else None

    def seen(self, kind: str, value: ast.expr, name: str = "") -> ast.expr:
        if isinstance(value, ast.Starred | ast.Slice | ast.Tuple) and not is_plain_tuple(value):
            return value
        site = self.site(kind, value.lineno, name)
        return hook("see", value, site, value) if site else value

    def binding(self, name: str, at: ast.expr | ast.arg) -> list[ast.expr]:
        site = self.site("bind", at.lineno, name)
        return [hook("note", at, site, ast.Name(name, ast.Load()))] if site else []

    def bindings(self, target: ast.expr) -> list[ast.expr]:
        names = names_bound_by(target)
        return [call for name in names for call in self.binding(name.id, name)]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        calls = [hook("turn", node)]
        for parameter in node.args.posonlyargs + node.args.args:
            if parameter.arg != "self":
                calls += self.binding(parameter.arg, parameter)
        self.generic_visit(node)
        node.body[:0] = statements(calls)
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body[:0] = statements([hook("turn", node)])
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        calls = [hook("turn", node), *self.bindings(node.target)]
        self.generic_visit(node)
        node.body[:0] = statements(calls)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        calls = [hook("turn", node.target), *self.bindings(node.target)]
        self.generic_visit(node)
        node.ifs[:0] = calls
        return node

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp) -> ast.AST:
        self.generic_visit(node)
        node.elt = self.seen("add", node.elt)
        return node

    visit_SetComp = visit_ListComp  # noqa: N815
    visit_GeneratorExp = visit_ListComp  # noqa: N815

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        self.generic_visit(node)
        if not isinstance(node.targets[0], ast.Name | ast.Tuple | ast.List):
            node.value = self.seen("add", node.value)
        calls = [call for target in node.targets for call in self.bindings(target)]
        return [node, *statements(calls)]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        return [node, *statements(self.bindings(node.target) if node.value else [])]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        if isinstance(node.op, ast.Add | ast.BitOr):
            node.value = self.seen("append" if isinstance(node.op, ast.Add) else "add", node.value)
        return [node, *statements(self.bindings(node.target))]

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        self.generic_visit(node)
        node.value = self.seen("bind", node.value, node.target.id)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            node.slice = self.seen("add", node.slice)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        if node.args and name in APPENDING_METHODS:
            node.args[-1] = self.seen("append", node.args[-1])
        elif node.args and name in ADDING_METHODS:
            node.args[0] = self.seen("add", node.args[0])
        elif name in TAKING_METHODS:
            return self.seen("bind", node)
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        value = node.value
        # The line that worked the answer out says more than one that hands it on.
        if isinstance(value, ast.Call) and getattr(value.func, "id", None) != "len":
            return self.generic_visit(node)
        self.generic_visit(node)
        site = self.site("return", node.lineno, counter_in(value))
        if site and node.value:
            node.value = hook("leave", node, site, node.value)
        return node


def counter_in(value: ast.expr | None) -> str:
    """The name in `steps` or `steps + 1`."""
    if isinstance(value, ast.BinOp):
        return counter_in(value.left) or counter_in(value.right)
    return value.id if isinstance(value, ast.Name) else ""


def is_plain_tuple(value: ast.expr) -> bool:
    return isinstance(value, ast.Tuple) and not any(isinstance(x, ast.Slice) for x in value.elts)


def implicit_names() -> dict[str, object]:
    names: dict[str, object] = {}
    for module_name in IMPLICIT_MODULES:
        module = importlib.import_module(module_name)
        public = [name for name in vars(module) if not name.startswith("_")]
        names.update({name: getattr(module, name) for name in getattr(module, "__all__", public)})
    names.update({name: sys.modules[name] for name in IMPLICIT_MODULES})
    names.update(sys=sys, maxsize=sys.maxsize, setrecursionlimit=sys.setrecursionlimit)
    for builtin in ("pow", "abs", "compile"):
        del names[builtin]
    # LeetCode still offers Python 2, and these are what its solutions miss most.
    names["xrange"] = range
    vars(string)["lowercase"] = string.ascii_lowercase
    return names


IMPLICIT_NAMES = implicit_names()


def fault_of(error: BaseException) -> Json:
    line = None
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == FILE_NAME:
            line = number
    if isinstance(error, SyntaxError):
        return {"name": type(error).__name__, "message": error.msg, "line": line or error.lineno}
    return {"name": type(error).__name__, "message": str(error)[:MOST_TEXT], "line": line}


def plain(value: object, room: Iterator[int], depth: int = 0) -> object:
    """A returned value as JSON."""
    if value is None or isinstance(value, str):
        return value and value[:MOST_TEXT]
    if isinstance(value, int | float) and abs(value) < 1 << 31 and value is not True:
        return int(value) if value == int(value) else value
    if isinstance(value, (*SEQUENCES, Iterator)) and depth < 3:
        return [plain(part, room, depth + 1) for part, _ in zip(value, room, strict=False)]
    return {"text": repr(value)[:MOST_TEXT]}


def parameters_of(function: Callable[..., object]) -> list[inspect.Parameter]:
    parameters = inspect.signature(function).parameters.values()
    positional = [each for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
    return [each for each in positional if each.name != "self"]


def required_of(function: Callable[..., object]) -> list[inspect.Parameter]:
    return [each for each in parameters_of(function) if each.default is each.empty]


def is_own_function(value: object) -> bool:
    return inspect.isroutine(value) and getattr(value, "__module__", None) == MODULE_NAME


def constructor_parameters(owner: type) -> list[inspect.Parameter]:
    constructor = inspect.getattr_static(owner, "__init__")
    return required_of(constructor) if is_own_function(constructor) else []


def described(name: str, function: Callable[..., object], first: list[inspect.Parameter]) -> Json:
    names = [parameter.name for parameter in first + parameters_of(function)]
    return {"name": name, "parameters": names, "required": len(first + required_of(function))}


class Program:
    def __init__(self, request: Json, meter: Meter, recorder: Recorder) -> None:
        self.request = request
        self.meter = meter
        self.recorder = recorder
        self.names: dict[str, Any] = {}
        self.skipped: list[Json] = []
        rewriter = Rewriter(request["watched"])
        self.sites = rewriter.sites
        self.statements = []
        # Type hints are never evaluated, so they need no imports.
        flags = __future__.annotations.compiler_flag
        for statement in ast.parse(textwrap.dedent(request["source"]), FILE_NAME).body:
            module = ast.Module([statement], [])
            rewriter.visit(module)
            ast.fix_missing_locations(module)
            self.statements.append(compile(module, FILE_NAME, "exec", flags))

    def load(self) -> None:
        """A statement that fails is skipped, since it is usually a test call or an input()."""
        module = types.ModuleType(MODULE_NAME)
        sys.modules[MODULE_NAME] = module
        self.names = vars(module)
        self.names.update(IMPLICIT_NAMES)
        self.names["_ladder_turn"] = self.meter.turn
        for name in ("see", "note", "leave"):
            self.names[f"_ladder_{name}"] = getattr(self.recorder, name)
        self.recorder.start(0)
        for statement in list(self.statements):
            self.meter.start(self.request["loading"])
            try:
                exec(statement, self.names)
            except BaseException as error:
                self.skipped.append(fault_of(error))
                self.statements.remove(statement)

    def functions(self) -> list[Json]:
        """A class that must be given the words has them among its methods' parameters."""
        functions = []
        for name, value in self.names.items():
            if is_own_function(value):
                functions.append(described(name, value, []))
            elif isinstance(value, type) and value.__module__ == MODULE_NAME:
                first = constructor_parameters(value)
                for method_name, method in inspect.getmembers(value, is_own_function):
                    if not method_name.startswith("__"):
                        functions.append(described(f"{name}.{method_name}", method, first))
        return functions

    def call(self, name: str, arguments: list[object]) -> object:
        owner_name, _, method_name = name.partition(".")
        owner = self.names[owner_name]
        if method_name:
            count = len(constructor_parameters(owner))
            instance = owner(*arguments[:count])
            method = getattr(instance, method_name)
            # A method that was written without self can still be called on its class.
            if inspect.ismethod(method) and len(parameters_of(method)) < len(arguments) - count:
                method = getattr(owner, method_name)
            return method(*arguments[count:])
        if "self" in inspect.signature(owner).parameters:
            return owner(types.SimpleNamespace(), *arguments)
        return owner(*arguments)

    def run_case(self, case: Json) -> Json:
        arguments = list(case["arguments"])
        if case["is_set"]:
            arguments = [set(each) if isinstance(each, list) else each for each in arguments]
        result: Json = {}
        self.recorder.start(case["word_length"])
        self.meter.start(case["limits"])
        try:
            result["value"] = plain(self.call(case["function"], arguments), iter(range(MOST_ITEMS)))
        except BaseException as error:
            result["fault"] = fault_of(error)
        self.recorder.flush()
        result["is_stopped"] = self.meter.is_stopped
        result["is_cut_short"] = self.recorder.room <= 0
        result["return_site"] = self.recorder.return_site
        result["turns"] = self.meter.turns
        result["milliseconds"] = round((time.monotonic() - self.meter.began) * 1000)
        return result


@contextlib.contextmanager
def captured(room: int) -> Iterator[Printed]:
    printed = Printed(room)
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = printed
    try:
        yield printed
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams


def run(request_text: str, post: Callable[[str], object], memory_used: Callable[[], int]) -> None:
    """Carries out one request of the judge, and posts its messages as they arise."""

    def send(kind: str, content: object) -> None:
        text = json.dumps({kind: content}, ensure_ascii=False, separators=(",", ":"))
        post(text.encode(errors="replace").decode())

    request = json.loads(request_text)
    sys.setrecursionlimit(RECURSION_LIMIT)
    try:
        with captured(request["most_printed"]) as printed:
            program = Program(request, Meter(memory_used), Recorder(request, send))
            program.load()
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        send("unloadable", fault_of(error))
        return
    loaded = {"functions": program.functions(), "sites": program.sites, "skipped": program.skipped}
    send("loaded", {**loaded, "printed": printed.getvalue()})

    deadline = time.monotonic() + request["milliseconds"] / 1000
    stops = 0
    for case in request["cases"]:
        if request["is_fresh"]:
            with captured(0):
                program.load()
        with captured(request["most_printed"]) as printed:
            result = program.run_case(case)
        send("result", {**result, "printed": printed.getvalue()})
        stops += result["is_stopped"]
        if stops >= request["most_stops"] or time.monotonic() > deadline:
            break
