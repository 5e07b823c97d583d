"""All the themes: those that come with Recreo, under whatever the teacher has added or changed."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from uuid import NAMESPACE_URL, UUID, uuid4, uuid5

from sqlalchemy import Connection, select

from recreo.core.bulk import in_batches, in_bulk
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.progress import Report, unreported
from recreo.core.replicated_table import Origin
from recreo.core.text import checked_name, fold, spanish_order
from recreo.pupils.roles import Role, role_in
from recreo.questions.tables import (
    PUBLICATIONS,
    THEME_WORDS,
    THEMES,
    publications,
    theme_words,
    themes,
)
from recreo.questions.theme_update import describe_update, plan_update
from recreo.questions.vocabulary import NewTheme, Theme, Word, built_in_themes

_OWN_PICTURE = "📝"
_BATCH = 5000


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Theme]:
        with self._database.reading() as connection:
            return _load(connection)

    def own_first(self) -> list[Theme]:
        """Returns all of them, with the teacher's before the built-in ones."""
        built_in = {theme.id for theme in built_in_themes()}
        return sorted(self.all(), key=lambda theme: theme.id in built_in)

    def with_words(self) -> list[Theme]:
        """Returns those that a teacher can set, print or play live, hidden or not."""
        return [theme for theme in self.own_first() if theme.words]

    def playable(self) -> list[Theme]:
        """Returns the themes that are offered for free play on this computer."""
        return [theme for theme in self.all() if theme.words and not theme.hidden]

    def names(self) -> dict[UUID, str]:
        """Names the deleted themes too, since results outlive them."""
        with self._database.reading() as connection:
            stored = {row.id: row.name for row in connection.execute(select(themes))}
        return {theme.id: theme.name for theme in built_in_themes()} | stored

    def create(self, name: str) -> Theme:
        with self._database.transaction() as connection:
            present = _load(connection)
            return _create(connection, _unused_name(name, present), "es", present)

    def rename(self, theme: Theme, name: str) -> None:
        with self._database.transaction() as connection:
            others = [each for each in _load(connection) if each.id != theme.id]
            _edit_theme(connection, theme, name=_unused_name(name, others))

    def set_hidden(self, chosen: Iterable[Theme], hidden: bool) -> None:
        with self._database.transaction() as connection:
            for theme in chosen:
                _edit_theme(connection, theme, hidden=hidden)
                if hidden and theme.is_published:
                    set_published(connection, theme.id, False)

    def publish(self, chosen: Iterable[Theme]) -> None:
        """Lets the themes reach pupils' computers, by stick and by server, with later changes."""
        with self._database.transaction() as connection:
            for theme in chosen:
                _edit_theme(connection, theme, hidden=False)
                set_published(connection, theme.id, True)

    def withdraw(self, chosen: Iterable[Theme]) -> None:
        with self._database.transaction() as connection:
            for theme in chosen:
                set_published(connection, theme.id, False)

    def delete(self, theme: Theme) -> None:
        with self._database.transaction() as connection:
            _edit_theme(connection, theme, deleted=True)
            if theme.is_published:
                set_published(connection, theme.id, False)
            _edit_words(connection, theme, remove=theme.words)

    def change_words(
        self, theme: Theme, *, remove: Iterable[Word] = (), add: Iterable[Word] = ()
    ) -> None:
        with self._database.transaction() as connection:
            _edit_words(connection, theme, remove=remove, add=add)

    def notes_on_import(self, incoming: Iterable[NewTheme]) -> list[str]:
        """Says what importing would do to the themes that are already here."""
        by_name = {fold(theme.name): theme for theme in self.all()}
        return [
            note
            for new in incoming
            if (theme := by_name.get(fold(new.name)))
            for note in describe_update(theme, plan_update(theme, new))
        ]

    @in_bulk()
    def import_themes(self, incoming: Iterable[NewTheme], report: Report = unreported) -> int:
        """Stores all or nothing, and counts the words that were new or got another hint."""
        with self._database.transaction() as connection:
            present = _load(connection)
            by_name = {fold(theme.name): theme for theme in present}
            batches: list[tuple[Theme, list[Word]]] = []
            for new in incoming:
                theme = by_name.get(fold(new.name)) or _create(
                    connection, new.name, new.language, present
                )
                changed, _other_hints, respelled = plan_update(theme, new)
                _edit_words(connection, theme, remove=respelled)
                batches += [(theme, words) for words in in_batches(changed, _BATCH)]
            for done, (theme, words) in enumerate(batches):
                report(done / len(batches))
                _edit_words(connection, theme, add=words)
            report(1)  # This is the last moment to cancel.
            return sum(len(words) for _theme, words in batches)


