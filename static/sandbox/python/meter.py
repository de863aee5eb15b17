"""Counts a program's work, line by line, and stops a program that is over its limits."""

import collections
import time
from collections.abc import Callable
from typing import Any

from .syntax import Json

# A value of the learner's, which is used only as their own code uses it.
Theirs = Any

TURNS_BETWEEN_CHECKS = 64
MOST_MEMORY = 300 << 20
# Memory is never given back, so a case that follows a runaway needs room of its own.
LEAST_MEMORY_ROOM = 100 << 20
# These are searched from one end, and not by a hash.
LINEAR: set[type] = {list, tuple, collections.deque}
CONTAINERS = LINEAR | {set, frozenset, dict, collections.defaultdict}


class Stopped(BaseException):
    """Not an Exception, so that the program's own `except Exception` lets it pass."""


class Meter:
    """The rewritten program calls its methods, with the number of one of its `gauges`."""

    def __init__(self, gauges: list[Json], rates: Json, memory_used: Callable[[], int]) -> None:
        self.gauges = gauges
        self.rates = rates
        self.memory_used = memory_used
        self.start({"steps": 0, "milliseconds": 0})

    def start(self, limits: Json) -> None:
        self.steps = 0.0
        self.next_check = 0.0
        self.amounts = [0] * len(self.gauges)
        self.times = [0] * len(self.gauges)
        self.entered = [0] * len(self.gauges)
        # The kind of fault for which it was stopped.
        self.stop: str | None = None
        self.most_steps: int = limits["steps"]
        self.began = time.monotonic()
        self.deadline: float = self.began + limits["milliseconds"] / 1000
        self.most_memory = max(MOST_MEMORY, self.memory_used() + LEAST_MEMORY_ROOM)

    def check(self) -> None:
        if self.memory_used() > self.most_memory:
            self.stop = "out_of_memory"
        elif self.steps > self.most_steps or time.monotonic() > self.deadline:
            self.stop = "stopped"
        if self.stop:
            raise Stopped
        # Memory can double at every turn, so the first turns are all checked.
        self.next_check = self.steps + min(self.steps // 8, TURNS_BETWEEN_CHECKS)

    def turn(self, gauge: int) -> bool:
        self.amounts[gauge] += 1
        self.steps += 1.0
        if self.steps > self.next_check:
            self.check()
        return True

    def enter(self, gauge: int) -> None:
        self.times[gauge] += 1
        self.entered[gauge] = int(self.steps)

    def charge(self, gauge: int, items: int) -> None:
        self.amounts[gauge] += items
        self.times[gauge] += 1
        self.steps += items / self.rates[self.gauges[gauge]["kind"]]
        if self.steps > self.next_check:
            self.check()

    def contains(self, gauge: int, item: object, container: Theirs) -> bool:
        is_there = item in container
        if type(container) in LINEAR:
            self.charge(gauge, container.index(item) + 1 if is_there else len(container))
        return is_there

    def whole(self, gauge: int, value: Theirs) -> Theirs:
        """For a container that a built-in has made, or goes through from end to end."""
        if type(value) in CONTAINERS:
            self.charge(gauge, len(value))
        return value

    def method(self, gauge: int, owner: Theirs, name: str, *arguments: Theirs) -> object:
        if type(owner) in LINEAR:
            self.charge(gauge, items_touched(owner, name, arguments))
        return getattr(owner, name)(*arguments)

    def delete(self, gauge: int, owner: Theirs, place: object) -> None:
        if type(owner) is list and isinstance(place, int):
            self.charge(gauge, items_touched(owner, "pop", (place,)))
        del owner[place]

    def readings(self) -> list[list[int]]:
        return [list(each) for each in zip(self.amounts, self.times, self.entered, strict=True)]


def items_touched(owner: Theirs, method: str, arguments: tuple[Theirs, ...]) -> int:
    size = len(owner)
    first = arguments[0]
    if method in ("pop", "insert"):
        after = size - first if first >= 0 else -first
        return max(after - (method == "pop"), 0) if type(owner) is list else 0
    return owner.index(first) + 1 if method != "count" and first in owner else size
