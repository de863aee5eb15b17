"""Reports the values that pass the watched sites, and the program's variables."""

import collections
import sys
from collections.abc import Callable, Mapping
from typing import TypeVar

from .syntax import Json
from .values import CODE, tree

Value = TypeVar("Value")

EVENTS_IN_BATCH = 2000
# A value is handed on by a few returns at most.
RETURNS_KEPT = 4
PARTS_OF_VARIABLE = 40
NOT_WATCHING: Json = {"sites": [], "pausing": [], "most_at_site": 0}


class Recorder:
    """The rewritten program calls its methods, with the number of a site or of a line."""

    def __init__(self) -> None:
        self.start(None, lambda kind, content: None)

    def start(self, watching: Json | None, send: Callable[[str, object], None]) -> None:
        self.watching = watching or NOT_WATCHING
        self.send = send
        most_at_site: int = self.watching["most_at_site"]
        self.room = dict.fromkeys(self.watching["sites"], most_at_site)
        self.pausing = set(self.watching["pausing"])
        self.events: list[object] = []
        self.count = 0
        self.is_cut_short = False
        self.is_pause_due = False
        self.snapshots: list[Json] = []
        self.held: dict[int, object] = {}
        self.returns: collections.deque[tuple[int, object, Mapping[str, object]]]
        self.returns = collections.deque(maxlen=RETURNS_KEPT)

    def see(self, site: int, value: Value) -> Value:
        if site not in self.room:
            return value
        if self.room[site] == 0 or self.count >= self.watching["most_events"]:
            self.is_cut_short = True
            return value
        self.room[site] -= 1
        self.count += 1
        self.is_pause_due |= site in self.pausing
        self.events.append([site, tree(value, self.watching["most_parts"])])
        if len(self.events) >= EVENTS_IN_BATCH:
            self.flush()
        return value

    def note(self, site: int, value: object) -> bool:
        self.see(site, value)
        return True

    def hold(self, site: int, value: Value) -> Value:
        """In `table[key] = value`, the value is worked out first."""
        self.held[site] = value
        return value

    def store(self, site: int, key: Value) -> Value:
        self.see(site, (key, self.held.pop(site, None)))
        return key

    def pause(self, line: int) -> None:
        if self.is_pause_due and len(self.snapshots) < self.watching["most_snapshots"]:
            variables = variables_in(sys._getframe(1).f_locals)
            self.snapshots.append({"place": self.count, "line": line, "variables": variables})
        self.is_pause_due = False

    def leave(self, site: int, value: Value) -> Value:
        self.returns.append((site, value, sys._getframe(1).f_locals))
        return value

    def last_returns(self) -> list[Json]:
        return [
            {
                "site": site,
                "value": tree(value, PARTS_OF_VARIABLE),
                "variables": variables_in(scope),
            }
            for site, value, scope in self.returns
        ]

    def flush(self) -> None:
        if self.events:
            self.send("events", self.events)
            self.events = []


def variables_in(scope: Mapping[str, object]) -> list[object]:
    named = [(name, value) for name, value in scope.items() if name.isidentifier()]
    data = [(name, value) for name, value in named if not isinstance(value, CODE)]
    # An object's fields are as much the function's variables as its locals are.
    for name, field in getattr(scope.get("self"), "__dict__", {}).items():
        data.append((f"self.{name}", field))
    return [[name, tree(value, PARTS_OF_VARIABLE)] for name, value in data if name != "self"]
