"""Unpacks packages from their registries without installing them, so no root is needed."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def from_debian(package: str) -> Iterator[Path]:
    """Yields a temporary folder that holds the package's files."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "download", package], cwd=folder, check=True)
        (archive,) = Path(folder).glob("*.deb")
        root = Path(folder, "root")
        subprocess.run(["dpkg-deb", "-x", archive, root], check=True)
        yield root


@contextmanager
def from_npm(package: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        (archive,) = Path(folder).glob("*.tgz")
        subprocess.run(["tar", "xzf", archive], cwd=folder, check=True)
        yield Path(folder, "package")


@contextmanager
def from_pypi(package: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        install = ["install", "--quiet", "--no-deps", "--target", folder, package]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
        yield Path(folder)
