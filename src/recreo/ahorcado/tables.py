"""The tables of Ahorcado that travel between computers."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, String, Table, Uuid

from recreo.ahorcado.vocabulary import checked_word
from recreo.core.database import UtcDateTime, metadata
from recreo.core.merged_table import MergedTable, added_in, edit_columns
from recreo.core.player_table import players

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
word_results = Table(
    "word_results",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    # A round of an assignment's practice has that assignment's id.
    Column("round_id", Uuid, nullable=False, index=True),
    Column("theme_id", Uuid, nullable=False),
    Column("word", String, nullable=False),
    Column("guesses", String, nullable=False),
    Column("misses", Integer, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("hint_used", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("played_at", UtcDateTime, nullable=False),
    # The guesses of a dictated word are whole answers, one to a line.
    Column("dictated", Boolean, nullable=False, server_default="0", info=added_in(3, False)),
    # A word that was left after a miss counts for the review, but not as played.
    Column("abandoned", Boolean, nullable=False, server_default="0", info=added_in(3, False)),
)

THEMES = MergedTable(themes)
THEME_WORDS = MergedTable(theme_words, check=lambda row: checked_word(row["text"]))
MERGED = (THEMES, THEME_WORDS, MergedTable(word_results))
