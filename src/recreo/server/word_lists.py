"""The word lists that the teacher has published."""

from http import HTTPStatus
from uuid import UUID

import sqlalchemy as sa

from recreo.classroom import wire
from recreo.classroom.errors import Refusal
from recreo.core.i18n import _
from recreo.core.text import checked_name
from recreo.questions.vocabulary import checked_word
from recreo.server.store import Store
from recreo.server.tables import word_lists


class WordLists:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[wire.ListInfo]:
        query = sa.select(*word_lists.c["id", "name", "digest"]).order_by("name")
        with self._store.reading() as connection:
            return [wire.ListInfo(**row._mapping) for row in connection.execute(query)]

    def get(self, id: UUID) -> wire.WordList:
        with self._store.reading() as connection:
            content = connection.scalar(sa.select(word_lists.c.content).filter_by(id=id))
        if content is None:
            raise _missing()
        return wire.WordList.model_validate_json(content)

    def publish(self, id: UUID, listed: wire.WordList) -> wire.ListInfo:
        listed.name = checked_name(listed.name)
        for entry in listed.words:
            word = checked_word(entry.text, entry.hint)
            entry.text, entry.hint = word.text, word.hint
        info = wire.ListInfo(id=id, name=listed.name, digest=listed.digest)
        with self._store.writing() as connection:
            connection.execute(word_lists.delete().filter_by(id=id))
            row = {**info.model_dump(), "content": listed.model_dump_json()}
            connection.execute(word_lists.insert().values(row))
        return info

    def withdraw(self, id: UUID) -> None:
        with self._store.writing() as connection:
            if not connection.execute(word_lists.delete().filter_by(id=id)).rowcount:
                raise _missing()


def _missing() -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, _("Esa lista no está publicada."))
