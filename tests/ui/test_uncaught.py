import subprocess
import sys

import pytest

from tests.support.command import environment
from tests.support.limits import HANG_SECONDS

# A button with a bug is pressed twice. Each message box is printed and closed.
PROGRAM = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from recreo.launcher import open_window
from recreo.ui.widgets import Button
from recreo.ui.window import Activity

def create():
    activity, button = Activity("Recreo"), Button("", lambda: 1 / 0)
    activity.show_screen(button)
    QTimer.singleShot(0, lambda: [press(button), press(button), activity.leave()])
    return activity

def press(button):
    QTimer.singleShot(0, read)
    button.click()

def read():
    print(QApplication.activeModalWidget().text())
    QApplication.activeModalWidget().accept()

raise SystemExit(open_window(create, ""))
"""


@pytest.mark.parametrize("can_log", [True, False])
def test_a_bug_gets_a_calm_message_and_the_window_goes_on(home, can_log):
    if not can_log:
        (home / "log.txt").mkdir(parents=True)
    result = subprocess.run(
        [sys.executable, "-c", PROGRAM],
        env=environment(QT_QPA_PLATFORM="offscreen"),
        capture_output=True,
        encoding="utf-8",
        timeout=HANG_SECONDS,
    )
    assert result.returncode == 0
    assert result.stdout.count("no es culpa tuya") == 2
    assert ("log.txt" in result.stdout) == can_log
    assert "Traceback" not in result.stdout
    details = (home / "log.txt").read_text(encoding="utf-8") if can_log else result.stderr
    assert details.count("ZeroDivisionError") == 2
