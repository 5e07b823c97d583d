"""No question gives its answer away, hides what it asks, or has two right options."""

from random import Random
from uuid import uuid4

import pytest

from recreo.core.database import Database
from recreo.exercises.answers import Way
from recreo.exercises.ways import ladder_of
from recreo.questions.asking import clue_of, shuffled_asking
from recreo.questions.judge import Verdict, judge, verdict_on
from recreo.questions.library import Library
from recreo.questions.question import Question, QuestionKind
from recreo.questions.spelling import Trap, spelling_question
from recreo.questions.theme_editing import ThemeEditing
from recreo.questions.vocabulary import Theme
from tests.support.questions import every_kind, store_every_kind


@pytest.mark.parametrize(
    ("prompt", "answer", "right", "wrong"),
    [
        ("72 ÷ 8", "9", "9,0", "72/8"),
        ("72 : 8", "9", "9", "144/16"),
        ("Escribe 3/4 en decimal", "0,75", "0.75", "3/4"),
        ("1/4 + 2/4", "3/4", "6/8", "2/4"),
    ],
)
def test_copying_the_question_earns_nothing(prompt, answer, right, wrong):
    question = Question(QuestionKind.NUMBER, prompt, (answer,))
    assert [verdict_on(question, x) for x in (right, wrong)] == [Verdict.RIGHT, Verdict.WRONG]


def test_an_infinitive_needs_no_to():
    assert [judge(x, ["to run"], "en") for x in ("run", "a run")] == [Verdict.RIGHT, Verdict.WRONG]


@pytest.mark.parametrize(
    ("prompt", "clue"),
    [
        ("¿Cuál es mayor, Marte o Júpiter?", "¿Cuál es mayor, Marte o Júpiter?"),
        ("¿Júpiter o la Luna?", "¿Júpiter o la Luna?"),
        ("Júpiter es un planeta.", "___ es un planeta."),
    ],
)
def test_a_choice_between_two_is_asked_as_written(prompt, clue):
    assert clue_of(Question(prompt=prompt, answers=("Júpiter",))) == clue


def test_an_order_or_a_match_never_starts_solved():
    for question in every_kind()[0][-2:]:
        assert all(
            shuffled_asking(question, Random(n)).options != question.answers for n in range(99)
        )


@pytest.mark.parametrize(("word", "also_right"), [("vídeo", "video"), ("armonía", "harmonía")])
def test_another_right_spelling_is_never_a_wrong_option(word, also_right):
    made = spelling_question(Question(prompt="Una pista", answers=(word,)), list(Trap))
    assert also_right not in made.options


def test_a_word_with_no_clue_is_asked_as_its_themes_since_a_slip_may_be_a_word_too():
    words = tuple(Question(answers=(word,), id=word) for word in ("vello", "bello", "bicicleta"))
    theme = Theme(uuid4(), "Semana 3", words)
    steps = [ladder_of(theme, word, Random(1), can_play=False, has_voice=False) for word in words]
    assert "bello" not in steps[0][Way.SPELLING].options
    assert steps[2][Way.SPELLING].prompt == "¿Cuál es una palabra de «Semana 3»?"


def test_going_through_other_kinds_and_back_loses_no_answer():
    editing = ThemeEditing(Library(Database()), theme := store_every_kind())
    for place, question in enumerate(theme.questions):
        editing.open(place)
        for kind in (*QuestionKind, question.kind):
            editing.change_kind(kind)
    assert editing.questions == theme.questions
