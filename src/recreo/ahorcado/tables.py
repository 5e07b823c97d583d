"""Ahorcado's table of word results, which is synchronised between computers."""

from sqlalchemy import Boolean, Column, ForeignKey, String, Uuid

from recreo.core.database import UtcDateTime, Whole
from recreo.core.replicated_table import ReplicatedTable, added_in, table_that_travels
from recreo.core.table_access import Writer, its_pupil
from recreo.pupils.player_table import players

word_results = table_that_travels(
    "word_results",
    Column("id", Uuid, primary_key=True),
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    # A round of an assignment's practice has that assignment's id.
    Column("round_id", Uuid, nullable=False, index=True),
    Column("theme_id", Uuid, nullable=False),
    Column("word", String, nullable=False),
    Column("guesses", String, nullable=False),
    Column("misses", Whole, nullable=False),
    Column("attempts", Whole, nullable=False),
    Column("hint_used", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("played_at", UtcDateTime, nullable=False),
    # The guesses of a dictated word are whole answers, one to a line. Those of any other are its
    # letters, and on a second line the whole word if that was risked.
    Column("dictated", Boolean, nullable=False, server_default="0", info=added_in(3, False)),
    # A word that was left after a miss counts for the review, but not as played.
    Column("abandoned", Boolean, nullable=False, server_default="0", info=added_in(3, False)),
    Column("question_id", String, info=added_in(4)),  # It is null in the results of Recreo 0.1.0.
)

WORD_RESULTS = ReplicatedTable(word_results, Writer.ITS_PUPIL, its_pupil)
REPLICATED = (WORD_RESULTS,)
