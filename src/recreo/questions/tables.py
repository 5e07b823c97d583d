"""How themes and their words are stored."""

from uuid import UUID

from sqlalchemy import Boolean, Column, Connection, String, Uuid, select

from recreo.core.database import Whole
from recreo.core.replicated_table import ReplicatedTable, edit_columns, table_that_travels
from recreo.core.table_access import (
    Audience,
    Scope,
    Writer,
    everybody,
)
from recreo.questions.vocabulary import built_in_themes, checked_word

themes = table_that_travels(
    "themes",
    Column("id", Uuid, primary_key=True),
    Column("name", String, nullable=False),
    Column("language", String, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("deleted", Boolean, nullable=False),
    *edit_columns(),
)
# Each word has a row, so that two computers can both add to a theme. It may be a built-in theme.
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
)
# Every pupil reads these, so that they learn of a withdrawal without the theme's name or words.
publications = table_that_travels(
    "publications",
    Column("theme_id", Uuid, primary_key=True),
    Column("is_published", Boolean, nullable=False),
    *edit_columns(),
)


def _ids_for_pupils(connection: Connection) -> set[UUID]:
    published = select(publications.c.theme_id).filter_by(is_published=True)
    return {*connection.scalars(published), *(theme.id for theme in built_in_themes())}


def _once_published(connection: Connection, _audience: Audience) -> Scope:
    """Includes every built-in theme, whose row says whether the teacher has hidden it."""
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
    check=lambda row: checked_word(row["text"]),
)
