"""Rewrites constraints.txt from pyproject.toml. It needs uv.

python3 scripts/lock.py              keeps each locked version that pyproject.toml still allows
python3 scripts/lock.py --upgrade    takes the newest versions

Afterwards, run scripts/check_old_processor.py: a new version may need a newer processor.
"""

import subprocess
import sys

from environment import ROOT

# The last Qt with wheels for Debian 12 on Arm and for glibc 2.28. It does not run on Python 3.14.
QT = "pyside6-essentials==6.8.0.2; python_version < '3.14'"
COMPILE = "uv pip compile pyproject.toml --universal --python-version 3.11 --all-extras -c -"

if __name__ == "__main__":
    lock = ROOT / "constraints.txt"
    command = [*COMPILE.split(), "--no-annotate", "--no-header", "-o", lock, *sys.argv[1:]]
    pins = subprocess.check_output(command, cwd=ROOT, input=QT, text=True)
    lock.write_text("# Written by scripts/lock.py.\n" + pins)
