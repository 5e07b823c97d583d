"""Runs Recreo on an emulated Core 2 Duo: python3 scripts/check_old_processor.py [PYTEST ARGS]

That processor lacks SSE4 and POPCNT, which the newest builds of some libraries need. Run this
after changing constraints.txt. It needs Debian on x86-64.
"""

import shutil
import subprocess
import sys

import environment
import system_packages

if __name__ == "__main__":
    system_packages.provide(["qemu-user"])
    if not shutil.which("qemu-x86_64"):
        sys.exit("The check needs qemu-x86_64. It is in Debian's package qemu-user.")
    environment.prepare(for_tests=True)
    steps = [environment.program("pytest"), "-v", "scripts/old_processor/checks.py", *sys.argv[1:]]
    sys.exit(subprocess.call(steps, cwd=environment.ROOT))
