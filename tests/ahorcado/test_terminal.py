"""The game in the terminal, with typed input. tests/e2e plays it through the command."""

from io import StringIO

import pytest

from recreo.ahorcado import terminal
from recreo.ahorcado.library import Library
from recreo.ahorcado.vocabulary import Word
from recreo.core.database import Database


@pytest.fixture
def play(monkeypatch, capsys):
    """Gives a function that signs in, types lines and returns the output. The word is "sol"."""
    library = Library(Database())
    library.change_words(library.create("Cielo"), add=[Word("sol", "Da luz.", "#FFD45E")])

    def play(*lines):
        monkeypatch.setattr("sys.stdin", StringIO("\n".join(["3", "Ana", *lines]) + "\n"))
        terminal.play(seed=1, spelling=False)
        return capsys.readouterr().out

    return play


HARD_ROUND = ("cielo", "1", "3")


def test_the_last_word_leads_to_the_rounds_statistics_with_no_question(play):
    output = play(*HARD_ROUND, *"sol", "n")
    assert "Palabras adivinadas: 1" in output
    assert "¿Quieres continuar?" not in output


def test_an_exclamation_mark_ends_the_round(play):
    assert "¿Quieres jugar otra ronda?" in play(*HARD_ROUND, "!")


def test_the_hint_and_the_advice_are_on_request(play):
    output = play(*HARD_ROUND, "?", "*")
    assert "Pista: Da luz." in output
    assert "De las palabras que conozco" in output
