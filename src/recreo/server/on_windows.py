"""The part of serving that only Windows needs. It cannot be imported on other systems."""

import _winapi
import msvcrt
import sys
import time
from contextlib import suppress

assert sys.platform == "win32"  # On other systems, this makes mypy skip the rest.

_POLL_SECONDS = 0.2


def wait_for_input_or_its_end() -> None:
    """Blocks until standard input has data or is closed.

    It polls instead of reading, because on Windows a blocked read can hang the start of a child
    process or the loading of a library.
    """
    pipe = msvcrt.get_osfhandle(sys.stdin.fileno())
    with suppress(OSError):  # This is how a closed pipe answers.
        while not _winapi.PeekNamedPipe(pipe)[0]:
            time.sleep(_POLL_SECONDS)
