"""Threads for database work, in two lanes, so that rankings stay quick in a class's rush.

Python runs one thread at a time: forty at once would finish no sooner, and each would wait for all.
"""

import sys
from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

T = TypeVar("T")

_ORDINARY_THREADS = 2
_EXPRESS_THREADS = 4
_express = RunVar[CapacityLimiter]("express")


def open_lanes() -> None:
    """From inside the event loop. FastAPI's own threads become the ordinary lane."""
    to_thread.current_default_thread_limiter().total_tokens = _ORDINARY_THREADS
    _express.set(CapacityLimiter(_EXPRESS_THREADS))
    sys.setswitchinterval(0.0005)  # a query hands Python over many times, and waits to get it back


async def in_lane(work: Callable[[], T], *, express: bool) -> T:
    return await to_thread.run_sync(work, limiter=_express.get() if express else None)
