"""A small class with a roll and assignments, on as many computers as a test needs."""

import os
from contextlib import contextmanager
from unittest.mock import patch

from recreo.assignments.assignment import Assignments, words_of
from recreo.assignments.board import Board
from recreo.assignments.word_test import WordTest
from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.vocabulary import Word, built_in_themes, theme_named

ROLL = (
    Details("Sara", "Álvarez", "5A"),
    Details("Mateo", "Núñez", "5A"),
    Details("Luis", "Ñáñez", "5A"),
    Details("Eva", "Ortiz", "5A"),
    Details("Iván", "Zapata", "5B"),
)
WORDS = ("limón", "piña", "pera", "plátano")
BANANA = Word("plátano", "Fruta larga y amarilla.")


@contextmanager
def at(folder):
    """Runs the block as the computer that has that data folder."""
    with patch.dict(os.environ, RECREO_HOME=str(folder)):
        yield Database()


def pupil(name):
    return Players(Database()).find_or_add(name)


def set_words(name="Frutas 1", kind="test", words=WORDS, **options):
    Players(Database()).enrol(ROLL)
    content = words_of(theme_named("Frutas", built_in_themes()), kind)
    by_text = {word.text: word for word in content.words}
    content = content.model_copy(update={"words": [by_text.get(text, BANANA) for text in words]})
    return Assignments(Database()).create(name, "5A", content, **options)


def the_test(name="Frutas 1"):
    assignment = Assignments(Database()).named(name)
    return WordTest(Database(), assignment, assignment.content)


def answer(who, *typed, name="Frutas 1"):
    """Answers the words in the test's own order. None skips one."""
    test, player = the_test(name), pupil(who)
    for place, text in enumerate(typed):
        if text is not None:
            test.answer(player, place, text)


def board(name="Frutas 1"):
    return Board(Database(), Assignments(Database()).named(name), Players(Database()).all())


def rights(name="Frutas 1"):
    return {mark.name.split()[0]: mark.right for mark in board(name).marks()}
