"""The database tables of themes and questions, and the conversion between questions and rows."""

import json
from uuid import UUID

from sqlalchemy import Boolean, Column, Connection, String, Uuid, select

from recreo.core.database import Whole
from recreo.core.edits import Row
from recreo.core.replicated_table import ReplicatedTable, added_in, edit_columns, table_that_travels
from recreo.core.table_access import (
    Audience,
    Scope,
    Writer,
    everybody,
)
from recreo.questions.question import (
    MAX_OPTION_LENGTH,
    Question,
    checked_question,
    is_digest,
    question_from,
)
from recreo.questions.vocabulary import built_in_themes

QUESTION_COLUMNS = ("key", "text", "hint", "picture", "level", "details")
_PLAIN = Question()

themes = table_that_travels(
    "themes",
    Column("id", Uuid, primary_key=True),
    Column("name", String, nullable=False),
    Column("language", String, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("deleted", Boolean, nullable=False),
    *edit_columns(),
)
# Each question has a row, so that two computers can both add to a theme, even to a built-in one.
# `key` is the question's id, `text` its first answer and `hint` its prompt.
theme_words = table_that_travels(
    "theme_words",
    Column("theme_id", Uuid, primary_key=True),
    Column("key", String, primary_key=True),
    Column("text", String, nullable=False),
    Column("hint", String, nullable=False),
    Column("picture", String, nullable=False),
    Column("level", Whole, nullable=False),
    Column("deleted", Boolean, nullable=False),
    *edit_columns(),
    # This is JSON with the question's other fields. It is empty for a plain word.
    Column("details", String, nullable=False, server_default="", info=added_in(4, "")),
    Column("blobs", String, nullable=False, server_default="", info=added_in(4, "")),
    # With none, a built-in word is at its own place, and any other follows in the order of ids.
    Column("position", Whole, info=added_in(4)),
)
# Every pupil reads these, so that they learn of a withdrawal without the theme's name or words.
publications = table_that_travels(
    "publications",
    Column("theme_id", Uuid, primary_key=True),
    Column("is_published", Boolean, nullable=False),
    *edit_columns(),
)


def row_of(theme_id: UUID, question: Question) -> Row:
    emoji = "" if is_digest(question.picture) else question.picture
    rest = question._replace(id="", prompt="", level=1, picture="" if emoji else question.picture)
    if len(question.answers) == 1 and question.answer:
        rest = rest._replace(answers=())
    return {
        "theme_id": theme_id,
        "key": question.id,
        "text": question.answer,
        "hint": question.prompt,
        "picture": emoji,
        "level": question.level,
        "details": "" if rest == _PLAIN else json.dumps(rest.as_json(), ensure_ascii=False),
        "blobs": " ".join(question.digests),
        "deleted": False,
    }


def question_in(key: str, text: str, hint: str, picture: str, level: int, details: str) -> Question:
    """Builds a question from the columns of its row in the database table `theme_words`.

    `text` is its answer, `hint` its prompt, and `details` is JSON with any other fields.
    """
    answers = (text,) if text else ()
    question = Question(prompt=hint, answers=answers, picture=picture, level=level, id=key)
    return question_from(question.as_json() | json.loads(details)) if details else question


def _check_question(row: Row) -> None:
    question = question_in(*(row[name] for name in QUESTION_COLUMNS))
    if question.id != row["key"] or question.digests != row["blobs"].split():
        raise ValueError(row["key"])
    if row["details"] and checked_question(question) != question:
        raise ValueError(row["key"])
    if len(row["text"]) > MAX_OPTION_LENGTH or abs(row["position"] or 0) > 2**31:
        raise ValueError(row["key"])


def _ids_for_pupils(connection: Connection) -> set[UUID]:
    published = select(publications.c.theme_id).filter_by(is_published=True)
    return {*connection.scalars(published), *(theme.id for theme in built_in_themes())}


def _once_published(connection: Connection, _audience: Audience) -> Scope:
    """Returns a filter for the themes that are sent to pupils' computers: those that the teacher
    has published, and the built-in ones.

    A built-in theme's row tells pupils' computers whether the teacher has hidden it.
    """
    return {"id": _ids_for_pupils(connection)}


def _once_published_and_not_hidden(connection: Connection, _audience: Audience) -> Scope:
    hidden = connection.scalars(select(themes.c.id).filter_by(hidden=True))
    return {"theme_id": _ids_for_pupils(connection).difference(hidden)}


PUBLICATIONS = ReplicatedTable(publications, Writer.TEACHERS, everybody, since=4)
THEMES = ReplicatedTable(themes, Writer.TEACHERS, _once_published)
THEME_WORDS = ReplicatedTable(
    theme_words,
    Writer.TEACHERS,
    _once_published_and_not_hidden,
    together=[("text", "details", "blobs")],
    watched=lambda row: () if row["deleted"] else ("text", "hint"),
    check=_check_question,
    blob_columns=("blobs",),
)
