"""Generated questions are right by another calculation, and have one right option."""

import re
from fractions import Fraction
from operator import add, mul, sub, truediv
from random import Random

import pytest

from recreo.questions.arithmetic import LEVELS, TABLES, Topic, arithmetic_questions, times_tables
from recreo.questions.flaws import caution_about, flaw_of
from recreo.questions.question import Question
from recreo.questions.spelling import Trap, spelling_questions
from tests.support.command import recreo_json


def assert_are_sound(questions):
    def exact(text):
        return Fraction(text.replace(",", "."))

    for question in questions:
        a, sign, b = question.prompt.split()
        value = {"+": add, "−": sub, "×": mul, "÷": truediv}[sign](exact(a), exact(b))
        assert [exact(each) == value for each in question.options] == [True, False, False, False], (
            question
        )
        assert len(set(map(exact, question.options))) == 4
        assert not flaw_of(question)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("topic", Topic)
def test_arithmetic_agrees_with_exact_fractions(topic, level):
    questions = arithmetic_questions(topic, level, 60, Random(level))
    assert len({each.prompt for each in questions}) == len(questions) == 60
    assert_are_sound(questions)


def test_the_tables_offer_their_neighbours():
    assert_are_sound(times_tables(TABLES))
    assert times_tables([7])[7].options == ("56", "63", "48", "15")


def test_the_wrong_options_are_typical_mistakes():
    sums = {each.prompt: each for each in arithmetic_questions(Topic.FRACTIONS, 2, 200, Random(0))}
    for prompt, question in sums.items():
        a, b, c, d = map(int, re.findall(r"\d+", prompt))
        assert question.options[1] == f"{a + c}/{b + d}"


def spelt(*words, traps=(Trap.B_V,), hint=""):
    made = spelling_questions([Question(prompt=hint, answers=(each,)) for each in words], traps)
    return [each.options for each in made]


def test_spelling_options_differ_by_one_trap():
    assert spelt("Víbora", "perro") == [("Víbora", "Vívora", "Bíbora")]
    assert spelt("hacía", traps=Trap, hint="Iba haciendo") == [("hacía", "hasía", "acía", "hacia")]


def test_with_no_hint_a_misspelling_that_is_a_word_is_not_offered():
    assert spelt("tubo", "ribera", "rivera") == []
    assert spelt("tubo", hint="Lleva agua") == [("tubo", "tuvo")]
    assert spelt("compró", "lámina", "camión", traps=[Trap.ACCENT]) == [("camión", "camion")]


@pytest.mark.parametrize("hint", ["", "Ave de corral"])
def test_a_spelling_with_no_clue_is_for_the_teacher_to_check(hint):
    (made,) = spelling_questions([Question(prompt=hint, answers=("gallo",))], [Trap.LL_Y])
    assert ("también una palabra" in caution_about(made)) == (not hint)


def test_the_command_generates_into_a_theme_and_never_twice():
    for _again in range(2):
        recreo_json("questions", "generate", "tables", "Tablas", "--table", "7", "--table", "8")
    listed = recreo_json("questions", "list", "--theme", "Tablas")["questions"]
    assert [each["prompt"] for each in listed] == [
        f"{a} × {b}" for a in (7, 8) for b in range(1, 11)
    ]
    made = recreo_json(
        "questions", "generate", "spelling", "B y V", "--from", "Animales", "--trap", "b-v"
    )
    assert ["vaca", "baca"] in [each["options"] for each in made["questions"]]
