"""Time from starting the process to its first paint, beside an empty Qt window. Needs a display."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time

import recreo

RUNS = 31
LIMIT = 1.5

# Both programs leave through the same hook, once the first paint has reached the screen.
HOOK = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

class FirstPaint(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False

def run(*_application, loop=QApplication.exec):
    (window,) = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    window.installEventFilter(FirstPaint(window))
    loop()

QApplication.exec = run
"""
PROGRAMS = {
    "empty window": "a = QApplication([]); w = QWidget(); w.resize(1024, 600); w.show(); a.exec()",
    "launcher": "from recreo.__main__ import main; main()",
}


def seconds(program: str, home: str) -> float:
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", HOOK + program], env={**os.environ, "RECREO_HOME": home}, check=True
    )
    return time.perf_counter() - start


if __name__ == "__main__":
    compileall.compile_dir(recreo.__path__[0], quiet=1)  # as any installation has it
    with tempfile.TemporaryDirectory() as home:
        runs = [[seconds(program, home) for program in PROGRAMS.values()] for _run in range(RUNS)]
    empty, launcher = map(statistics.median, zip(*runs, strict=True))
    print(f"empty window {empty * 1000:.0f} ms, launcher {launcher * 1000:.0f} ms")
    print(f"ratio {launcher / empty:.2f} (limit {LIMIT})")
    sys.exit(launcher / empty > LIMIT)
