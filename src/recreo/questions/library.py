"""Reads and changes the themes on this computer: the built-in themes and the teacher's own.

A teacher's changes to a built-in theme are stored as rows, and applied over it when it is loaded.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from uuid import NAMESPACE_URL, UUID, uuid4, uuid5

from sqlalchemy import Connection, select

from recreo.core.blobs import read_blob
from recreo.core.bulk import in_bulk
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.progress import Report, unreported
from recreo.core.replicated_table import Origin
from recreo.core.text import checked_name, fold, spanish_order
from recreo.pupils.roles import Role, role_in
from recreo.questions.media import Media
from recreo.questions.question import Question, QuestionKind, checked_question
from recreo.questions.storing import store_changes
from recreo.questions.tables import (
    PUBLICATIONS,
    QUESTION_COLUMNS,
    THEMES,
    publications,
    question_in,
    theme_words,
    themes,
)
from recreo.questions.theme_update import describe_update, plan_update
from recreo.questions.vocabulary import NewTheme, Theme, built_in_themes

_OWN_PICTURE = "📝"
# A theme's stored questions by id: each one's position, and the question, or None if it was
# deleted.
_Stored = dict[str, tuple[int | None, Question | None]]


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, *, with_withdrawn: bool = False) -> list[Theme]:
        """Returns every theme, in order of name.

        A pupil's computer leaves out those that the teacher has withdrawn. `with_withdrawn` keeps
        them, for counting what pupils earned in them.
        """
        with self._database.reading() as connection:
            return _load(connection, with_withdrawn=with_withdrawn)

    def own_first(self) -> list[Theme]:
        """Returns every theme, with the teacher's own before the built-in themes."""
        built_in = {theme.id for theme in built_in_themes()}
        return sorted(self.all(), key=lambda theme: theme.id in built_in)

    def with_questions(self) -> list[Theme]:
        """Returns the themes that have questions, including hidden ones, with the teacher's own
        first.
        """
        return [theme for theme in self.own_first() if theme.questions]

    def visible(self) -> list[Theme]:
        """Returns the themes that pupils may choose by themselves on this computer."""
        return [theme for theme in self.all() if theme.questions and not theme.hidden]

    def playable(self) -> list[Theme]:
        """Returns the themes that pupils may choose in Ahorcado, the hangman: the
        visible ones with words.
        """
        return [theme for theme in self.visible() if theme.words]

    def with_id(self, id: UUID) -> Theme | None:
        with self._database.reading() as connection:
            return next(iter(_load(connection, only=id)), None)

    def media_of(self, questions: Iterable[Question]) -> Media:
        """Loads the questions' photos and recordings, by the hash with which the
        questions refer to them.

        Any that this computer lacks is omitted.
        """
        digests = {digest for question in questions for digest in question.digests}
        with self._database.reading() as connection:
            return {digest: data for digest in digests if (data := read_blob(connection, digest))}

    def names(self) -> dict[UUID, str]:
        """Returns every theme's name by id.

        Deleted themes are included, since results still refer to them.
        """
        with self._database.reading() as connection:
            stored = {row.id: row.name for row in connection.execute(select(themes))}
        return {theme.id: theme.name for theme in built_in_themes()} | stored

    def create(self, name: str) -> Theme:
        with self._database.transaction() as connection:
            present = _load(connection)
            return _create(connection, _unused_name(name, present), "es", present)

    def rename(self, theme: Theme, name: str) -> None:
        with self._database.transaction() as connection:
            others = [other for other in _load(connection) if other.id != theme.id]
            _edit_theme(connection, theme, name=_unused_name(name, others))

    def set_hidden(self, chosen: Iterable[Theme], hidden: bool) -> None:
        with self._database.transaction() as connection:
            for theme in chosen:
                _edit_theme(connection, theme, hidden=hidden)
                if hidden and theme.is_published:
                    set_published(connection, theme.id, False)

    def publish(self, chosen: Iterable[Theme]) -> None:
        """Shares the themes with pupils: unhides them, and marks them to be sent to pupils'
        computers, along with any later changes.
        """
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
            store_changes(connection, theme.id, theme.questions, (), {})

    def set_language(self, theme: Theme, language: str) -> None:
        with self._database.transaction() as connection:
            _edit_theme(connection, theme, language=language)

    def change(
        self, theme: Theme, questions: Sequence[Question], media: Media | None = None
    ) -> None:
        """Saves a new list of questions for a theme.

        `media` holds any new photos and recordings, by the hash with which the questions refer to
        them.
        """
        with self._database.transaction() as connection:
            store_changes(connection, theme.id, theme.questions, questions, media or {})

    def accept_for_good(self, theme_id: UUID, question_id: str, answer: str) -> None:
        """Adds an answer to those that count as right for a word question, and saves it
        in the theme.

        Assignments made from the theme afterwards then accept it too.
        """
        theme = self.with_id(theme_id)
        question = theme and theme.by_id.get(question_id)
        if not (theme and question and question.kind is QuestionKind.WORD):
            raise RecreoError(_("Esa pregunta ya no está en su tema."))
        answers = tuple(dict.fromkeys((*question.answers, answer)))
        edited = checked_question(question._replace(answers=answers))
        self.change(theme, [edited if other is question else other for other in theme.questions])

    def notes_on_import(self, incoming: Iterable[NewTheme]) -> list[str]:
        """Returns messages that describe how importing these themes would change existing ones."""
        by_name = {fold(theme.name): theme for theme in self.all()}
        return [
            note
            for new in incoming
            if (theme := by_name.get(fold(new.name)))
            for note in describe_update(theme, plan_update(theme, new))
        ]

    @in_bulk()
    def import_themes(self, incoming: Iterable[NewTheme], report: Report = unreported) -> int:
        """Stores imported themes in one transaction, and returns how many questions are new or
        changed.

        A theme whose name already exists is merged into the existing theme.
        """
        incoming, count = list(incoming), 0

        def report_theme(done: int, share: float) -> None:
            report((done + share) / len(incoming))

        with self._database.transaction() as connection:
            present = _load(connection)
            by_name = {fold(theme.name): theme for theme in present}
            for done, new in enumerate(incoming):
                theme = by_name.get(fold(new.name)) or _create(
                    connection, new.name, new.language, present
                )
                update, progress = plan_update(theme, new), partial(report_theme, done)
                store_changes(
                    connection, theme.id, theme.questions, update.questions, new.media, progress
                )
                count += update.changed_count
            report(1)  # This is the last moment to cancel.
        return count


