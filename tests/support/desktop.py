"""The installed program on a real X server, worked from outside with xdotool."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.command import RECREO, environment, eventually, require


@contextmanager
def x_server():
    """Yields the display's name and the server's process id."""
    require(shutil.which("xdotool"), "xdotool")
    reader, writer = os.pipe()
    command = [require(shutil.which("Xvfb"), "Xvfb"), "-displayfd", str(writer), "-noreset"]
    command += ["-screen", "0", "1024x600x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        with os.fdopen(reader) as pipe:
            display = f":{pipe.readline().strip()}"
        try:
            # For a key that the layout lacks, xdotool changes the layout for just a moment,
            # which a busy program would miss.
            layout = [require(shutil.which("setxkbmap"), "setxkbmap"), "latam"]
            subprocess.run(layout, env=environment(DISPLAY=display), check=True)
            yield display, server.pid
        finally:
            server.terminate()


def _threads(pids):
    """Returns each thread's state and how often it has been switched out, as Linux tells them."""
    found = []
    for pid in pids:
        with suppress(OSError):  # A process or a thread may end while it is being read.
            for path in sorted(Path(f"/proc/{pid}/task").glob("*/status")):
                found.append(re.findall(r"(?:State|ctxt_switches):\s+(\w+)", path.read_text()))
    return found


class Desktop:
    """Each action waits until the program has dealt with it, however long that takes."""

    def __init__(self, display, server_pid):
        self.environment = environment(DISPLAY=display)
        self._pids = [server_pid]

    def _xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def _is_idle(self):
        """Says whether the program and the X server were all asleep at one instant.

        A thread that only waits for a busy processor is not asleep, so load cannot fool this.
        """
        before = _threads(self._pids)
        are_asleep = all(state in "SZ" for state, *_switches in before)
        return are_asleep and _threads(self._pids) == before

    def _act(self, *words):
        self._xdotool(*words)
        eventually(self._is_idle)

    def _windows(self, title):
        return self._xdotool("search", "--onlyvisible", "--name", title).split()

    def focus(self, title):
        """Waits for the window, and does the window manager's job."""
        self._focus(lambda: self._windows(title))

    def focus_dialog(self):
        def is_narrow(window):
            return "1024x" not in self._xdotool("getwindowgeometry", window)

        self._focus(lambda: list(filter(is_narrow, self._windows("^Recreo$"))))

    def _focus(self, find_windows):
        self._act("windowfocus", "--sync", eventually(find_windows)[0])

    def keys(self, *keys):
        for key in keys:
            self._act("key", key)

    def type(self, text):
        self._act("type", text)

    def click(self, point):
        self._act("mousemove", *point, "click", 1)

    def double_click(self, point):
        self._act("mousemove", *point, "click", "--repeat", 2, "--delay", 1, 1)

    def drag(self, start, end):
        self._act("mousemove", *start, "mousedown", 1)
        self._act("mousemove", *end)
        self._act("mouseup", 1)

    @contextmanager
    def running(self, *args, command=RECREO, **extra):
        env = {**self.environment, **extra}
        with subprocess.Popen(
            [command, *map(str, args)], env=env, stderr=subprocess.PIPE
        ) as program:
            self._pids.append(program.pid)
            try:
                self.focus("Recreo")
                yield program
            finally:
                self._pids.remove(program.pid)
                program.kill()