def set_published(connection: Connection, theme_id: UUID, is_published: bool) -> None:
    """Starts from the opposite, so that this outranks whatever another computer started from."""
    PUBLICATIONS.add(connection, [{"theme_id": theme_id, "is_published": not is_published}])
    PUBLICATIONS.edit(connection, [{"theme_id": theme_id, "is_published": is_published}])


def publish_for_practice(connection: Connection, theme_id: UUID) -> None:
    """Publishes a teacher's own theme, unless she has hidden it. The practice has its own words."""
    is_shown = select(themes.c.id).filter_by(id=theme_id, hidden=False, deleted=False)
    if connection.scalar(is_shown) and all(each.id != theme_id for each in built_in_themes()):
        set_published(connection, theme_id, True)


def _unused_name(name: str, others: Iterable[Theme]) -> str:
    if any(fold(theme.name) == fold(name) for theme in others):
        raise RecreoError(_("Ya hay un tema que se llama «{name}».").format(name=name))
    return checked_name(name)


def _create(connection: Connection, name: str, language: str, present: list[Theme]) -> Theme:
    """Derives the id from the name, so the same list made on two computers merges into one."""
    id = uuid5(NAMESPACE_URL, f"recreo:theme:{fold(name)}")
    is_taken = any(theme.id == id for theme in present)  # Its theme has been renamed.
    theme = Theme(uuid4() if is_taken else id, name, (), language, _OWN_PICTURE)
    THEMES.edit(connection, [_theme_row(theme)])
    return theme


def _edit_theme(connection: Connection, theme: Theme, **changes: object) -> None:
    THEMES.add(connection, [_theme_row(theme)])  # A built-in one has no row at first.
    THEMES.edit(connection, [{"id": theme.id, **changes}])


def _edit_words(
    connection: Connection, theme: Theme, *, remove: Iterable[Word] = (), add: Iterable[Word] = ()
) -> None:
    """Treats a word that is both removed and added as an edit of it."""
    changes = {word.key: {**_word_row(theme, word), "deleted": True} for word in remove}
    changes |= {word.key: _word_row(theme, word) for word in add}
    built_in = (word for each in built_in_themes() if each.id == theme.id for word in each.words)
    THEME_WORDS.add(
        connection, (_word_row(theme, word) for word in built_in if word.key in changes)
    )
    THEME_WORDS.edit(connection, changes.values())


def _theme_row(theme: Theme) -> Row:
    return {
        "id": theme.id,
        "name": theme.name,
        "language": theme.language,
        "hidden": theme.hidden,
        "deleted": False,
    }


def _word_row(theme: Theme, word: Word) -> Row:
    return {
        "theme_id": theme.id,
        "key": word.key,
        "text": word.text,
        "hint": word.hint,
        "picture": word.picture,
        "level": word.level,
        "deleted": False,
    }


def _load(connection: Connection) -> list[Theme]:
    found = {theme.id: theme for theme in built_in_themes()}
    deleted_ids, received_ids = set(), set()
    query = select(*publications.c["theme_id", "is_published"])
    published = {row.theme_id: row.is_published for row in connection.execute(query)}
    for row in connection.execute(select(themes)):
        base = found.get(row.id, Theme(row.id, "", (), picture=_OWN_PICTURE))
        found[row.id] = replace(base, name=row.name, language=row.language, hidden=row.hidden)
        if row.origin not in (Origin.HERE, Origin.UNKNOWN):
            received_ids.add(row.id)
        if row.deleted:
            deleted_ids.add(row.id)
    changes: defaultdict[UUID, dict[str, Word | None]] = defaultdict(dict)
    columns = theme_words.c["theme_id", "key", "text", "hint", "picture", "level", "deleted"]
    rows = connection.execute(select(*columns).order_by("key"))
    for id, key, text, hint, picture, level, deleted in rows:
        changes[id][key] = None if deleted else Word(text, hint, picture, level)
    for id in found.keys() & changes.keys():
        words = {word.key: word for word in found[id].words} | changes[id]
        found[id] = replace(found[id], words=tuple(filter(None, words.values())))
    for id in found.keys() & published.keys():
        found[id] = replace(found[id], is_published=published[id])
    if role_in(connection) is Role.PUPIL:
        for id in received_ids.difference(theme.id for theme in built_in_themes()):
            if not published.get(id):
                del found[id]

    # Deleting a theme deletes the words that it had then. If another computer has added words
    # meanwhile, the theme stays, with those words only.
    kept = (theme for theme in found.values() if theme.words or theme.id not in deleted_ids)
    return sorted(kept, key=lambda theme: (spanish_order(theme.name), theme.id))
