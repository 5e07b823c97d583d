"""A corrected word keeps what pupils did with it."""

from random import Random

import pytest

from recreo.ahorcado.game import Game
from recreo.ahorcado.report import build_report
from recreo.ahorcado.rounds import RoundOptions
from recreo.ahorcado.tables import word_results
from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word, theme_named
from recreo.replication.exporting import export_progress
from recreo.replication.merging import merge_files
from tests.support.themes import change_words, new_theme


class Computer:
    def __init__(self, *words, path=None):
        self.database = Database(path)
        self.library = Library(self.database)
        change_words(self.library, self.library.create("Mío"), add=words)

    @property
    def theme(self):
        return theme_named("Mío", self.library.all())

    @property
    def game(self):
        return Game(self.database, Players(self.database).find_or_add("Ana"), Random(1))

    def miss(self, word):
        game = self.game
        game.session.subscribe(game.save)
        game.session.start_round(RoundOptions(self.theme, 1), [word])
        for letter in "kwxyzqhdsu":
            game.session.guess(letter)

    def change(self, old, new):
        change_words(self.library, self.theme, remove=[old], add=[new])

    def words_to_review(self):
        played = self.game.review_schedule().played_words([self.theme])
        return [word.text for _theme, word, _state in played]

    def results(self):
        with self.database.reading() as connection:
            return connection.execute(word_results.select()).all()


ARBOL, CORRECTED = Word("arbol"), Word("árbol", "Tiene tronco.")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (ARBOL, CORRECTED),
        (Word("exámen"), Word("examen")),
        (Word("nino"), Word("Niño")),
        (Word("girafa", "Tiene el cuello largo."), Word("jirafa", "Tiene el cuello largo.")),
    ],
)
def test_a_corrected_word_keeps_its_reviews(old, new):
    computer = Computer(old, Word("loro"))
    computer.miss(old)
    computer.change(old, new)
    assert computer.words_to_review() == [new.text]


@pytest.mark.parametrize(
    ("old", "new"),
    [(Word("gato", "Un animal."), Word("perro", "Un animal.")), (Word("gato"), Word("pato"))],
)
def test_another_word_in_its_place_starts_afresh(old, new):
    computer = Computer(old)
    computer.miss(old)
    computer.change(old, new)
    assert computer.words_to_review() == []


def test_two_words_of_a_theme_that_differ_by_an_accent_stay_apart():
    computer = Computer(Word("papa"), Word("papá"))
    computer.miss(Word("papa"))
    assert computer.words_to_review() == ["papa"]


def test_a_correction_rewrites_no_result():
    computer = Computer(ARBOL)
    computer.miss(ARBOL)
    before = computer.results()
    computer.change(ARBOL, CORRECTED)
    computer.words_to_review()
    assert computer.results() == before


def test_a_correction_reaches_the_plays_of_another_computer(tmp_path):
    pupils, teachers = Computer(ARBOL), Computer(ARBOL, path=tmp_path / "docente.db")
    teachers.change(ARBOL, CORRECTED)
    pupils.miss(ARBOL)
    merge_files(pupils.database, [export_progress(teachers.database, tmp_path / "a.recreo")])
    assert pupils.words_to_review() == ["árbol"]


def test_a_report_counts_a_corrected_word_once():
    computer = Computer(ARBOL)
    computer.miss(ARBOL)
    computer.change(ARBOL, CORRECTED)
    computer.miss(CORRECTED)
    hardest = build_report(computer.database, Players(computer.database).all()).sheets[-1]
    assert [row[:2] for row in hardest.rows] == [("árbol", 2)]


def test_importing_the_corrected_list_keeps_the_reviews():
    computer = Computer(ARBOL, Word("loro"))
    computer.miss(ARBOL)
    words = {word.key: word for word in (CORRECTED, Word("loro"))}
    computer.library.import_themes([new_theme("Mío", words.values())])
    assert computer.words_to_review() == ["árbol"]
