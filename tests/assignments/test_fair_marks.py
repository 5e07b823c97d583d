"""Tests and the live class go by the judge, and what an older Recreo marked stays as it was."""

from datetime import UTC, datetime
from random import Random
from uuid import uuid4

import pytest
from sqlalchemy import select

from recreo.ahorcado.dictation import Dictation
from recreo.ahorcado.rounds import Round
from recreo.ahorcado.saved_game import load_rounds, saved_games, store_rounds
from recreo.assignments.choosing import questions_of
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import ACCEPTED_ANSWERS
from recreo.core.database import Database
from recreo.exercises.answers import TYPED_ANSWERS
from recreo.live import quiz
from recreo.live.plan import Game, Rules, make_plan
from recreo.pupils.players import Players
from recreo.questions.letters import Alphabet
from recreo.questions.vocabulary import Word
from recreo.replication.exporting import export_progress
from recreo.replication.merging import merge_files
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.school import ROLL, answer, at, board, pupil
from tests.support.themes import theme_of

WORDS = (
    *(Word("a ver", "Veamos"), Word("-5 °C", "Cinco bajo cero"), Word("abierto/a", "Sin cerrar")),
    *(Word("carro", "Car"), Word("coche", "car"), Word("piña", "Fruta con corona")),
)
THEME = theme_of("Varias", WORDS)
TYPED = ("aver", "5 °C", "abierto", "coche", "el coche", "a naná")


@pytest.fixture
def test():
    Players(Database()).enrol(ROLL)
    return Assignments(Database()).create("Frutas 1", "5A", questions_of(THEME, "test"))


def verdicts(name):
    cells = board().work[pupil(name)].cells
    return "".join("✓" if cell.outcome.name == "RIGHT" else "✗" for cell in cells)


def test_a_test_is_marked_by_the_judge(test):
    answer("Sara", *TYPED)
    assert verdicts("Sara") == "✗✗✓✓✓✗"


def test_the_live_class_agrees_with_the_test():
    plan = make_plan(THEME, Rules(game=Game.TYPE), len(WORDS), Random(0))
    steps = {step.question.answer: step for step in plan.questions}
    pairs = zip(WORDS, TYPED, strict=True)
    assert [quiz.is_right(plan, steps[word.text], typed) for word, typed in pairs] == [
        False,
        False,
        True,
        True,
        True,
        False,
    ]


def test_the_teacher_can_reject_what_the_judge_passed_and_take_that_back(test, open_window):
    answer("Sara", *TYPED)
    user = open_window(TeacherActivity)
    user.click("Trabajos y notas")
    user.click("Abrir")
    user.click_cell("Resultados", 0, 4)
    user.click("Darla por mala")
    assert verdicts("Sara") == "✗✗✓✗✓✗"
    user.click("Aceptar esta respuesta")
    assert verdicts("Sara") == "✗✗✓✓✓✗"


def test_answers_of_the_last_release_keep_their_verdicts_also_through_a_backup(test, tmp_path):
    own = {"player_id": pupil("Mateo").id, "assignment_id": test.id, "try_number": 1}
    own |= {"answered_at": datetime.now(UTC), "sitting_id": None}
    accepted = {"assignment_id": test.id, "answer": "5 ananá", "is_accepted": True}
    with Database().transaction() as connection:
        rows = [{**own, "id": uuid4(), "place": n, "typed": text} for n, text in enumerate(TYPED)]
        TYPED_ANSWERS.add(connection, rows)
        ACCEPTED_ANSWERS.add(connection, [{**accepted, "is_rejected": False}])
    assert verdicts("Mateo") == "✓✓✗✗✗✓"
    answer("Sara", *TYPED)
    backup = export_progress(Database(), tmp_path / "copia.recreo")
    with at(tmp_path / "otro") as database:
        merge_files(database, [backup])
        assert (verdicts("Mateo"), verdicts("Sara")) == ("✓✓✗✗✗✓", "✗✗✓✓✓✗")
        board().test.decide(0, "aver", is_right=False)
        assert verdicts("Mateo") == "✗✓✗✗✗✓"


@pytest.mark.parametrize(("format", "has_won"), [(2, True), (3, False)])
def test_a_dictated_word_that_the_last_release_passed_stays_passed(format, has_won):
    (puzzle := Dictation(WORDS[0], THEME, Alphabet.of(["a ver"]))).guess("aver")
    sara = pupil("Sara")
    with Database().transaction() as connection:
        store_rounds(connection, sara, [Round("Dictado", [puzzle], uuid4())])
        state = connection.scalar(select(saved_games.c.state))
        connection.execute(saved_games.update().values(state={**state, "format": format}))
    assert load_rounds(Database(), sara)[0].puzzles[0].won is has_won
