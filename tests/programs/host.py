"""Stands in for the sandbox: an order on each line in, and its messages and an empty line out."""

import importlib
import sys
from pathlib import Path


def main() -> None:
    sys.path.append(str(Path(__file__).parents[2] / "static/sandbox"))
    output = sys.stdout

    def post(message: str) -> None:
        print(message, file=output, flush=True)

    runner = importlib.import_module("python.runner").Runner(post, lambda: 0)
    post("")
    for order in sys.stdin:
        runner.run(order)
        post("")


main()
