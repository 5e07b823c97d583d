"""Reads a clock that nobody can set: the time since the computer was switched on."""

import sys
import time


def uptime() -> float:
    """Returns the seconds since the computer started, including any that it spent asleep.

    Every process gets the same reading, so it can be compared with one from an earlier run.
    """
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()
