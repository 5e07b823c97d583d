"""What a player's game keeps in the database."""

from random import Random

import pytest

from recreo.ahorcado.game import Game
from recreo.ahorcado.history import word_results
from recreo.ahorcado.puzzle import Difficulty
from recreo.ahorcado.rounds import RoundOptions
from recreo.ahorcado.saved_game import saved_games
from recreo.ahorcado.session import Session
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word, theme_named


@pytest.fixture
def database():
    return Database()


@pytest.fixture
def game(database):
    """Starts Ana's round of "uva" and "pera", which is saved at each move."""
    game = Game(database, Players(database).find_or_add("Ana"), Random(1))
    game.session.subscribe(game.save)
    options = RoundOptions(theme_named("Frutas", game.themes), 2, Difficulty.HARD, spelling=True)
    game.session.start_round(options, [Word("uva", "Da vino.", "🍇"), Word("pera")])
    return game


def guess(game, letters):
    for letter in letters:
        game.session.guess(letter)


def saved_puzzle(game):
    return game.unfinished()[0].puzzles[0]


def rows(database, table):
    with database.transaction() as connection:
        return connection.execute(table.select()).all()


def test_every_guess_is_saved_at_once(game):
    game.session.guess("u")
    assert saved_puzzle(game).tried == ["u"]
    game.session.guess("x")
    assert saved_puzzle(game).tried == ["u", "x"]


@pytest.mark.parametrize("ask", [Session.ask_for_hint, Session.ask_for_advice])
def test_help_is_saved_at_once(game, ask):
    ask(game.session)
    assert saved_puzzle(game).hint_used


def test_a_finished_word_has_one_result(game, database):
    guess(game, "uxvaa")
    game.session.end_round()
    assert [(row.word, row.guesses) for row in rows(database, word_results)] == [("uva", "uxva")]


def test_a_move_is_not_saved_without_its_words_result(game, database):
    guess(game, "uv")
    with database.transaction() as connection:
        connection.exec_driver_sql("DROP TABLE word_results")
    with pytest.raises(RecreoError):
        game.session.guess("a")
    assert saved_puzzle(game).tried == ["u", "v"]


def test_an_ended_round_is_saved_in_format_3(game, database):
    guess(game, "uva")
    game.session.end_round()
    (saved,) = rows(database, saved_games)
    puzzle = {
        "word": {
            "text": "uva",
            "hint": "Da vino.",
            "picture": "🍇",
            "level": 1,
            "id": "uva",
            "translation": "",
            "example": "",
        },
        "theme": [str(theme_named("Frutas", game.themes).id), "Frutas", "es"],
        "keys": "abcdefghijklmnñopqrstuvwxyzáéíóúü",
        "spelling": True,
        "attempts": 6,
        "tried": ["u", "v", "a"],
        "dictated": False,
        "risked": "",
        "hint_used": False,
        "starts_with_clue": False,
    }
    round_ = {"id": str(game.session.rounds[0].id), "title": "Frutas", "puzzles": [puzzle]}
    assert saved.state == {"format": 3, "rounds": [round_]}


def test_a_game_that_was_ended_is_not_offered_again(game):
    guess(game, "uva")
    game.session.end()
    assert game.unfinished() == []


def test_a_saved_word_keeps_its_difficulty_and_its_keys(game):
    game.session.guess("u")
    assert saved_puzzle(game).total_attempts == 6
    assert saved_puzzle(game).alphabet == game.session.puzzle.alphabet


def test_one_players_save_leaves_anothers_alone(game, database):
    game.session.guess("u")
    other = Game(database, Players(database).find_or_add("Luis"), Random(1))
    other.session.subscribe(other.save)
    other.session.end()
    assert saved_puzzle(game).tried == ["u"]


def test_a_game_saved_by_a_newer_release_is_refused(game, database):
    game.session.guess("u")
    with database.transaction() as connection:
        connection.execute(saved_games.update().values(state={"format": 4}))
    with pytest.raises(RecreoError, match="más nueva"):
        game.unfinished()


@pytest.mark.parametrize(
    "damage", [{"keys": "xyz"}, {"attempts": 7}, {"word": {}}, {"theme": [1, 2, 3]}, {"tried": [1]}]
)
def test_a_damaged_game_counts_as_none(game, database, damage):
    game.session.guess("u")
    (saved,) = rows(database, saved_games)
    saved.state["rounds"][0]["puzzles"][0].update(damage)
    with database.transaction() as connection:
        connection.execute(saved_games.update().values(state=saved.state))
    assert game.unfinished() == []


def test_with_every_theme_hidden_only_a_game_under_way_has_themes(game, database):
    Library(database).set_hidden(game.themes, True)
    game.reload_themes()
    assert game.themes
    with pytest.raises(RecreoError, match="ningún tema visible"):
        Game(database, game.player, Random(1))
