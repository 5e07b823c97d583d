"""The game in the terminal, with typed input. tests/e2e plays it through the command."""

from io import StringIO
from random import Random

import pytest

from recreo.ahorcado import terminal
from recreo.ahorcado.game import Game
from recreo.ahorcado.rounds import RoundOptions
from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word
from tests.support.themes import change_words


@pytest.fixture
def play(monkeypatch, capsys):
    """Gives a function that signs in, types lines and returns the output. The word is "sol"."""
    library = Library(Database())
    change_words(library, library.create("Cielo"), add=[Word("sol", "Da luz.", "#FFD45E")])

    def play(*lines):
        monkeypatch.setattr("sys.stdin", StringIO("\n".join(["3", "Ana", *lines]) + "\n"))
        terminal.play(seed=1, spelling=False)
        return capsys.readouterr().out

    return play


HARD_ROUND = ("cielo", "1", "3")


def test_the_last_word_shows_its_meaning_and_then_the_statistics(play):
    output = play(*HARD_ROUND, *"sol", "n")
    assert "¡Adivinaste! Es «sol».\nDa luz.\n" in output
    assert "Palabras adivinadas: 1" in output
    assert "█" * 30 in output
    assert "Rondas jugadas: 1" in output
    assert "¿Quieres continuar?" not in output


def test_an_equals_sign_risks_the_whole_word(play):
    output = play(*HARD_ROUND, "=luna", "=SOL", "n")
    assert "no encaja" in output
    assert "¡La dedujiste cuando faltaban 3 letras!" in output


def test_an_exclamation_mark_ends_the_round(play):
    assert "¿Quieres jugar otra ronda?" in play(*HARD_ROUND, "!")


def test_the_hint_and_the_advice_are_on_request(play):
    output = play(*HARD_ROUND, "?", "*")
    assert "Pista: Da luz." in output
    assert "De las palabras que conozco" in output


def test_a_miss_is_told_and_adds_to_the_drawing(play):
    before, after = play(*HARD_ROUND, "x").split("La X no está.")
    assert "│    O" not in before
    assert "│    O" in after


def test_a_game_cut_short_is_resumed_and_saved(play):
    game = Game(Database(), Players(Database()).find_or_add("Ana"), Random(1))
    game.session.subscribe(game.save)
    game.session.start_round(RoundOptions(game.themes[0]), [Word("oso"), Word("gato")])
    game.session.guess("o")
    output = play("s", "s", "n", "n")
    assert "¡Adivinaste! Es «oso»." in output
    assert "Palabra 2 de 2" not in output
    assert game.unfinished() == []
