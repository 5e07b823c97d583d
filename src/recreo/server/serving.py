"""Runs the server until it is told to stop."""

import asyncio
import os
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import NamedTuple

import uvicorn

from recreo.core.backups import back_up_changes
from recreo.core.errors import RecreoError
from recreo.maquinas.play.run import require_engine
from recreo.server.app import create_app
from recreo.server.network import listen, urls_of
from recreo.server.services import Services
from recreo.server.store import Store
from recreo.server.worker import Limits

if sys.platform == "win32":
    from recreo.server import on_windows

_LAST_REQUESTS_SECONDS = 3


class Options(NamedTuple):
    host: str
    port: int
    db: str | None
    limits: Limits
    new_token: bool
    behind_proxy: bool
    for_window: bool


class Announcement(NamedTuple):
    urls: list[str]
    code: str
    teacher_token: str | None  # It is known only when new, since its hash is all that is stored.


def serve(options: Options, announce: Callable[[Announcement], object]) -> None:
    require_engine()
    if not options.db:
        back_up_changes()  # A server is often ended by a signal, with no chance to do it then.
    with ExitStack() as stack:
        listener = stack.enter_context(_listener(options))
        services = Services(stack.enter_context(closing(Store(options.db))), options.limits)
        stack.callback(services.workers.stop)
        token = None
        if services.members.open_class() or options.new_token or options.for_window:
            token = services.members.issue_teacher_token(revoke_others=options.new_token)
        config = uvicorn.Config(
            create_app(services),
            ws="none",
            log_level="error",
            proxy_headers=options.behind_proxy,
            timeout_graceful_shutdown=_LAST_REQUESTS_SECONDS,
        )
        server = uvicorn.Server(config)
        services.own_urls = lambda: urls_of(listener)
        services.broadcasts.is_stopping = lambda: server.should_exit
        if options.for_window:
            threading.Thread(target=_stop_with_window, args=[server], daemon=True).start()
        announce(Announcement(urls_of(listener), services.members.class_info().code, token))
        sys.stdout.flush()
        if sys.platform == "win32":
            with asyncio.Runner(loop_factory=on_windows.new_event_loop) as runner:
                runner.run(server.serve([listener]))
        else:
            server.run([listener])


def _listener(options: Options) -> socket.socket:
    try:
        return listen(options.host, options.port)
    except RecreoError:
        if options.for_window:  # The window has nowhere to choose a port.
            return listen(options.host, 0)
        raise


def _stop_with_window(server: uvicorn.Server) -> None:
    """Waits for the input to close, which it does even when the window is killed."""
    if sys.platform == "win32":
        on_windows.wait_for_input_or_its_end()
    else:
        os.read(sys.stdin.fileno(), 1)
    server.should_exit = True
