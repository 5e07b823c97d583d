"""Rewrites constraints.txt from pyproject.toml. Needs uv: python3 scripts/lock.py"""

import subprocess

from environment import ROOT

# The last Qt with wheels for Debian 12 on Arm and for glibc 2.28. It does not run on Python 3.14.
QT = "pyside6-essentials==6.8.0.2; python_version < '3.14'"
COMPILE = "uv pip compile pyproject.toml --universal --python-version 3.11 --all-extras -c -"

if __name__ == "__main__":
    command = [*COMPILE.split(), "--no-annotate", "--no-header"]
    pins = subprocess.check_output(command, cwd=ROOT, input=QT, text=True)
    (ROOT / "constraints.txt").write_text("# Written by scripts/lock.py.\n" + pins)
