"""Sets everything up if needed, then runs every check: python3 scripts/test.py [PYTEST ARGS]"""

import subprocess
import sys

import environment

CHECKS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", *sys.argv[1:]],
]


def passes(check: list[str]) -> bool:
    print("==", *check, flush=True)
    return subprocess.call([environment.program(check[0]), *check[1:]], cwd=environment.ROOT) == 0


if __name__ == "__main__":
    environment.prepare(for_tests=True)
    failed = [" ".join(check) for check in CHECKS if not passes(check)]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
