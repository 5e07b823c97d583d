"""How themes and their words are stored."""

from sqlalchemy import Boolean, Column, Integer, String, Table, Uuid

from recreo.core.database import metadata
from recreo.core.replicated_table import ReplicatedTable, edit_columns
from recreo.questions.vocabulary import checked_word

themes = Table(
    "themes",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("name", String, nullable=False),
    Column("language", String, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("deleted", Boolean, nullable=False),
    *edit_columns(),
)
# Each word has a row, so that two computers can both add to a theme. It may be a built-in theme.
theme_words = Table(
    "theme_words",
    metadata,
    Column("theme_id", Uuid, primary_key=True),
    Column("key", String, primary_key=True),
    Column("text", String, nullable=False),
    Column("hint", String, nullable=False),
    Column("picture", String, nullable=False),
    Column("level", Integer, nullable=False),
    Column("deleted", Boolean, nullable=False),
    *edit_columns(),
)
THEMES = ReplicatedTable(themes)
THEME_WORDS = ReplicatedTable(theme_words, check=lambda row: checked_word(row["text"]))
