"""What a program finds around it: nothing to read, an output that is kept, and one file."""

import builtins
import contextlib
import io
import sys
from collections.abc import Iterator
from typing import IO, Any


class Printed(io.StringIO):
    """Keeps the beginning of what is printed."""

    def __init__(self, room: int) -> None:
        super().__init__()
        self.room = room

    def write(self, text: str) -> int:
        self.room -= super().write(text[: self.room])
        return len(text)


@contextlib.contextmanager
def surroundings(most_printed: int, file: str | None) -> Iterator[Printed]:
    """Whatever file the program reads holds `file`. What it writes is thrown away."""

    def open_file(name: object, mode: str = "r", *_: object, **__: object) -> IO[Any]:
        text = file if "r" in mode else ""
        if text is None:
            raise FileNotFoundError(f"No such file: {name!r}")
        return io.BytesIO(text.encode()) if "b" in mode else io.StringIO(text)

    printed = Printed(most_printed)
    usual = sys.stdin, sys.stdout, sys.stderr, io.open
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = printed
    vars(builtins)["open"] = vars(io)["open"] = open_file
    try:
        yield printed
    finally:
        sys.stdin, sys.stdout, sys.stderr, vars(io)["open"] = usual
        builtins.open = io.open
