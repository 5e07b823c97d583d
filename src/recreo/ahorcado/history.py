"""Every word that a player has finished. Rows are only ever added."""

from datetime import UTC, datetime
from uuid import uuid4

from sqlalchemy import Boolean, Column, Connection, ForeignKey, Integer, String, Table, Uuid, select

from recreo.ahorcado.puzzle import Puzzle
from recreo.ahorcado.review import Play
from recreo.ahorcado.rounds import Round
from recreo.core.database import UtcDateTime, metadata
from recreo.core.players import Player, players

word_results = Table(
    "word_results",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("player_id", Uuid, ForeignKey(players.c.id), nullable=False, index=True),
    Column("round_id", Uuid, nullable=False),
    Column("theme_id", Uuid, nullable=False),
    Column("word", String, nullable=False),
    Column("guesses", String, nullable=False),
    Column("misses", Integer, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("hint_used", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("played_at", UtcDateTime, nullable=False),
)


def record_word(connection: Connection, player: Player, round_: Round, puzzle: Puzzle) -> None:
    result = word_results.insert().values(
        id=uuid4(),
        player_id=player.id,
        round_id=round_.id,
        theme_id=puzzle.theme.id,
        word=puzzle.word.text,
        guesses="".join(puzzle.tried),
        misses=puzzle.used_attempts,
        attempts=puzzle.total_attempts,
        hint_used=puzzle.hint_used,
        won=puzzle.won,
        played_at=datetime.now(UTC),
    )
    connection.execute(result)


def plays_of(connection: Connection, player: Player) -> list[Play]:
    query = select(*word_results.c[Play._fields]).where(word_results.c.player_id.in_(player.ids))
    return [Play(*row) for row in connection.execute(query.order_by("played_at", "id"))]
