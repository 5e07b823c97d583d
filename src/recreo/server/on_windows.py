"""What serving needs on Windows. Elsewhere, this module cannot be imported."""

import _winapi
import asyncio
import msvcrt
import socket
import sys
import time
from contextlib import suppress
from typing import Any

assert sys.platform == "win32"  # On other systems, this makes mypy skip the rest.

_POLL_SECONDS = 0.2


def wait_for_input_or_its_end() -> None:
    """Looks without reading: a waiting read can hang the start of a child process or a library."""
    pipe = msvcrt.get_osfhandle(sys.stdin.fileno())
    with suppress(OSError):  # This is how a closed pipe answers.
        while not _winapi.PeekNamedPipe(pipe)[0]:
            time.sleep(_POLL_SECONDS)


def new_event_loop() -> asyncio.AbstractEventLoop:
    return asyncio.ProactorEventLoop(_RetryingProactor())


class _RetryingProactor(asyncio.IocpProactor):
    """Goes on accepting when a phone drops in mid-connection. asyncio would stop listening."""

    def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
        return asyncio.ensure_future(self._accept_next(listener))

    async def _accept_next(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)
            except OSError as error:
                was_dropped = error.winerror == _winapi.ERROR_NETNAME_DELETED
                if not (was_dropped or isinstance(error, ConnectionResetError)):
                    raise
