import asyncio
import sys
from contextlib import AsyncExitStack

import pytest

from recreo.replication.errors import Busy
from recreo.server import threads
from recreo.server.threads import ANSWERS_AT_ONCE, SCREENS_AT_ONCE


def test_answers_queue_apart_a_long_wait_is_refused_and_turns_come_back(monkeypatch):
    monkeypatch.setattr(threads, "LONGEST_WAIT_SECONDS", 0)
    monkeypatch.setattr(sys, "setswitchinterval", lambda _seconds: None)

    async def crowd():
        threads.set_up_threads()
        for _rush in range(2):
            async with AsyncExitStack() as held:
                for is_answer, room in ((False, SCREENS_AT_ONCE), (True, ANSWERS_AT_ONCE)):
                    for _pupil in range(room):
                        await held.enter_async_context(threads.pupils_turn(is_answer=is_answer))
                    with pytest.raises(Busy):
                        await held.enter_async_context(threads.pupils_turn(is_answer=is_answer))

    asyncio.run(crowd())
