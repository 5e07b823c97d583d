"""Shares out the threads that do the server's database work.

There are few, since Python runs one thread at a time: with forty, no request would finish sooner,
and each would wait for all the others. Urgent work, such as a live game's clock, has threads of its
own, so that it never queues behind a rush of uploads.
"""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

from recreo.replication.errors import Busy

T = TypeVar("T")

_ORDINARY_THREADS = 2
_URGENT_THREADS = 4
# Opening a screen costs several answers' worth, so it may take only one of the ordinary threads.
ANSWERS_AT_ONCE, SCREENS_AT_ONCE = 3, 1
LONGEST_WAIT_SECONDS = 10  # A pupil's page gives a request up after 20, and sends it again.
_urgent = RunVar[CapacityLimiter]("urgent")
_answer_turns = RunVar[asyncio.Semaphore]("answer turns")
_screen_turns = RunVar[asyncio.Semaphore]("screen turns")


def set_up_threads() -> None:
    """Sets the limits on threads and on pupils' requests. Call it from the event loop."""
    to_thread.current_default_thread_limiter().total_tokens = _ORDINARY_THREADS
    _urgent.set(CapacityLimiter(_URGENT_THREADS))
    _answer_turns.set(asyncio.Semaphore(ANSWERS_AT_ONCE))
    _screen_turns.set(asyncio.Semaphore(SCREENS_AT_ONCE))
    # A query releases the GIL many times, and waits this long each time to get it back.
    sys.setswitchinterval(0.0005)


async def in_thread(work: Callable[[], T], *, is_urgent: bool) -> T:
    """Runs blocking work in a thread, and returns its result. Urgent work has its own queue."""
    return await to_thread.run_sync(work, limiter=_urgent.get() if is_urgent else None)


@asynccontextmanager
async def pupils_turn(*, is_answer: bool) -> AsyncIterator[None]:
    """Waits until a pupil's request may run, and holds its turn until the block ends.

    Answers have a queue of their own, so a class that is signing in does not delay the verdicts of
    one that is working. A request that waits too long raises Busy, and its page sends it again.
    Otherwise an overloaded server would spend its time on requests that had been given up.
    """
    turns = (_answer_turns if is_answer else _screen_turns).get()
    try:
        async with asyncio.timeout(LONGEST_WAIT_SECONDS):
            await turns.acquire()
    except TimeoutError:
        raise Busy from None
    try:
        yield
    finally:
        turns.release()
