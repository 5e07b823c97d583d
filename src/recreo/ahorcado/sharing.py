"""This computer's copy of the word lists on the classroom server."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from recreo.classroom.link import Link
from recreo.core.errors import RecreoError
from recreo.core.files import read_versioned, write_versioned
from recreo.core.text import printable
from recreo.questions.vocabulary import Theme, stored_word

FORMAT = 1
_FILE_NAME = "lists.json"
_TEXTS_OF_A_LIST = ("name", "language", "picture")


def receive_lists(link: Link) -> int:
    """Brings this computer's copy up to date, and returns how many lists it holds."""
    client, known = link.reader(), _stored(link)
    lists = {}
    for info in client.lists():
        kept = known.get(str(info.id))
        if not (kept and _theme(str(info.id), kept) and kept.get("digest") == info.digest):
            kept = {"digest": info.digest, **client.word_list(info.id).model_dump()}
        lists[str(info.id)] = kept
    if lists != known:
        write_versioned(link.folder / _FILE_NAME, FORMAT, {"lists": lists})
    return len(lists)


def received_themes() -> list[Theme]:
    """Returns the lists received from the server. Trouble with them never stops a game.

    The teacher's computer has the originals, so it gets none.
    """
    with suppress(RecreoError):
        if (link := Link.current()) and not link.teacher_token:
            return [theme for each in _stored(link).items() if (theme := _theme(*each))]
    return []


def _stored(link: Link) -> dict[str, Any]:
    lists = read_versioned(link.folder / _FILE_NAME, FORMAT).get("lists")
    return lists if isinstance(lists, dict) else {}


def _theme(id: str, listed: dict[str, Any]) -> Theme | None:
    """Returns None for a damaged list, which the next sync fetches again."""
    with suppress(KeyError, TypeError, ValueError):
        name, language, picture = (printable(listed[key]) for key in _TEXTS_OF_A_LIST)
        if words := tuple(map(stored_word, listed["words"])):
            return Theme(UUID(id), name, words, language, picture)
    return None
