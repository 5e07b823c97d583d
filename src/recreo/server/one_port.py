"""Serves TLS and plain HTTP on one port, so that the class has one address and one firewall rule.

Recreo's own client speaks TLS. Browsers speak HTTP, since they would warn about our certificate.
A connection's first byte tells which it is.
"""

import asyncio
import socket
import ssl
from contextlib import suppress

import uvicorn

_TLS_HANDSHAKE = b"\x16"
_SILENT_SECONDS = 60  # A browser may open a connection long before it has a request.
_CLOSING_SECONDS = 600  # How long a closing TLS connection may take to send the rest of a response.
_LONGEST_PAUSE_SECONDS = 0.05


class OnePortServer(uvicorn.Server):
    """A uvicorn server that accepts both TLS and plain HTTP connections on one socket."""

    def __init__(
        self, config: uvicorn.Config, listener: socket.socket, tls: ssl.SSLContext
    ) -> None:
        super().__init__(config)
        self._listener, self._tls = listener, tls
        self._tasks: set[asyncio.Task[None]] = set()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        self._listener.setblocking(False)
        self._listener.listen(self.config.backlog)
        self._tasks.add(asyncio.create_task(self._accept()))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in list(self._tasks):
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for connection in list(self.server_state.connections):
            cycle = getattr(connection, "cycle", None)
            if cycle is None or cycle.response_complete:
                connection.transport.abort()  # Closing TLS would wait for an idle client's reply.
        await super().shutdown([self._listener])

    async def _accept(self) -> None:
        while True:
            try:
                connection, _address = await asyncio.get_running_loop().sock_accept(self._listener)
            except OSError:  # A phone dropped in mid-connection, or there are too many open.
                await asyncio.sleep(_LONGEST_PAUSE_SECONDS)
                continue
            self._tasks.add(task := asyncio.create_task(self._hand_over(connection)))
            task.add_done_callback(self._tasks.discard)

    async def _hand_over(self, connection: socket.socket) -> None:
        try:
            connection.setblocking(False)
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            first = await asyncio.wait_for(_first_byte(connection), _SILENT_SECONDS)
            connect = asyncio.get_running_loop().connect_accepted_socket
            if first == _TLS_HANDSHAKE:
                await connect(
                    self._protocol, connection, ssl=self._tls, ssl_shutdown_timeout=_CLOSING_SECONDS
                )
            else:
                await connect(self._protocol, connection)
        except OSError:  # That includes a time-out and a failed handshake.
            connection.close()

    def _protocol(self) -> asyncio.Protocol:
        return self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )


async def _first_byte(connection: socket.socket) -> bytes:
    """Waits for a connection's first byte, and returns it without consuming it.

    It polls, since Windows' event loop cannot wait for data without reading it.
    """
    pause = 0.001
    while True:
        with suppress(BlockingIOError):
            return connection.recv(1, socket.MSG_PEEK)
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
