"""Threads for database work. Urgent work has its own, so that rankings stay quick in a rush.

Python runs one thread at a time: forty at once would finish no sooner, and each would wait for all.
"""

import sys
from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

T = TypeVar("T")

_ORDINARY_THREADS = 2
_URGENT_THREADS = 4
_urgent = RunVar[CapacityLimiter]("urgent")


def set_up_threads() -> None:
    """Makes FastAPI's own threads the ordinary ones. It must run inside the event loop."""
    to_thread.current_default_thread_limiter().total_tokens = _ORDINARY_THREADS
    _urgent.set(CapacityLimiter(_URGENT_THREADS))
    sys.setswitchinterval(0.0005)  # A query hands Python over many times, and waits to get it back.


async def in_thread(work: Callable[[], T], *, is_urgent: bool) -> T:
    return await to_thread.run_sync(work, limiter=_urgent.get() if is_urgent else None)
