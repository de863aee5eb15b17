"""Turns a program's values into the trees that src/judge/value.rs reads."""

import collections
import itertools
import queue
import types
from collections.abc import Collection, Iterable, KeysView, ValuesView
from typing import TypeVar

Part = TypeVar("Part")

MOST_TEXT = 300
MOST_DEPTH = 3
# Enough for an entry of a queue, however many there are.
LEAST_SHARE = 3
SEQUENCES = (list, tuple, collections.deque, range, KeysView, ValuesView)
# They are code, and not the data of a search.
CODE = (type, types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType)


def tree(value: object, room: int, depth: int = 0) -> object:
    """A container shows its first `room` parts, and they share that room among their own."""
    if isinstance(value, str):
        return value[:MOST_TEXT]
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int | float):
        is_whole = abs(value) < 1 << 53 and value == int(value)
        return int(value) if is_whole else {"other": number_text(value)}
    if isinstance(value, SEQUENCES):
        return parts(value, room, depth)
    if isinstance(value, set | frozenset):
        return {"set": parts(value, room, depth)}
    if isinstance(value, dict):
        return {"map": entries(value.items(), room, depth)}
    if isinstance(value, queue.Queue):
        return parts(value.queue, room, depth)
    fields = fields_of(value)
    if not fields:
        return {"other": f"<{type(value).__name__}>"}
    return {"record": entries(fields.items(), room, depth)}


def number_text(number: float) -> str:
    is_vast = isinstance(number, int) and number.bit_length() > MOST_TEXT
    return "<int>" if is_vast else repr(number)


def fields_of(value: object) -> dict[str, object]:
    if isinstance(value, CODE):
        return {}
    names: Iterable[str] = getattr(value, "__dict__", ()) or getattr(type(value), "__slots__", ())
    return {name: getattr(value, name, None) for name in names}


def first_of(whole: Iterable[Part], room: int, depth: int) -> tuple[list[Part], int]:
    """The parts that are shown, and the room that each of them has."""
    shown = list(itertools.islice(whole, room if depth < MOST_DEPTH else 0))
    return shown, max(room // max(len(shown), 1), LEAST_SHARE if depth == 0 else 0)


def with_rest(trees: list[object], size: int) -> list[object]:
    return trees if len(trees) == size else [*trees, {"more": size - len(trees)}]


def parts(whole: Collection[object], room: int, depth: int) -> list[object]:
    shown, share = first_of(whole, room, depth)
    return with_rest([tree(part, share, depth + 1) for part in shown], len(whole))


def entries(whole: Collection[tuple[object, object]], room: int, depth: int) -> list[object]:
    shown, share = first_of(whole, room, depth)
    pairs: list[object] = [[tree(part, share, depth + 1) for part in pair] for pair in shown]
    return with_rest(pairs, len(whole))
