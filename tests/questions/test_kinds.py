"""Each kind of question: how it is judged, what a pupil sees of it, and when it cannot be asked."""

from dataclasses import asdict
from random import Random

import pytest

from recreo.exercises.terminal import options_in
from recreo.questions.asking import asking_of
from recreo.questions.distractors import as_a_choice
from recreo.questions.flaws import caution_about, flaw_in_a_test, flaw_of
from recreo.questions.judge import Verdict, verdict_on
from recreo.questions.question import TRUE, Question
from recreo.questions.question import QuestionKind as Kind
from recreo.questions.tables import QUESTION_COLUMNS, question_in, row_of
from tests.support.questions import every_kind

QUESTIONS, _MEDIA = every_kind()
_WORD, _NUMBER, CHOICE, _PHOTOS, MULTIPLE, TRUE_FALSE, ORDER, MATCH = QUESTIONS


def number(value, **fields):
    return Question(Kind.NUMBER, "¿Cuánto?", (value,), **fields)


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (number("3/4"), ["6/8", "0,75", ".75", "¾"], ["34", "3,4", "3/0", ""]),
        (number("3/4", is_exact=True), ["3/4", "3 / 4"], ["6/8", "0,75"]),
        (number("2,5", is_exact=True), ["2.5"], ["2,50", "5/2"]),
        (number("1250"), ["1 250", "1.250", "1,250", "1250."], ["125", "1,25"]),
        (number("3.142"), ["3,142"], ["3142"]),
        (number("-4", unit="°C"), ["−4 °C", "-4°C", "-4", "- 4"], ["4 °C", "-4 °F", "--4"]),
        (number("3,5", unit="km"), ["3.5 km", "3,50 KM", "7/2", "3 1/2", "3½"], ["35 km", "3,5 m"]),
        (number("12", unit="$"), ["$12", "12 $"], ["$1,2"]),
        (number("0,3", tolerance="0,1"), ["0,2", "0.4"], ["0,41", "0,19"]),
        (MULTIPLE, ["Venus\nMarte"], ["Marte", "Marte\nVenus\nSol", ""]),
        (ORDER, ["célula\ntejido\nórgano\nsistema"], ["tejido\ncélula\nórgano\nsistema"]),
        (MATCH, ["Lima\nQuito\nBogotá"], ["Quito\nLima\nBogotá"]),
        (Question(Kind.CHOICE, "?", ("Lima",), ("Lima", "lima")), ["Lima"], ["lima"]),
    ],
)
def test_what_is_right(question, right, wrong):
    assert {verdict_on(question, each) for each in right} == {Verdict.RIGHT}
    assert {verdict_on(question, each) for each in wrong} == {Verdict.WRONG}


def test_what_a_pupil_is_sent_is_the_same_whichever_answer_is_right():
    for question, other in (
        (CHOICE, {"answers": ("Sucre",), "options": ("Sucre", "Bolívar", "San Martín")}),
        (MULTIPLE, {"answers": ("Sol",)}),
        (TRUE_FALSE, {"answers": (TRUE,), "explanation": ""}),
        (ORDER, {"answers": ORDER.answers[::-1]}),
        (MATCH, {"answers": MATCH.answers[::-1]}),
    ):
        assert asking_of(question) == asking_of(question._replace(**other))
    word = Question(prompt="Mom or mum", answers=("mom", "mum"), translation="mamá", id="mom")
    assert "m" not in "".join(map(str, asdict(asking_of(word)).values())).lower()


def test_options_that_speak_of_the_others_keep_their_order():
    options = ("Rojo", "Azul", "Todas las anteriores")
    asking = asking_of(Question(Kind.CHOICE, "¿Color?", options[2:], options))
    assert {asking.shuffled(Random(seed)).options for seed in range(9)} == {options}


@pytest.mark.parametrize(
    ("question", "flaw"),
    [
        (Question(prompt="color", answers=("color/colour",)), "La pista es la propia respuesta"),
        (Question(answers=("sol",)), "solo sirve para practicar"),
        (Question(prompt="Astro"), "Falta la respuesta"),
        (number("doce"), "«doce» no es un número"),
        (CHOICE._replace(prompt=""), "Falta la pregunta"),
        (CHOICE._replace(answers=()), "Falta marcar"),
        (CHOICE._replace(options=("San Martín",) * 2), "está dos veces"),
        (CHOICE._replace(options=("San Martín", *"abcdef")), "entre 2 y 6"),
        (ORDER._replace(answers=("a", "b")), "entre 3 y 8"),
        (MATCH._replace(answers=("Lima", "", "Bogotá")), "le falta la mitad"),
        (number("12.000"), "son miles (12000) o un decimal"),
        (number("5000")._replace(tolerance="1,000"), "son miles (1000) o un decimal"),
    ],
)
def test_a_question_that_cannot_be_answered_is_pointed_out(question, flaw):
    assert flaw in flaw_in_a_test(question)


def test_a_question_that_may_go_wrong_is_pointed_out():
    assert "Solo se oye" in caution_about(Question(answers=("cat",), recording="a" * 32))
    assert "vale lo mismo" in caution_about(Question(Kind.CHOICE, "?", ("1/2",), ("1/2", "0,5")))
    assert not any(flaw_of(each) or caution_about(each) for each in QUESTIONS)


def test_an_accepted_answer_is_never_offered_as_a_wrong_one():
    mom = Question(prompt="mamá", answers=("mom", "mum")).with_wrong_options(
        ("Mum", "the mom", "dad")
    )
    assert as_a_choice(mom, [], "en", Random(0)).options == ("mom", "dad")
    half = number("1/2").with_wrong_options(("0,5", "2/4", "2"))
    assert as_a_choice(half, [], "es", Random(0)).options == ("1/2", "2")


def test_every_question_comes_back_from_its_row():
    unfinished = (
        MATCH._replace(answers=("",), cues=("Perú",)),
        Question(prompt="Sola", picture="🐈"),
    )
    for question in (*QUESTIONS, *unfinished):
        row = row_of(None, question)
        assert question_in(*(row[name] for name in QUESTION_COLUMNS)) == question


@pytest.mark.parametrize(
    ("question", "typed", "picked"),
    [
        (CHOICE, "B", "San Martín"),
        (CHOICE, "san martin", "San Martín"),
        (CHOICE, "Colón", None),
        (TRUE_FALSE, "f", "Falso"),
        (TRUE_FALSE, "a", "Verdadero"),
        (MULTIPLE, "b, d", "Marte\nVenus"),
        (MULTIPLE, "bd", "Marte\nVenus"),
        (MULTIPLE, "Marte; Venus", "Marte\nVenus"),
        (MATCH, "2c 1b 3a", "Lima\nQuito\nBogotá"),
        (Question(Kind.CHOICE, "¿b o v?", ("v",), ("b", "v")), "b", "b"),
    ],
)
def test_a_terminal_takes_an_option_by_its_letter_or_its_text(question, typed, picked):
    assert options_in(typed, asking_of(question)) == picked
