"""A small class with a roll and assignments, on as many computers as a test needs."""

import os
from contextlib import contextmanager
from unittest.mock import patch

from recreo.assignments.board import Board
from recreo.assignments.choosing import questions_of
from recreo.assignments.setting import Assignments
from recreo.assignments.sitting import Sitting
from recreo.core.database import Database
from recreo.pupils.passwords import passwords_of
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.pupils.sign_in import SignIn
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
    content = questions_of(theme_named("Frutas", built_in_themes()), kind)
    by_text = {each.answer: each for each in content.questions}
    content = content.model_copy(
        update={"questions": [by_text.get(text, BANANA.question) for text in words]}
    )
    return Assignments(Database()).create(name, "5A", content, **options)


def cards():
    """Returns each given name's pictures, as places from 0. It runs on the teacher's computer."""
    with Database().reading() as connection:
        known = passwords_of(connection, Players(Database()).all())
    return {each.details.given_names: password.pictures for each, password in known.items()}


def sitting(who, name="Frutas 1", pictures=None):
    """Opens the test for that pupil. A pupil's computer needs their pictures."""
    database, player = Database(), pupil(who)
    if pictures:
        SignIn(database).start(player, pictures)
    return Sitting(database, Assignments(database).named(name), player, SignIn(database))


def answer(who, *typed, name="Frutas 1", pictures=None):
    """Answers the words in one sitting, in the test's own order. None skips one.

    It hands the test in once nothing is left. If it answers one again, it does so as a computer
    would that has not heard of the earlier sitting.
    """
    test = sitting(who, name, pictures)
    if any(text is not None and place in test.given for place, text in enumerate(typed)):
        test.given, test._revisions, test.is_handed_in = {}, {}, False
    for place, text in enumerate(typed):
        if text is not None:
            test.answer(place, text)
    if not test.places_left():
        test.hand_in()


def board(name="Frutas 1"):
    return Board(Database(), Assignments(Database()).named(name), Players(Database()).all())


def rights(name="Frutas 1"):
    return {mark.name.split()[0]: mark.right for mark in board(name).marks.rows()}


def marks_code(name):
    """Returns the code on that pupil's card. It runs on the teacher's computer."""
    with Database().reading() as connection:
        (password,) = passwords_of(connection, [pupil(name)]).values()
    return password.printed_marks_code
