"""Starts the `recreo` command as a copy of a process that has already loaded its libraries.

The copy is a real process, with its own streams, signals and exit status, and it starts in a
tenth of the time. `tests/e2e` and the benchmarks start the installed command instead, so that
what the command loads for itself is tested too.
"""

import multiprocessing
import os
import sys
import time
from contextlib import chdir
from pathlib import Path
from types import ModuleType

are_allowed = False  # conftest.py sets it for each test.


def allow():
    """Lets the rest of an end-to-end test use copies, once the real command has shown it loads."""
    global are_allowed
    are_allowed = True


def can_run(args, variables=()):
    """Says whether a copy would behave as the command does, with those extra variables."""
    only_ours = all(name.startswith("RECREO_") and name != "RECREO_LANG" for name in variables)
    is_this_build = sys.platform == "linux" and "RECREO_PROGRAM" not in os.environ
    return are_allowed and is_this_build and only_ours and "--lang" not in args


class Fork:
    """One such process, with the part of `subprocess.Popen`'s interface that the tests use."""

    def __init__(self, args, environment, streams):
        """`streams` maps file descriptors to the paths of the files that they are to use."""
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.support.preloaded"])
        self._process = context.Process(target=_run, args=(args, environment, streams, Path.cwd()))
        with chdir(Path(__file__).parents[2]):  # The first start looks for `tests` there.
            self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            self.kill()
            raise TimeoutError
        return self.poll()


def _run(args, environment, streams, folder):
    from recreo.__main__ import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    time.tzset()
    for descriptor, path in streams.items():
        os.dup2(os.open(path, os.O_RDWR), descriptor)
    sys.stdin, sys.stdout, sys.stderr = (
        os.fdopen(descriptor, mode, encoding="utf-8", closefd=False)
        for descriptor, mode in enumerate("rww")
    )
    sys.modules["__main__"] = ModuleType("__main__")  # Else its workers would load pytest.
    sys.argv = ["recreo", *args]
    sys.exit(main())
