"""Word lists on the classroom server: publishing them, and this computer's copy of them."""

from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, Any
from uuid import UUID

from recreo.ahorcado.vocabulary import Theme, Word
from recreo.classroom.link import Link
from recreo.core.errors import RecreoError
from recreo.core.files import check_size, read_versioned, write_versioned
from recreo.core.i18n import _

if TYPE_CHECKING:
    from recreo.classroom.wire import WordList

FORMAT = 1
_FILE_NAME = "lists.json"


def as_word_list(theme: Theme) -> "WordList":
    from recreo.classroom import wire

    if not 0 < len(theme.words) <= wire.MAX_LIST_WORDS:
        message = _("Para publicarse, «{name}» debe tener entre 1 y {limit} palabras.")
        raise RecreoError(message.format(name=theme.name, limit=wire.MAX_LIST_WORDS))
    words = [wire.ListedWord(**asdict(word)) for word in theme.words]
    listed = wire.WordList(
        name=theme.name, language=theme.language, picture=theme.picture, words=words
    )
    check_size(theme.name, len(listed.model_dump_json().encode()), wire.MAX_LIST_SIZE)
    return listed


def receive_lists(link: Link) -> int:
    """Brings this computer's copy up to date, and returns how many lists it holds."""
    client, known = link.reader(), _stored(link)
    lists = {}
    for info in client.lists():
        kept = known.get(str(info.id))
        if not isinstance(kept, dict) or kept.get("digest") != info.digest:
            kept = {"digest": info.digest, **client.word_list(info.id).model_dump()}
        lists[str(info.id)] = kept
    if lists != known:
        write_versioned(link.folder / _FILE_NAME, FORMAT, {"lists": lists})
    return len(lists)


def received_themes() -> list[Theme]:
    """Returns the lists received from the server. Trouble with them never stops a game.

    The teacher's computer has the originals, so it gets none.
    """
    with suppress(RecreoError, KeyError, TypeError, ValueError):
        if (link := Link.current()) and not link.teacher_token:
            return [_theme(id, listed) for id, listed in _stored(link).items()]
    return []


def _stored(link: Link) -> dict[str, Any]:
    lists = read_versioned(link.folder / _FILE_NAME, FORMAT).get("lists")
    return lists if isinstance(lists, dict) else {}


def _theme(id: str, listed: dict[str, Any]) -> Theme:
    words = tuple(Word(**word) for word in listed["words"])
    return Theme(UUID(id), listed["name"], words, listed["language"], listed["picture"])
