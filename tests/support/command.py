"""Runs the installed `recreo` command."""

import json
import os
import shutil
import subprocess
import sysconfig
import tempfile
import time
from pathlib import Path

import pytest

from tests.support import forks
from tests.support.limits import HANG_SECONDS

# RECREO_PROGRAM points the tests at another build: see scripts/build_usb.py.
RECREO = os.environ.get("RECREO_PROGRAM") or shutil.which(
    "recreo", path=sysconfig.get_path("scripts")
)


def environment(**extra):
    """Returns an environment with no display, unless `extra` names one."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return {**kept, "PYTHONIOENCODING": "utf-8", **extra}


def recreo(*args, typed="", **extra):
    args = list(map(str, args))
    if forks.can_run(args, extra):
        return _in_a_fork(args, typed, environment(**extra))
    return subprocess.run(
        [RECREO, *args],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=environment(**extra),
        timeout=HANG_SECONDS,
    )


def _in_a_fork(args, typed, variables):
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("in", "out", "err")]
        for path, text in zip(streams, (typed, "", ""), strict=True):
            path.write_text(text, encoding="utf-8")
        status = forks.Fork(args, variables, dict(enumerate(streams))).wait(HANG_SECONDS)
        printed = (path.read_text(encoding="utf-8") for path in streams[1:])
        return subprocess.CompletedProcess(args, status, *printed)


def recreo_json(*args):
    return json.loads(recreo(*args, "--json").stdout)


def require(program, what):
    """Skips where set-up cannot install the program, but never in CI."""
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return program


def eventually(condition):
    """Waits until the condition gives a true value, and returns it.

    It asks less and less often, to leave the processor to whatever it is waiting for.
    """
    start = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - start
        assert waited < HANG_SECONDS, "the condition never held"
        time.sleep(min(0.02 + waited / 10, 0.5))
    return result
