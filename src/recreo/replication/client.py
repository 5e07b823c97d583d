"""The server's API as Python calls. They block, so a window makes them inside a task.

They always go over TLS. An `http://` address is that of Recreo's own server, which takes TLS on the
same port, with a certificate that this computer pins. An `https://` address is a school's proxy,
whose certificate the system must trust.
"""

import ssl
import time
from collections.abc import Iterator
from http import HTTPStatus
from typing import Self, TypeVar
from uuid import UUID

import httpx
from pydantic import BaseModel, TypeAdapter, ValidationError

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.maquinas.class_stages import ClassStage
from recreo.replication import wire
from recreo.replication.address import as_typed, over_tls, with_host
from recreo.replication.connection_errors import explain_failure
from recreo.replication.errors import Busy, Refusal, Unreachable
from recreo.replication.link import Link
from recreo.replication.pages import MAX_PAGE_SIZE

T = TypeVar("T")

_CONNECT_SECONDS = 4
_ANSWER_SECONDS = 30
_SIMULATION_SECONDS = 300
_RETRIES_WHEN_BUSY = 2
_LONGEST_RETRY_SECONDS = 30


class Client:
    """A connection to the classroom server, which stays open until its `with` block ends.

    It works on its own copy of the `link`, and records there the server's certificate when it first
    sees it. The caller stores that copy.
    """

    def __init__(self, link: Link) -> None:
        self.link = link.model_copy()
        self.url = link.url  # This is the address that answered last.
        self._http: httpx.Client | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        if self._http:
            self._http.close()
            self._http = None

    def join(self, code: str) -> str:
        """Joins the server with the class code, and returns the token for this computer's requests.

        The token has a guest's rights, the lowest: it identifies no pupil or teacher.
        """
        return self.ask(wire.Token, "POST", f"{wire.API}/join", wire.Joining(code=code)).token

    def sign_in(self, signing_in: wire.SigningIn) -> str:
        """Signs a pupil in at the server, and returns the token for acting as that pupil."""
        return self.ask(wire.Token, "POST", f"{wire.API}/sign-in", signing_in).token

    def class_info(self) -> wire.ClassInfo:
        return self.ask(wire.ClassInfo, "GET", f"{wire.API}/class")

    def renew_code(self, *, disconnects: bool) -> wire.ClassInfo:
        request = wire.NewCode(disconnects=disconnects)
        return self.ask(wire.ClassInfo, "POST", f"{wire.API}/class/code", request)

    def sync(self, request: wire.Sync, token: str = "") -> wire.Synced:
        return self.ask(wire.Synced, "POST", f"{wire.API}/sync", request, token)

    def upload(self, bundle: bytes, token: str = "") -> ClassStage:
        path = f"{wire.API}/stages"
        return self.ask(ClassStage, "POST", path, bundle, token, _SIMULATION_SECONDS)

    def remove_stage(self, stage: UUID, token: str = "") -> None:
        self.ask(type(None), "DELETE", f"{wire.API}/stages/{stage}", token=token)

    def ask(
        self,
        kind: type[T],
        method: str,
        path: str,
        body: BaseModel | bytes = b"",
        token: str = "",
        seconds: float = _ANSWER_SECONDS,
    ) -> T:
        """Makes a request, and returns the answer parsed as `kind`.

        It authorises with `token`, or with the link's token if none is given, and tries again while
        the server is busy. `seconds` is how long it waits for the answer.
        """
        headers = {"Content-Type": "application/zip"}
        if isinstance(body, BaseModel):
            headers, body = {"Content-Type": "application/json"}, body.model_dump_json().encode()
        if token := (token or self.link.token).strip():
            if not (token.isascii() and token.isprintable()):
                raise RecreoError(
                    _("La clave no es válida: cópiala tal como la mostró el servidor.")
                )
            headers["Authorization"] = f"Bearer {token}"
        for _retry in range(_RETRIES_WHEN_BUSY):
            try:
                return self._parsed(kind, self._send(method, path, body, headers, seconds))
            except Busy as busy:
                time.sleep(min(busy.retry_seconds, _LONGEST_RETRY_SECONDS))
        return self._parsed(kind, self._send(method, path, body, headers, seconds))

    def _send(
        self, method: str, path: str, body: bytes, headers: dict[str, str], seconds: float
    ) -> bytes:
        failures = []
        for url in self._addresses():
            try:
                with self._connection().stream(
                    method,
                    over_tls(url) + path,
                    content=body,
                    headers=headers,
                    timeout=httpx.Timeout(seconds, connect=_CONNECT_SECONDS),
                ) as response:
                    self.url = url
                    self._pin_if_first(response)
                    return self._content_of(response)
            except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError) as error:
                failures.append(error)
                if not isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
                    break
        raise Unreachable(explain_failure(failures[0], self.link.url)) from failures[0]

    def _addresses(self) -> Iterator[str]:
        """Yields the addresses at which to look for the server, starting with the last good one.

        The server's host name is tried only if its certificate is pinned, since the certificate is
        what proves that the same server answers there.
        """
        yield self.url
        if self.link.certificate and self.link.host:
            yield from {self.link.url, with_host(self.link.url, self.link.host)} - {self.url}

    def _connection(self) -> httpx.Client:
        if self._http is None:
            if self.url.startswith("https:"):
                self._tls = ssl.create_default_context()
            else:
                self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
                self._tls.check_hostname = False  # The certificate is the server's at any address.
                self._trust_the_pin()
            # The environment may name a proxy for the web, which leads out of the building.
            self._http = httpx.Client(verify=self._tls, trust_env=False)
        return self._http

    def _pin_if_first(self, response: httpx.Response) -> None:
        if self._tls.verify_mode == ssl.CERT_NONE:
            shown = response.extensions["network_stream"].get_extra_info("ssl_object")
            self.link.certificate = ssl.DER_cert_to_PEM_cert(shown.getpeercert(True))
            self._trust_the_pin()

    def _trust_the_pin(self) -> None:
        """Makes TLS accept only the server certificate that was saved on first connecting.

        If none is saved yet, any certificate is accepted.
        """
        self._tls.verify_mode = ssl.CERT_REQUIRED if self.link.certificate else ssl.CERT_NONE
        if self.link.certificate:
            self._tls.load_verify_locations(cadata=ssl.PEM_cert_to_DER_cert(self.link.certificate))

    def _content_of(self, response: httpx.Response) -> bytes:
        if wire.SERVER_HEADER not in response.headers:
            raise self._not_recreo()
        data = bytearray()
        for chunk in response.iter_bytes():
            data += chunk
            if len(data) > 2 * MAX_PAGE_SIZE:
                raise self._not_recreo()
        if response.is_success:
            return bytes(data)
        retry_after = response.headers.get("Retry-After", "")
        if response.status_code == HTTPStatus.SERVICE_UNAVAILABLE and retry_after.isdecimal():
            raise Busy(int(retry_after))
        raise Refusal(response.status_code, self._parsed(wire.RefusalBody, bytes(data)).detail)

    def _parsed(self, kind: type[T], data: bytes) -> T:
        try:
            return TypeAdapter(kind).validate_json(data or b"null")
        except ValidationError as error:
            raise self._not_recreo() from error

    def _not_recreo(self) -> Unreachable:
        message = _("Lo que responde en {address} no es un servidor de Recreo.")
        return Unreachable(message.format(address=as_typed(self.url)))
