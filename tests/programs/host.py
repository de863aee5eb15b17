"""Stands in for the sandbox: a request on each line in, and its messages and an empty line out."""

import runpy
import sys
from pathlib import Path

RUNNER = Path(__file__).parents[2] / "static/sandbox/runner.py"


def main() -> None:
    run = runpy.run_path(str(RUNNER))["run"]
    output = sys.stdout

    def post(message: str) -> None:
        print(message, file=output, flush=True)

    post("")
    for request in sys.stdin:
        run(request, post, lambda: 0)
        post("")


main()
