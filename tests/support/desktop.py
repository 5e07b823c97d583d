"""The installed program on a real X server, worked from outside with xdotool."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from tests.support.command import RECREO, environment, eventually, require


@contextmanager
def x_server():
    require(shutil.which("xdotool"), "xdotool")
    reader, writer = os.pipe()
    command = [require(shutil.which("Xvfb"), "Xvfb"), "-displayfd", str(writer), "-noreset"]
    command += ["-screen", "0", "1024x600x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        with os.fdopen(reader) as pipe:
            yield f":{pipe.readline().strip()}"
        server.terminate()


class Desktop:
    def __init__(self, display):
        self.environment = environment(DISPLAY=display)

    def do(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def focus(self, title):
        """Waits for the window, and does the window manager's job."""
        window = eventually(lambda: self.do("search", "--onlyvisible", "--name", title)).split()[0]
        self.do("windowfocus", "--sync", window, "sleep", 0.4)

    def focus_dialog(self):
        def narrow():
            windows = self.do("search", "--onlyvisible", "--name", "^Recreo$").split()
            return [each for each in windows if "1024x" not in self.do("getwindowgeometry", each)]

        self.do("windowfocus", "--sync", eventually(narrow)[0], "sleep", 0.4)

    def keys(self, *keys):
        self.do("key", "--delay", 300, *keys)

    def type(self, text):
        self.do("type", "--delay", 30, text)

    def drag(self, start, end):
        self.do(
            "mousemove",
            *start,
            "mousedown",
            1,
            "sleep",
            0.1,
            "mousemove",
            *end,
            "sleep",
            0.1,
            "mouseup",
            1,
        )

    @contextmanager
    def running(self, *args, command=RECREO, **extra):
        env = {**self.environment, **extra}
        with subprocess.Popen(
            [command, *map(str, args)], env=env, stderr=subprocess.PIPE
        ) as program:
            try:
                self.focus("Recreo")
                yield program
            finally:
                program.kill()
