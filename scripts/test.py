"""Sets everything up if needed, then runs every check.

    python3 scripts/test.py [--quick] [PYTEST ARGS]

With --quick, it leaves out the tests that conftest.py marks as slow.
"""

from __future__ import annotations

import os
import subprocess
import sys

import environment

# The extra worker uses the processor while another waits for a server, a browser or a sound.
WORKERS = min((os.cpu_count() or 1) + 1, 4)
PYTEST_ARGS = ["-mnot slow" if arg == "--quick" else arg for arg in sys.argv[1:]]
# Each worker takes whole files, in the order that tests/conftest.py gives them.
IN_PARALLEL = [f"--numprocesses={WORKERS}", "--dist=loadfile", "--no-loadscope-reorder"]
CHECKS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    ["pytest", *IN_PARALLEL, *PYTEST_ARGS],
]


def passes(check: list[str]) -> bool:
    print("==", *check, flush=True)
    return subprocess.call([environment.program(check[0]), *check[1:]], cwd=environment.ROOT) == 0


if __name__ == "__main__":
    environment.prepare(for_tests=True)
    failed = [" ".join(check) for check in CHECKS if not passes(check)]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
