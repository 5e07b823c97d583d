"""Threads for database work. Urgent work has its own, so that rankings stay quick in a rush.

Python runs one thread at a time: forty at once would finish no sooner, and each would wait for all.
"""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

from recreo.replication.errors import Busy

T = TypeVar("T")

_ORDINARY_THREADS = 2
_URGENT_THREADS = 4
PUPILS_AT_ONCE = 4
LONGEST_WAIT_SECONDS = 10  # A pupil's page gives a request up after 20, and sends it again.
_urgent = RunVar[CapacityLimiter]("urgent")
_pupils_turns = RunVar[asyncio.Semaphore]("pupils' turns")


def set_up_threads() -> None:
    """Makes FastAPI's own threads the ordinary ones. It must run inside the event loop."""
    to_thread.current_default_thread_limiter().total_tokens = _ORDINARY_THREADS
    _urgent.set(CapacityLimiter(_URGENT_THREADS))
    _pupils_turns.set(asyncio.Semaphore(PUPILS_AT_ONCE))
    sys.setswitchinterval(0.0005)  # A query hands Python over many times, and waits to get it back.


async def in_thread(work: Callable[[], T], *, is_urgent: bool) -> T:
    return await to_thread.run_sync(work, limiter=_urgent.get() if is_urgent else None)


async def pupils_turn() -> AsyncIterator[None]:
    """A route's dependency that makes pupils' requests queue, and lets in a few at a time.

    So a whole school's answers cannot hold up a sign-in or the teacher's sync. A request that waits
    too long gets 503, and its page sends it again. Otherwise an overloaded server would spend all
    its time on requests that their pages had already given up.
    """
    turns = _pupils_turns.get()
    try:
        async with asyncio.timeout(LONGEST_WAIT_SECONDS):
            await turns.acquire()
    except TimeoutError:
        raise Busy from None
    try:
        yield
    finally:
        turns.release()
