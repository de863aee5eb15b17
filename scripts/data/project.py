"""The project's own files, as the data scripts read and write them."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent
STATIC = HERE.parents[1] / "static"


def entries(name: str) -> list[str]:
    """The lines of a data file beside the scripts, without comments and blanks."""
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def left_out() -> set[str]:
    return {word for line in entries("left-out.txt") for word in line.split()}


def replace_folder(folder: Path, files: Mapping[str, Sequence[str]]) -> None:
    """Writes each file's lines. Starts empty, so that no stale file is shipped."""
    if folder.exists():
        shutil.rmtree(folder)
    for name, lines in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes("".join(f"{line}\n" for line in lines).encode())


def copy_licence(source: Path, name: str) -> None:
    folder = STATIC / "licences"
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, folder / f"{name}.txt")
