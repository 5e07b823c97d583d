"""Stores a game in progress, so that the player can resume it after Recreo was closed."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from typing import Any
from uuid import UUID

from sqlalchemy import JSON, Column, Connection, ForeignKey, Table, Uuid, select

from recreo.ahorcado.dictation import Dictation, spelling_of
from recreo.ahorcado.puzzle import Difficulty, Puzzle
from recreo.ahorcado.rounds import Round
from recreo.core.database import Database, metadata
from recreo.core.errors import too_new
from recreo.core.text import printable
from recreo.pupils.identity import Player
from recreo.pupils.player_table import players
from recreo.questions.letters import Alphabet, is_letter
from recreo.questions.vocabulary import Theme, stored_word

FORMAT = 3

saved_games = Table(
    "saved_games",
    metadata,
    Column("player_id", Uuid, ForeignKey(players.c.id), primary_key=True),
    Column("state", JSON, nullable=False),
)


def store_rounds(connection: Connection, player: Player, rounds: Iterable[Round]) -> None:
    connection.execute(saved_games.delete().where(saved_games.c.player_id.in_(player.ids)))
    if (state := state_of(rounds))["rounds"]:
        connection.execute(saved_games.insert().values(player_id=player.id, state=state))


def load_rounds(database: Database, player: Player) -> list[Round]:
    """Returns the rounds of the player's saved game, or an empty list if there is none.

    A damaged game also gives an empty list, so that it cannot keep the player from starting
    another.
    """
    query = select(saved_games.c.state).where(saved_games.c.player_id.in_(player.ids))
    with suppress(KeyError, TypeError, ValueError):
        with database.reading() as connection:
            state = connection.scalar(query)
        if state and state["format"] > FORMAT:
            raise too_new(database.path)
        return rounds_in(state) if state else []
    return []


def state_of(rounds: Iterable[Round]) -> dict[str, Any]:
    """Returns the rounds as data that can be stored as JSON. Rounds with no words are left out."""
    return {
        "format": FORMAT,
        "rounds": [_round_state(round_) for round_ in rounds if round_.puzzles],
    }


def rounds_in(state: dict[str, Any]) -> list[Round]:
    """Rebuilds the rounds from the data that `state_of` returned."""
    return [_round_from(stored, state["format"]) for stored in state["rounds"]]


def _round_state(round_: Round) -> dict[str, Any]:
    """Returns one round as JSON data.

    It holds the words themselves, so that the round resumes even if its theme is changed or
    deleted.
    """
    puzzles = [
        {
            "word": asdict(puzzle.word),
            "theme": [str(puzzle.theme.id), puzzle.theme.name, puzzle.theme.language],
            "keys": "".join(puzzle.alphabet.keys),
            "spelling": puzzle.alphabet.spelling,
            "attempts": puzzle.total_attempts,
            "tried": puzzle.tried,
            "dictated": isinstance(puzzle, Dictation),
            "risked": puzzle.risked,
            "hint_used": puzzle.hint_used,
            "starts_with_clue": puzzle.starts_with_clue,
        }
        for puzzle in round_.puzzles
    ]
    return {"id": str(round_.id), "title": round_.title, "puzzles": puzzles}


def _round_from(state: dict[str, Any], format: int) -> Round:
    if not state["puzzles"]:
        raise ValueError(state)
    puzzles = [_puzzle_from(stored, format) for stored in state["puzzles"]]
    return Round(printable(state["title"]), puzzles, UUID(printable(state["id"])))


def _puzzle_from(state: dict[str, Any], format: int) -> Puzzle:
    id, name, language = map(printable, state["theme"])
    alphabet = Alphabet(tuple(printable(state["keys"])), bool(state["spelling"]))
    word, theme = stored_word(state["word"]), Theme(UUID(id), name, (), language)
    if not all(map(alphabet.key_for, filter(is_letter, word.text))):
        raise ValueError(state)
    if state.get("dictated"):
        puzzle: Puzzle = Dictation(word, theme, alphabet)
    else:
        puzzle = Puzzle(word, theme, alphabet, Difficulty(state["attempts"]))
    for guess in state["tried"]:  # Format 1 has the letters that were tried as one text.
        # Format 2 judged a dictated word by its letters alone. An answer that it accepted stays
        # right.
        has_passed = format < 3 and spelling_of(printable(guess)) == spelling_of(word.text)
        puzzle.guess(word.text if has_passed and state.get("dictated") else printable(guess))
    puzzle.risk(printable(state.get("risked", "")))
    puzzle.hint_used = bool(state["hint_used"])
    puzzle.starts_with_clue |= bool(state.get("starts_with_clue"))
    return puzzle
