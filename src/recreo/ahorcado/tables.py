"""The tables of Ahorcado that travel between computers."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, String, Table, Uuid

from recreo.core.database import UtcDateTime, metadata
from recreo.core.replicated_table import ReplicatedTable, added_in
from recreo.pupils.player_table import players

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

REPLICATED = (ReplicatedTable(word_results),)
