"""Unpacks Debian packages without installing them, so no root is needed."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def unpacked(package: str) -> Iterator[Path]:
    """Yields a temporary folder that holds the package's files."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "download", package], cwd=folder, check=True)
        (archive,) = Path(folder).glob("*.deb")
        root = Path(folder, "root")
        subprocess.run(["dpkg-deb", "-x", archive, root], check=True)
        yield root
