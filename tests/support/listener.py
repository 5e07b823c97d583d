"""A listener on loopback that gives set answers, for those that a real server seldom gives."""

import json
import socketserver
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import NamedTuple

from recreo.replication import wire
from recreo.replication.catalogue import FORMAT
from recreo.server.tls import tls_context


class Answer(NamedTuple):
    status: int
    body: object
    retry_after: int | None = None


BUSY = Answer(503, {"detail": "ocupado"}, retry_after=0)


@contextmanager
def listening(*answers, tls=None):
    """Yields its address. It gives the answers in order, and then repeats the last.

    It has a certificate to pin, as Recreo's server does. With `tls` it stands for a school's proxy.
    """
    left = list(answers)

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, body, retry_after = left.pop(0) if len(left) > 1 else left[0]
            self.send_response_only(status)
            self.send_header(wire.SERVER_HEADER, "2")
            self.send_header(wire.FORMAT_HEADER, str(FORMAT))
            if retry_after is not None:
                self.send_header("Retry-After", retry_after)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        do_GET = do_POST = do_DELETE = answer

    with HTTPServer(("127.0.0.1", 0), Handler) as listener:
        context = tls or tls_context(bytes(32))
        listener.socket = context.wrap_socket(listener.socket, server_side=True)
        threading.Thread(target=listener.serve_forever, args=[0.01]).start()
        try:
            yield f"{'https' if tls else 'http'}://127.0.0.1:{listener.server_port}"
        finally:
            listener.shutdown()


@contextmanager
def another_program(answer=b"HTTP/1.1 400 Bad Request\r\n\r\n", *, has_tls=False):
    """Yields the address of another program, which answers everything with those bytes."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError):
                self.request.recv(65536)
                self.request.sendall(answer)
                while answer and self.request.recv(65536):  # Closing with some unread would reset.
                    pass

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as listener:
        if has_tls:
            listener.socket = tls_context(bytes(32)).wrap_socket(listener.socket, server_side=True)
        threading.Thread(target=listener.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{listener.server_address[1]}"
        finally:
            listener.shutdown()
