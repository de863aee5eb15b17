"""What a program may use without having it: LeetCode's imports, and a textbook's containers."""

import importlib
import string
import sys
import types

# LeetCode imports everything from these. Where two have a name, the later one's is kept.
IMPLICIT_MODULES = (
    "typing string re math random copy bisect heapq operator functools itertools collections"
).split()


class Container:
    """These three have the methods of those in the packages pythonds and pythonds3."""

    def __init__(self) -> None:
        self.items: list[object] = []

    def size(self) -> int:
        return len(self.items)

    def is_empty(self) -> bool:
        return not self.items

    isEmpty = is_empty  # noqa: N815


class Stack(Container):
    def push(self, item: object) -> None:
        self.items.append(item)

    def pop(self) -> object:
        return self.items.pop()

    def peek(self) -> object:
        return self.items[-1]


class Queue(Container):
    """Its front is the end of `items`, as in the textbook."""

    def enqueue(self, item: object) -> None:
        self.items.insert(0, item)

    dequeue = Stack.pop


class Deque(Container):
    def remove_rear(self) -> object:
        return self.items.pop(0)

    add_front = addFront = Stack.push  # noqa: N815
    add_rear = addRear = Queue.enqueue  # noqa: N815
    remove_front = removeFront = Stack.pop  # noqa: N815
    removeRear = remove_rear  # noqa: N815


def provide_textbook_modules() -> None:
    for package in ("pythonds", "pythonds3"):
        for part in ("", ".basic", ".basic.stack", ".basic.queue", ".basic.deque"):
            name = package + part
            module = types.ModuleType(name)
            vars(module).update(Stack=Stack, Queue=Queue, Deque=Deque, __path__=[])
            sys.modules[name] = module
            parent, _, own_name = name.rpartition(".")
            if parent:
                setattr(sys.modules[parent], own_name, module)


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