def set_published(connection: Connection, theme_id: UUID, is_published: bool) -> None:
    """Records whether a theme is published, which means that it is sent to pupils' computers.

    A missing row is first created with the opposite value. The change then counts as an edit, and
    wins a merge against another computer's unedited row.
    """
    PUBLICATIONS.add(connection, [{"theme_id": theme_id, "is_published": not is_published}])
    PUBLICATIONS.edit(connection, [{"theme_id": theme_id, "is_published": is_published}])


def publish_for_practice(connection: Connection, theme_id: UUID) -> None:
    """Makes the theme of a practice assignment available on pupils' computers, unless it is hidden,
    deleted or built in.

    The assignment works either way, because it has its own copy of the questions.
    """
    is_shown = select(themes.c.id).filter_by(id=theme_id, hidden=False, deleted=False)
    if connection.scalar(is_shown) and all(
        built_in.id != theme_id for built_in in built_in_themes()
    ):
        set_published(connection, theme_id, True)


def _unused_name(name: str, others: Iterable[Theme]) -> str:
    if any(fold(theme.name) == fold(name) for theme in others):
        raise RecreoError(_("Ya hay un tema que se llama «{name}».").format(name=name))
    return checked_name(name)


def _create(connection: Connection, name: str, language: str, present: list[Theme]) -> Theme:
    """Stores and returns a new, empty theme.

    Its id is derived from its name, so that the same theme made on two computers merges into one.
    """
    id = uuid5(NAMESPACE_URL, f"recreo:theme:{fold(name)}")
    is_taken = any(theme.id == id for theme in present)  # Its theme has been renamed.
    theme = Theme(uuid4() if is_taken else id, name, (), language, _OWN_PICTURE)
    THEMES.edit(connection, [theme_row(theme)])
    return theme


def _edit_theme(connection: Connection, theme: Theme, **changes: object) -> None:
    THEMES.add(connection, [theme_row(theme)])  # A built-in one has no row at first.
    THEMES.edit(connection, [{"id": theme.id, **changes}])


def theme_row(theme: Theme) -> Row:
    return {
        "id": theme.id,
        "name": theme.name,
        "language": theme.language,
        "hidden": theme.hidden,
        "deleted": False,
    }


def _load(
    connection: Connection, only: UUID | None = None, *, with_withdrawn: bool = False
) -> list[Theme]:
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
    if only:
        found = {id: theme for id, theme in found.items() if id == only}
    changes = _stored_questions(connection, only)
    for id in found.keys() & changes.keys():
        found[id] = replace(found[id], questions=_in_order(found[id].questions, changes[id]))
    for id in found.keys() & published.keys():
        found[id] = replace(found[id], is_published=published[id])
    if role_in(connection) is Role.PUPIL and not with_withdrawn:
        for id in received_ids.difference(theme.id for theme in built_in_themes()):
            if not published.get(id):
                found.pop(id, None)

    # Deleting a theme deletes the questions that it had then. If another computer has added some
    # meanwhile, the theme stays, with those only.
    kept = (theme for theme in found.values() if theme.questions or theme.id not in deleted_ids)
    return sorted(kept, key=lambda theme: (spanish_order(theme.name), theme.id))


def _stored_questions(connection: Connection, only: UUID | None) -> dict[UUID, _Stored]:
    found = defaultdict[UUID, _Stored](dict)
    query = select(*theme_words.c["theme_id", "deleted", "position", *QUESTION_COLUMNS])
    query = query.filter_by(theme_id=only) if only else query
    for id, is_deleted, position, *columns in connection.execute(query.order_by("key")):
        found[id][columns[0]] = (position, None if is_deleted else question_in(*columns))
    return found


def _in_order(built_in: Sequence[Question], stored: _Stored) -> tuple[Question, ...]:
    placed: _Stored = {question.id: (None, question) for question in built_in} | stored
    ordered = sorted(placed.values(), key=lambda pair: pair[0] or 0)
    return tuple(question for _position, question in ordered if question)
