"""Loads a learner's Python program, calls it, and reports what it does.

It judges nothing. src/judge/protocol.rs describes the orders and the messages.
"""

import __future__

import ast
import itertools
import json
import sys
import textwrap
import time
import traceback
import types
from collections.abc import Callable, Iterator

from .meter import Meter, Stopped
from .metering import Metering
from .outline import MODULE_NAME, call, functions_in, outline_of
from .provided import implicit_names, provide_textbook_modules
from .recorder import Recorder, variables_in
from .surroundings import surroundings
from .syntax import Json
from .values import MOST_TEXT, tree
from .watching import Watching

Send = Callable[[str, object], None]

FILE_NAME = "<program>"
RECURSION_LIMIT = 1000
MOST_FAULT_LINES = 50
MOST_RETURNED_PARTS = 200_000
METER_HOOKS = ("turn", "enter", "contains", "whole", "method", "delete")
RECORDER_HOOKS = ("see", "note", "hold", "store", "pause", "leave")
FAULT_KINDS = {
    SyntaxError: "compile",
    ModuleNotFoundError: "missing",
    EOFError: "no_input",
    FileNotFoundError: "no_file",
    RecursionError: "out_of_stack",
    MemoryError: "out_of_memory",
}

provide_textbook_modules()
IMPLICIT_NAMES = implicit_names()


def fault_of(error: BaseException, stop: str | None = None) -> Json:
    steps = traceback.walk_tb(error.__traceback__)
    places = [(frame, line) for frame, line in steps if frame.f_code.co_filename == FILE_NAME]
    places.reverse()
    # A comprehension has a frame of its own, with none of the function's variables.
    scopes = (frame.f_locals for frame, _ in places if not frame.f_code.co_name.startswith("<"))
    kinds = (kind for base, kind in FAULT_KINDS.items() if isinstance(error, base))
    fault: Json = {
        "kind": stop or next(kinds, "raised"),
        "name": type(error).__name__,
        "message": str(error)[:MOST_TEXT],
        "lines": [line for _, line in places[:MOST_FAULT_LINES]],
        "variables": variables_in(next(scopes, {})),
    }
    if isinstance(error, SyntaxError):
        fault.update(message=error.msg, lines=fault["lines"] or [error.lineno or 1])
    elif isinstance(error, ImportError) and (error.name or "").startswith("pythonds"):
        fault.update(kind="missing", message=error.name)
    elif isinstance(error, ModuleNotFoundError):
        fault.update(message=error.name or "")
    return fault


class Build:
    """The program, compiled one statement at a time. Reporting is slow, so there are two builds."""

    def __init__(self, source: str, is_watched: bool) -> None:
        lines = source.split("\n")
        watching, metering = Watching(lines), Metering(lines, counts_entries=is_watched)
        self.sites, self.gauges = watching.sites, metering.gauges
        self.statements: list[types.CodeType] = []
        self.outlines: list[Json] = []
        # Type hints are never evaluated, so they need no imports.
        flags = __future__.annotations.compiler_flag
        for statement in ast.parse(source, FILE_NAME).body:
            module = ast.Module([statement], [])
            if is_watched:
                watching.visit(module)
            ast.fix_missing_locations(metering.visit(ast.fix_missing_locations(module)))
            self.statements.append(compile(module, FILE_NAME, "exec", flags))
            if not is_watched:
                self.outlines.append(outline_of(statement, self.statements[-1]))


