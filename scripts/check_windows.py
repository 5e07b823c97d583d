"""Tries the Windows build under Wine: python3 scripts/check_windows.py [PYTEST ARGS]

Build it first, from this same source. The screenshots go to build/windows-screens/.

The check upgrades over the previous release, whose installer it builds from git the first time.
To use one that you already have, put its path in RECREO_PREVIOUS_SETUP.
"""

import shutil
import subprocess
import sys
from pathlib import Path

import environment
import system_packages
from environment import ROOT
from windows.previous_release import previous_installer

STEPS = [f"scripts/windows/{name}.py" for name in ("installing", "playing", "teaching")]
WINE_32 = "sudo dpkg --add-architecture i386 && sudo apt-get update && sudo apt-get install wine32"

if __name__ == "__main__":
    if not (ROOT / "dist/Recreo-Setup.exe").exists():
        sys.exit("There is nothing to try. Run scripts/build_windows.py first.")
    system_packages.provide(["binutils", "fonts-wine", "wine", "wine64"])
    for name in ("wine", "micromamba"):
        if not shutil.which(name):
            sys.exit(f"The check needs {name}.")
    if not Path("/usr/lib/wine/wine").exists():
        sys.exit(f"The installer is a 32-bit program, so the check needs 32-bit Wine: {WINE_32}")
    previous_installer()  # Building it inside a step would pass that step's time limit.
    environment.prepare(for_tests=True)
    types = [environment.program("mypy"), "--platform", "win32"]
    steps = [environment.program("pytest"), "-v", *STEPS, *sys.argv[1:]]
    sys.exit(any([subprocess.call(types, cwd=ROOT), subprocess.call(steps, cwd=ROOT)]))
