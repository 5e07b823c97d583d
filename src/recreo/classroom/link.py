"""The class that this computer belongs to: where its server is, and the tokens for it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeGuard
from uuid import UUID

from recreo.classroom.address import is_url, to_url
from recreo.core.errors import RecreoError, writing
from recreo.core.files import data_folder, read_versioned, write_versioned
from recreo.core.i18n import _
from recreo.core.text import printable

if TYPE_CHECKING:
    from recreo.classroom.client import Client

FORMAT = 1
# These are the keys of `sent_digests` that are not a pupil's id.
ROLL_KEY, LAST_SIGNED_IN_KEY = "roll", "signed in"
_FILE, _CURRENT_FILE = "link.json", "current.json"
_SHORTEST_DEVICE = 16  # The server takes no shorter secret.


@dataclass
class Link:
    """Each class keeps its own folder, so a computer can go from one to another and back."""

    class_id: str
    url: str = ""
    code: str = ""
    device: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    reader_token: str = ""
    teacher_token: str = ""
    player_tokens: dict[str, str] = field(default_factory=dict)  # The keys are pupils' ids.
    sent_digests: dict[str, str] = field(default_factory=dict)

    @classmethod
    def current(cls) -> Self | None:
        chosen = read_versioned(_root() / _CURRENT_FILE, FORMAT).get("class")
        with suppress(ValueError):
            link = cls._stored(UUID(str(chosen)))
            return link if link.url else None
        return None

    @classmethod
    def required(cls) -> Self:
        if link := cls.current():
            return link
        raise RecreoError(
            _(
                "Este equipo no está en ninguna clase. "
                "Únete con «Mi clase» o con «recreo class join»."
            )
        )

    @classmethod
    def join(cls, address: str, code: str) -> Self:
        url, code = to_url(address), printable(code)
        joined = _client(url).join(code)
        with cls._changing(joined.class_id) as link:
            link.url, link.code, link.reader_token = url, code, joined.token
            link.sent_digests = {}  # Pupils sign in again, so a removed one starts anew.
        _make_current(link.class_id)
        return link

    @classmethod
    def join_as_teacher(cls, address: str, token: str) -> Self:
        url = to_url(address)
        info = _client(url, token).class_info()
        with cls._changing(info.id) as link:
            link.url, link.code, link.teacher_token = url, info.code, token
            link.sent_digests.pop(ROLL_KEY, None)  # The server may have been restored since.
        _make_current(link.class_id)
        return link

    @staticmethod
    def leave() -> None:
        _make_current(None)

    def reread(self) -> Self:
        return self._stored(UUID(self.class_id))

    def with_new_code(self) -> Self:
        self.teacher().renew_code()
        return self.join_as_teacher(self.url, self.teacher_token)

    @property
    def folder(self) -> Path:
        return _root() / self.class_id

    def reader(self) -> "Client":
        return _client(self.url, self.teacher_token or self.reader_token)

    def teacher(self) -> "Client":
        if not self.teacher_token:
            raise RecreoError(_("Esto solo se puede hacer con la clave docente."))
        return _client(self.url, self.teacher_token)

    def note_sent(self, key: str, digest: str, token: str | None = None) -> None:
        """Stores what the server now knows of a pupil or of the roll, and a pupil's token."""
        with self._changing(UUID(self.class_id)) as stored:
            for link in (self, stored):
                link.sent_digests[key] = digest
                if token:
                    link.player_tokens[key] = token

    @classmethod
    def _stored(cls, class_id: UUID) -> Self:
        """Gives a damaged field its default, which joining again mends."""
        link = cls(str(class_id))
        stored = read_versioned(link.folder / _FILE, FORMAT)
        for name, default in asdict(link).items():
            if name != "class_id" and _is_sound(name, stored.get(name), default):
                setattr(link, name, stored[name])
        return link

    @classmethod
    @contextmanager
    def _changing(cls, class_id: UUID) -> Iterator[Self]:
        from filelock import FileLock

        with writing(_root()):
            _root().mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds tokens.
            with FileLock(_root() / "lock"):
                link = cls._stored(class_id)
                yield link
                write_versioned(link.folder / _FILE, FORMAT, asdict(link))


def _make_current(class_id: str | None) -> None:
    write_versioned(_root() / _CURRENT_FILE, FORMAT, {"class": class_id})


def _is_sound(name: str, value: object, default: object) -> bool:
    if isinstance(default, dict):
        return isinstance(value, dict) and all(map(_is_text, (*value, *value.values())))
    if not _is_text(value):
        return False
    if name == "url":
        return is_url(value)
    return name != "device" or len(value) >= _SHORTEST_DEVICE


def _is_text(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and printable(value) == value


def _root() -> Path:
    return data_folder() / "classes"


def _client(url: str, token: str = "") -> "Client":
    from recreo.classroom.client import Client

    return Client(url, token)
