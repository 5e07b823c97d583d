"""Runs the installed `recreo` command."""

import json
import os
import shutil
import subprocess
import sysconfig
import time

import pytest

# RECREO_PROGRAM points the tests at another build: see scripts/build_usb.py.
RECREO = os.environ.get("RECREO_PROGRAM") or shutil.which(
    "recreo", path=sysconfig.get_path("scripts")
)


def environment(**extra):
    """With no display, unless `extra` names one."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return {**kept, "PYTHONIOENCODING": "utf-8", **extra}


def recreo(*args, typed="", **extra):
    return subprocess.run(
        [RECREO, *map(str, args)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=environment(**extra),
        timeout=120,
    )


def recreo_json(*args):
    return json.loads(recreo(*args, "--json").stdout)


def require(program, what):
    """Skips where set-up cannot install the program, but never in CI."""
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return program


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result
