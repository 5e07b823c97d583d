"""Tries the Windows build under Wine: python3 scripts/check_windows.py [PYTEST ARGS]

Build it first, from this same source. Its screenshots go to build/windows-screens/.
"""

import shutil
import subprocess
import sys

import environment
import system_packages
from environment import ROOT

if __name__ == "__main__":
    if not (ROOT / "dist/Recreo-Setup.exe").exists():
        sys.exit("There is nothing to try. Run scripts/build_windows.py first.")
    system_packages.provide(["binutils", "fonts-wine", "wine", "wine64"])
    for name in ("wine", "micromamba"):
        if not shutil.which(name):
            sys.exit(f"The check needs {name}.")
    environment.prepare(for_tests=True)
    types = [environment.program("mypy"), "--platform", "win32"]
    steps = [environment.program("pytest"), "-v", "scripts/windows/checks.py", *sys.argv[1:]]
    sys.exit(any([subprocess.call(types, cwd=ROOT), subprocess.call(steps, cwd=ROOT)]))