class Program:
    def __init__(self, order: Json, memory_used: Callable[[], int]) -> None:
        source = textwrap.dedent(order["source"])
        self.plain, self.watched = Build(source, is_watched=False), Build(source, is_watched=True)
        self.loading: Json = order["limits"]
        self.meter = Meter(self.plain.gauges, order["rates"], memory_used)
        self.recorder = Recorder()
        self.names: Json = {}
        # For each name that a failed statement should have given, that statement.
        self.lost: dict[str | None, int] = {}

    def begin_module(self) -> None:
        sys.modules[MODULE_NAME] = types.ModuleType(MODULE_NAME)
        self.names = vars(sys.modules[MODULE_NAME])
        self.names.update(IMPLICIT_NAMES, __file__="solution.py")
        for owner, hooks in ((self.meter, METER_HOOKS), (self.recorder, RECORDER_HOOKS)):
            self.names.update({f"_ladder_{name}": getattr(owner, name) for name in hooks})

    def describe(self) -> Json:
        """Runs the top level. A statement that fails is passed over, with its fault."""
        self.begin_module()
        statements: list[Json] = []
        for code, outline in zip(self.plain.statements, self.plain.outlines, strict=True):
            self.meter.start(self.loading)
            fault = None
            try:
                exec(code, self.names)
            except BaseException as error:
                fault = fault_of(error, self.meter.stop)
                self.lost = dict.fromkeys(outline["gives"], len(statements)) | self.lost
            statements.append({**outline, "fault": fault})
        return {
            "functions": functions_in(self.names),
            "sites": self.watched.sites,
            "gauges": self.plain.gauges,
            "statements": statements,
        }

    def run_top_level(self, order: Json, is_part_of_case: bool) -> None:
        """Where the program reads its words from a file, the top level may do much of its work."""
        self.begin_module()
        build = self.watched if order["watching"] else self.plain
        for number, code in enumerate(build.statements):
            if not is_part_of_case:
                self.meter.start(self.loading)
            try:
                if number not in order["left_out"]:
                    exec(code, self.names)
            except BaseException:
                if is_part_of_case and self.meter.stop:
                    raise

    def run_case(self, order: Json, case: Json, is_fresh: bool, send: Send) -> Json:
        arguments = [set(x["set"]) if isinstance(x, dict) else x for x in case["arguments"]]
        result: Json = {}
        self.recorder.start(None, send)
        self.meter.start(case["limits"])
        try:
            if is_fresh:
                with surroundings(0, case["file"]):
                    self.run_top_level(order, case["file"] is not None)
            if case["file"] is None:
                self.meter.start(case["limits"])
            self.recorder.start(order["watching"], send)
            value = call(self.names, case["function"], arguments)
            if isinstance(value, Iterator):
                value = list(itertools.islice(value, MOST_RETURNED_PARTS))
            # The program may have caught the stop, and returned.
            if self.meter.stop:
                raise Stopped
            result["value"] = tree(value, MOST_RETURNED_PARTS)
        except BaseException as error:
            result["fault"] = fault_of(error, self.meter.stop)
            if type(error) is NameError:
                result["fault"]["needed"] = self.lost.get(error.name, self.lost.get("*"))
        result["steps"] = int(self.meter.steps)
        result["milliseconds"] = round((time.monotonic() - self.meter.began) * 1000)
        if order["reads_gauges"]:
            result["readings"] = self.meter.readings()
        self.recorder.flush()
        result["is_cut_short"] = self.recorder.is_cut_short
        result["snapshots"] = self.recorder.snapshots
        result["returns"] = self.recorder.last_returns()
        return result


class Runner:
    """It serves one program. The sandbox gives the next one an untouched Python."""

    def __init__(self, post: Callable[[str], object], memory_used: Callable[[], int]) -> None:
        self.post = post
        self.memory_used = memory_used
        self.program: Program | None = None

    def send(self, kind: str, content: object) -> None:
        text = json.dumps({kind: content}, ensure_ascii=False, separators=(",", ":"))
        self.post(text.encode(errors="replace").decode())

    def run(self, order_text: str) -> None:
        """Carries out one order of the judge, and posts its messages as they arise."""
        order = json.loads(order_text)
        if "load" in order:
            self.load(order["load"])
        elif self.program:
            self.call(self.program, order["call"])
        else:
            self.send("vacant", None)

    def load(self, order: Json) -> None:
        sys.setrecursionlimit(RECURSION_LIMIT)
        try:
            with surroundings(order["most_printed"], order["file"]) as printed:
                self.program = Program(order, self.memory_used)
                description = self.program.describe()
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.send("unloadable", {**fault_of(error), "kind": "compile"})
        else:
            self.send("loaded", {**description, "printed": printed.getvalue()})

    def call(self, program: Program, order: Json) -> None:
        deadline = time.monotonic() + order["milliseconds"] / 1000
        stops = 0
        for number, case in enumerate(order["cases"]):
            with surroundings(order["most_printed"], case["file"]) as printed:
                result = program.run_case(order, case, order["is_fresh"] or number == 0, self.send)
            self.send("result", {**result, "printed": printed.getvalue()})
            stops += program.meter.stop is not None
            if stops >= order["most_stops"] or time.monotonic() > deadline:
                break
