import subprocess
import sys

from tests.support.command import environment
from tests.support.limits import HANG_SECONDS

# Reading a module's source leaves it in linecache.
PROGRAM = """
import linecache
from recreo.ui.display import show_activity

def create():
    import colorsys
    import PySide6.QtSvg
    import wave

    print([each.__name__ for each in (colorsys, wave) if each.__file__ in linecache.cache])
    raise SystemExit

show_activity(create, "")
"""


def test_qt_does_not_read_the_source_of_what_is_imported_after_it():
    printed = subprocess.check_output(
        [sys.executable, "-c", PROGRAM],
        env=environment(QT_QPA_PLATFORM="offscreen"),
        encoding="utf-8",
        timeout=HANG_SECONDS,
    )
    assert printed == "[]\n"
