"""The API as Python calls. They block, so a window makes them inside a task."""

import ssl
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from http import HTTPStatus
from typing import TypeVar
from uuid import UUID

import httpx
from pydantic import BaseModel, TypeAdapter, ValidationError

from recreo.classroom import wire
from recreo.classroom.address import as_typed
from recreo.classroom.connection_errors import explain_failure
from recreo.classroom.errors import Busy, Refusal, Unreachable
from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE
from recreo.core.i18n import _

T = TypeVar("T")

_CONNECT_SECONDS = 4
_ANSWER_SECONDS = 15
_SIMULATION_SECONDS = 300
_RETRIES_WHEN_BUSY = 2
_LONGEST_RETRY_SECONDS = 30
_LARGEST_ANSWER = wire.MAX_STAGE_SIZE + MEGABYTE


class _OldServerRefusal(Refusal):
    """A refusal from a server of format 1."""


class Client:
    def __init__(self, url: str, token: str = "") -> None:
        if not (token.isascii() and token.isprintable()):
            raise RecreoError(_("La clave no es válida: cópiala tal como la mostró el servidor."))
        self._url = url
        self._token = token.strip()

    def join(
        self,
        code: str,
        name: str | None = None,
        device: str | None = None,
        records: Sequence[wire.Record] = (),
        pictures: list[int] | None = None,
    ) -> wire.Joined:
        joining = wire.Joining(
            code=code, name=name, device=device, records=list(records), pictures=pictures
        )
        with _needing_a_newer_server() if records else nullcontext():
            return self._ask(wire.Joined, "POST", "/join", joining)

    def update_pupil(
        self, records: list[wire.Record], device: str, pictures: list[int] | None = None
    ) -> wire.Joined:
        update = wire.PupilUpdate(records=records, device=device, pictures=pictures)
        with _needing_a_newer_server():
            return self._ask(wire.Joined, "PUT", "/me", update)

    def publish_roll(self, records: list[wire.Record]) -> None:
        with _needing_a_newer_server():
            self._send("PUT", "/roll", wire.RollUpdate(records=records))

    def doubtful_records(self) -> list[wire.Record]:
        with _needing_a_newer_server():
            return self._ask(list[wire.Record], "GET", "/roll/doubts")

    def sync(self, request: wire.Sync) -> wire.Synced:
        with _needing_a_newer_server():
            return self._ask(wire.Synced, "POST", "/sync", request)

    def password_of(self, record: UUID) -> wire.Password:
        with _needing_a_newer_server():
            return self._ask(wire.PasswordInfo, "GET", f"/passwords/{record}").state

    def reset_passwords(self, players: list[UUID], *, is_asked: bool) -> None:
        with _needing_a_newer_server():
            self._send("POST", "/passwords", wire.PasswordReset(players=players, is_asked=is_asked))

    def class_info(self) -> wire.ClassInfo:
        return self._ask(wire.ClassInfo, "GET", "/class")

    def renew_code(self) -> wire.ClassInfo:
        return self._ask(wire.ClassInfo, "POST", "/class/code")

    def players(self) -> list[wire.PlayerInfo]:
        return self._ask(list[wire.PlayerInfo], "GET", "/players")

    def open_name(self, player: UUID) -> None:
        self._send("POST", f"/players/{player}/open")

    def remove_player(self, player: UUID) -> None:
        self._send("DELETE", f"/players/{player}")

    def stages(self) -> list[wire.StageInfo]:
        return self._ask(list[wire.StageInfo], "GET", "/stages")

    def upload(self, bundle: bytes) -> wire.StageInfo:
        return self._ask(wire.StageInfo, "POST", "/stages", bundle, _SIMULATION_SECONDS)

    def remove_stage(self, stage: UUID) -> None:
        self._send("DELETE", f"/stages/{stage}")

    def bundle(self, stage: UUID, version: str) -> bytes:
        return self._send("GET", f"/stages/{stage}/{version}/bundle")

    def thumbnail(self, stage: UUID, version: str) -> bytes:
        return self._send("GET", f"/stages/{stage}/{version}/thumbnail")

    def submit(self, stage: UUID, version: str, submission: wire.Submission) -> wire.Win:
        path = f"/stages/{stage}/{version}/submissions"
        return self._ask(wire.Win, "POST", path, submission, _SIMULATION_SECONDS)

    def ranking(self, stage: UUID, version: str, by: str = wire.Order.SCORE) -> list[wire.Win]:
        return self._ask(list[wire.Win], "GET", f"/stages/{stage}/{version}/ranking?by={by}")

    def machine(self, win: UUID) -> bytes:
        return self._send("GET", f"/wins/{win}/machine")

    def lists(self) -> list[wire.ListInfo]:
        return self._ask(list[wire.ListInfo], "GET", "/lists")

    def word_list(self, id: UUID) -> wire.WordList:
        return self._ask(wire.WordList, "GET", f"/lists/{id}")

    def publish(self, id: UUID, words: wire.WordList) -> None:
        self._send("PUT", f"/lists/{id}", words)

    def withdraw(self, id: UUID) -> None:
        self._send("DELETE", f"/lists/{id}")

    def post_outside_api(self, kind: type[T], path: str, body: BaseModel) -> T:
        with _needing_a_newer_server():
            return self._parsed(kind, self._send_once("POST", path, body, _ANSWER_SECONDS))

    def _ask(
        self,
        kind: type[T],
        method: str,
        path: str,
        body: BaseModel | bytes = b"",
        seconds: float = _ANSWER_SECONDS,
    ) -> T:
        return self._parsed(kind, self._send(method, path, body, seconds))

    def _parsed(self, kind: type[T], data: bytes) -> T:
        try:
            return TypeAdapter(kind).validate_json(data)
        except ValidationError as error:
            raise self._not_recreo() from error

    def _send(
        self,
        method: str,
        path: str,
        body: BaseModel | bytes = b"",
        seconds: float = _ANSWER_SECONDS,
    ) -> bytes:
        for _retry in range(_RETRIES_WHEN_BUSY):
            try:
                return self._send_once(method, wire.API + path, body, seconds)
            except Busy as busy:
                time.sleep(min(busy.retry_seconds, _LONGEST_RETRY_SECONDS))
        return self._send_once(method, wire.API + path, body, seconds)

    def _send_once(self, method: str, path: str, body: BaseModel | bytes, seconds: float) -> bytes:
        headers = {"Authorization": f"Bearer {self._token}"} if self._token else {}
        if isinstance(body, BaseModel):
            headers["Content-Type"] = "application/json"
            body = body.model_dump_json(exclude_defaults=True).encode()
        else:
            headers["Content-Type"] = "application/zip"
        try:
            with httpx.stream(
                method,
                self._url + path,
                content=body,
                headers=headers,
                timeout=httpx.Timeout(seconds, connect=_CONNECT_SECONDS),
                verify=_certificates(are_needed=self._url.startswith("https:")),
                trust_env=False,  # A school's proxy leads out of the building.
            ) as response:
                data = self._read(response)
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            _certificates.cache_clear()  # The next try sees a certificate installed meanwhile.
            raise Unreachable(explain_failure(error, self._url)) from error
        if response.is_success:
            return data
        # Another program's "not found" must not pass for a verdict on someone's work.
        if wire.SERVER_HEADER not in response.headers:
            raise self._not_recreo()
        retry_after = response.headers.get("Retry-After", "")
        if response.status_code == HTTPStatus.SERVICE_UNAVAILABLE and retry_after.isdecimal():
            raise Busy(int(retry_after))
        kind = Refusal if wire.FORMAT_HEADER in response.headers else _OldServerRefusal
        raise kind(HTTPStatus(response.status_code), self._parsed(wire.RefusalBody, data).detail)

    def _read(self, response: httpx.Response) -> bytes:
        data = bytearray()
        for chunk in response.iter_bytes():
            data += chunk
            if len(data) > _LARGEST_ANSWER:
                raise self._not_recreo()
        return bytes(data)

    def _not_recreo(self) -> Unreachable:
        message = _("Lo que responde en {address} no es un servidor de Recreo.")
        return Unreachable(message.format(address=as_typed(self._url)))


@contextmanager
def _needing_a_newer_server() -> Iterator[None]:
    """Keeps an old server's "not found" from passing for a verdict on someone's work."""
    try:
        yield
    except _OldServerRefusal as refusal:
        message = _("El servidor usa una versión anterior de Recreo. Pide que lo actualicen.")
        raise Refusal(HTTPStatus.UPGRADE_REQUIRED, message) from refusal


@cache
def _certificates(*, are_needed: bool) -> ssl.SSLContext:
    """Loads the system's certificates, which may include a school's own. That is slow."""
    return ssl.create_default_context() if are_needed else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
