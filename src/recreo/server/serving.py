"""Starts the classroom server on its port, and runs it until it is told to stop."""

import os
import signal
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
from recreo.server.network import host_name_of, listen, urls_of
from recreo.server.one_port import OnePortServer
from recreo.server.services import Services
from recreo.server.sessions import Kind, Session
from recreo.server.store import Store
from recreo.server.tls import tls_context
from recreo.server.worker import Limits

if sys.platform == "win32":
    from recreo.server import on_windows

_LAST_REQUESTS_SECONDS = 3


class Options(NamedTuple):
    """The flags of `recreo server`. `for_window` means that the teacher's window started it."""

    host: str
    port: int
    db: str | None
    limits: Limits
    new_token: bool
    behind_proxy: bool
    for_window: bool


class Announcement(NamedTuple):
    """The addresses and credentials that the server prints when it starts."""

    urls: list[str]
    code: str
    teacher_token: str | None  # None unless it is new: only its hash is stored.


def serve(options: Options, announce: Callable[[Announcement], object]) -> None:
    """Opens the database and the port, calls `announce`, and serves until it is stopped."""
    require_engine()
    if not options.db:
        back_up_changes()  # A server is often killed, so it cannot count on backing up at exit.
    with ExitStack() as stack:
        listener = stack.enter_context(_listener(options))
        services = Services(stack.enter_context(closing(Store(options.db))), options.limits)
        stack.callback(services.workers.stop)
        token = None
        classroom = services.classroom
        if classroom.open() or options.new_token or options.for_window:
            token = classroom.issue_teachers_token(revoke_others=options.new_token)
        classroom.host, classroom.url = host_name_of(listener), urls_of(listener)[0]
        config = uvicorn.Config(
            create_app(services),
            ws="none",
            log_level="error",
            proxy_headers=options.behind_proxy,
            timeout_graceful_shutdown=_LAST_REQUESTS_SECONDS,
        )
        server = OnePortServer(config, listener, tls_context(classroom.tls_seed()))
        services.own_urls = lambda: urls_of(listener)
        services.broadcasts.is_stopping = lambda: server.should_exit
        if options.for_window:
            threading.Thread(target=_stop_with_window, args=[server], daemon=True).start()
        _stop_on_signals(server)
        announce(Announcement(urls_of(listener), classroom.info(Session(Kind.TEACHER)).code, token))
        sys.stdout.flush()
        server.run()


def _stop_on_signals(server: uvicorn.Server) -> None:
    """Makes the ending signals stop the server in order, so that its database is closed whole."""

    def stop(_number: int, _frame: object) -> None:
        server.should_exit = True

    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), stop)


def _listener(options: Options) -> socket.socket:
    try:
        return listen(options.host, options.port)
    except RecreoError:
        if options.for_window:  # The window has nowhere to choose a port.
            return listen(options.host, 0)
        raise


def _stop_with_window(server: uvicorn.Server) -> None:
    """Stops the server when the teacher's window ends.

    It waits for standard input to close, which happens even if the window is killed.
    """
    if sys.platform == "win32":
        on_windows.wait_for_input_or_its_end()
    else:
        os.read(sys.stdin.fileno(), 1)
    server.should_exit = True
