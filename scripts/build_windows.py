"""Builds dist/Recreo-Setup.exe and dist/Recreo-Windows.zip: python3 scripts/build_windows.py

It runs on Debian, and needs no Wine. scripts/check_windows.py tries the result.
"""

import shutil
import subprocess
import sys

import environment
import system_packages

NEEDS = {
    "makensis": "It is in Debian's package nsis.",
    "micromamba": "It fetches Windows' Python from conda-forge: https://mamba.readthedocs.io",
}

if __name__ == "__main__":
    system_packages.provide(["nsis"])
    for name, advice in NEEDS.items():
        if not shutil.which(name):
            sys.exit(f"The build needs {name}. {advice}")
    environment.prepare(for_tests=False)
    environment.install("windows")
    build = [environment.program("python"), "-m", "windows.build"]
    sys.exit(subprocess.call(build, cwd=environment.ROOT / "scripts"))
