"""All the themes: those that come with Recreo, under whatever the teacher has added or changed."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from typing import Any
from uuid import NAMESPACE_URL, UUID, uuid4, uuid5

from sqlalchemy import Boolean, Column, Connection, Integer, String, Table, Uuid, select

from recreo.ahorcado.sharing import received_themes
from recreo.ahorcado.vocabulary import Theme, Word, built_in_themes
from recreo.ahorcado.wordlists.extraction import NewTheme
from recreo.core.bulk import in_bulk
from recreo.core.database import Database, UtcDateTime, metadata, time_of_change
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.progress import Report, unreported
from recreo.core.text import checked_name, fold

themes = Table(
    "themes",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("name", String, nullable=False),
    Column("language", String, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("changed_at", UtcDateTime, nullable=False),
    Column("deleted", Boolean, nullable=False),
)
# A row for each word, so that two computers can both add to a theme. It may be a built-in one.
theme_words = Table(
    "theme_words",
    metadata,
    Column("theme_id", Uuid, primary_key=True),
    Column("key", String, primary_key=True),
    Column("text", String, nullable=False),
    Column("hint", String, nullable=False),
    Column("picture", String, nullable=False),
    Column("level", Integer, nullable=False),
    Column("changed_at", UtcDateTime, nullable=False),
    Column("deleted", Boolean, nullable=False),
)

_OWN_PICTURE = "📝"
_BATCH = 5000


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Theme]:
        with self._database.transaction() as connection:
            return _load(connection)

    def own_first(self) -> list[Theme]:
        """All of them, with the teacher's before the built-in ones."""
        built_in = {theme.id for theme in built_in_themes()}
        return sorted(self.all(), key=lambda theme: theme.id in built_in)

    def playable(self) -> list[Theme]:
        """A list received from the class's server stands in for this computer's own copy."""
        own = {theme.id: theme for theme in self.all() if theme.words and not theme.hidden}
        received = {theme.id: theme for theme in received_themes()}
        return [*received.values(), *(theme for id, theme in own.items() if id not in received)]

    def names(self) -> dict[UUID, str]:
        """Of deleted themes too: results outlive them."""
        with self._database.transaction() as connection:
            stored = {row.id: row.name for row in connection.execute(select(themes))}
        return {theme.id: theme.name for theme in (*built_in_themes(), *received_themes())} | stored

    def create(self, name: str) -> Theme:
        with self._database.transaction() as connection:
            present = _load(connection)
            return _create(connection, _free(name, present), "es", present)

    def rename(self, theme: Theme, name: str) -> None:
        with self._database.transaction() as connection:
            others = [each for each in _load(connection) if each.id != theme.id]
            _store_theme(connection, replace(theme, name=_free(name, others)))

    def set_hidden(self, chosen: Iterable[Theme], hidden: bool) -> None:
        with self._database.transaction() as connection:
            for theme in chosen:
                _store_theme(connection, replace(theme, hidden=hidden))

    def delete(self, theme: Theme) -> None:
        with self._database.transaction() as connection:
            _store_theme(connection, theme, deleted=True)
            _store_words(connection, theme, theme.words, deleted=True)

    def change_words(
        self, theme: Theme, *, remove: Iterable[Word] = (), add: Iterable[Word] = ()
    ) -> None:
        with self._database.transaction() as connection:
            _store_words(connection, theme, remove, deleted=True)
            _store_words(connection, theme, add)

    @in_bulk()
    def take_in(self, incoming: Iterable[NewTheme], report: Report = unreported) -> int:
        """All or nothing. Says how many words were new or got another hint."""
        with self._database.transaction() as connection:
            present = _load(connection)
            by_name = {fold(theme.name): theme for theme in present}
            batches: list[tuple[Theme, list[Word]]] = []
            for new in incoming:
                theme = by_name.get(fold(new.name)) or _create(
                    connection, new.name, new.language, present
                )
                known = {word.key: word for word in theme.words}
                merged = (_updated(known.get(key), word) for key, word in new.words.items())
                changed = [word for word in merged if word != known.get(word.key)]
                batches += [
                    (theme, changed[i : i + _BATCH]) for i in range(0, len(changed), _BATCH)
                ]
            now = time_of_change(connection, theme_words)
            for done, (theme, words) in enumerate(batches):
                report(done / len(batches))
                _store_words(connection, theme, words, now=now)
            report(1)  # the last moment to cancel
            return sum(len(words) for _theme, words in batches)


def _updated(old: Word | None, new: Word) -> Word:
    return (
        new
        if old is None
        else replace(old, hint=new.hint or old.hint, picture=new.picture or old.picture)
    )


def _free(name: str, others: Iterable[Theme]) -> str:
    if any(fold(theme.name) == fold(name) for theme in others):
        raise RecreoError(_("Ya hay un tema que se llama «{name}».").format(name=name))
    return checked_name(name)


def _create(connection: Connection, name: str, language: str, present: list[Theme]) -> Theme:
    """Its id comes from its name, so the same list made on two computers merges into one."""
    id = uuid5(NAMESPACE_URL, f"recreo:theme:{fold(name)}")
    is_taken = any(theme.id == id for theme in present)  # by a theme that was renamed
    theme = Theme(uuid4() if is_taken else id, name, (), language, _OWN_PICTURE)
    _store_theme(connection, theme)
    return theme


def _store_theme(connection: Connection, theme: Theme, *, deleted: bool = False) -> None:
    row = {"id": theme.id, "name": theme.name, "language": theme.language, "hidden": theme.hidden}
    _replace(
        connection,
        themes,
        [{**row, "deleted": deleted, "changed_at": time_of_change(connection, themes)}],
    )


def _store_words(
    connection: Connection,
    theme: Theme,
    words: Iterable[Word],
    *,
    deleted: bool = False,
    now: datetime | None = None,
) -> None:
    common = {
        "theme_id": theme.id,
        "deleted": deleted,
        "changed_at": now or time_of_change(connection, theme_words),
    }
    rows = [
        {
            **common,
            "key": w.key,
            "text": w.text,
            "hint": w.hint,
            "picture": w.picture,
            "level": w.level,
        }
        for w in words
    ]
    _replace(connection, theme_words, rows)


def _replace(connection: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    if rows:
        connection.execute(table.insert().prefix_with("OR REPLACE"), rows)


def _load(connection: Connection) -> list[Theme]:
    found = {theme.id: theme for theme in built_in_themes()}
    for row in connection.execute(select(themes)):
        base = found.pop(row.id, Theme(row.id, "", (), picture=_OWN_PICTURE))
        if not row.deleted:
            found[row.id] = replace(base, name=row.name, language=row.language, hidden=row.hidden)
    changes: defaultdict[UUID, dict[str, Word | None]] = defaultdict(dict)
    wanted = [column for column in theme_words.columns if column.name != "changed_at"]
    for id, key, text, hint, picture, level, deleted in connection.execute(
        select(*wanted).order_by("key")
    ):
        changes[id][key] = None if deleted else Word(text, hint, picture, level)
    for id in found.keys() & changes.keys():
        words = {word.key: word for word in found[id].words} | changes[id]
        found[id] = replace(found[id], words=tuple(filter(None, words.values())))
    return sorted(found.values(), key=lambda theme: (fold(theme.name), theme.id))
