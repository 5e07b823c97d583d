import asyncio
import sys
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from recreo.replication.errors import Busy
from recreo.server import threads


def test_a_pupil_who_gets_no_turn_is_told_to_try_again_and_turns_come_back(monkeypatch):
    monkeypatch.setattr(threads, "LONGEST_WAIT_SECONDS", 0)
    monkeypatch.setattr(sys, "setswitchinterval", lambda _seconds: None)
    turn = asynccontextmanager(threads.pupils_turn)

    async def crowd():
        threads.set_up_threads()
        for _rush in range(2):
            async with AsyncExitStack() as held:
                for _pupil in range(threads.PUPILS_AT_ONCE):
                    await held.enter_async_context(turn())
                with pytest.raises(Busy):
                    await held.enter_async_context(turn())

    asyncio.run(crowd())
