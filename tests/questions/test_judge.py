from fractions import Fraction
from random import Random

import pytest
from babel.numbers import format_decimal
from hypothesis import given
from hypothesis import strategies as st

from recreo.questions.answer_forms import forms_of
from recreo.questions.distractors import as_a_choice
from recreo.questions.judge import Verdict, answers_to, as_judged, judge
from recreo.questions.numbers import values_of
from recreo.questions.vocabulary import Word, built_in_themes


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        (
            "gato",
            ["GATO", " gato. ", "el gato", "¡Gato!", "«gato»"],
            ["", ".", "el", "pato", "gatos"],
        ),
        ("la ventana", ["ventana", "una ventana"], ["el ventana", "las ventana", "la"]),
        ("a veces", ["A veces"], ["aveces", "veces"]),
        ("a ver", ["a  ver"], ["aver"]),
        ("sino", [], ["si no"]),
        ("we're", ["we’re", "we´re"], ["were", "we re"]),
        ("cansado/a", ["cansado", "cansada", "cansado/a"], ["cansadoa", "a"]),
        ("mom/mum", ["mom", "mum"], ["mommum"]),
        ("lavar(se)", ["lavar", "lavarse"], ["se"]),
        ("ácido desoxirribonucleico (ADN)", ["ADN", "ácido desoxirribonucleico"], ["ácido"]),
        ("banco (asiento)", ["banco"], ["asiento"]),
        ("H₂O", ["H2O"], ["HO", "H3O"]),
        ("m²", ["m2"], ["m", "m3"]),
        ("-4 °C", ["−4 °C", "-4°C", "-4 ºC"], ["4 °C", "-4 C"]),
        ("x > 3", ["x>3"], ["x < 3", "x 3"]),
        ("C++", ["c++"], ["C#", "C"]),
        ("3,5 km", ["3.5 km", "3,50 km", "3,5km"], ["35 km", "3,5 m", "3,5"]),
        ("3/4 de taza", ["6/8 de taza", "0,75 de taza"], ["34 de taza", "3/0 de taza"]),
        ("1250 m", ["1 250 m", "1.250 m", "1,250 m"], ["125 m", "12.50 m"]),
        ("km/h", ["km / h"], ["km", "h", "kmh"]),
        ("f(x)", ["f (x)"], ["f", "fx"]),
        ("año", ["AN\u0303O"], ["ano"]),
        ("Hola, ¿qué tal?", ["hola qué tal"], ["hola"]),
    ],
)
def test_what_is_right_and_what_is_wrong(expected, right, wrong):
    assert {typed: judge(typed, [expected]) for typed in [*right, *wrong]} == {
        **dict.fromkeys(right, Verdict.RIGHT),
        **dict.fromkeys(wrong, Verdict.WRONG),
    }


@pytest.mark.parametrize(
    ("expected", "typed", "language", "verdict"),
    [
        ("limón", "limon", "es", Verdict.SLIP_OF_ACCENT),
        ("pingüino", "el pinguino", "es", Verdict.SLIP_OF_ACCENT),
        ("vaca", "baca", "es", Verdict.SLIP_OF_SPELLING),
        ("hacer", "aser", "es", Verdict.SLIP_OF_SPELLING),
        ("árbol", "arvol", "es", Verdict.SLIP_OF_SPELLING),
        ("perro", "pero", "es", Verdict.WRONG),
        ("chocolate", "cocolate", "es", Verdict.WRONG),
        ("apple", "aple", "en", Verdict.SLIP_OF_SPELLING),
        ("apple", "an apple", "en", Verdict.RIGHT),
        ("vet", "bet", "en", Verdict.WRONG),
    ],
)
def test_a_slip_is_nearly_right(expected, typed, language, verdict):
    assert judge(typed, [expected], language) is verdict


@pytest.mark.parametrize(
    ("entry", "forms"),
    [
        ("profesor/a", ["profesor", "profesora"]),
        ("alemán/a", ["alemán", "alemana"]),
        ("trabajador/ra", ["trabajador", "trabajadora"]),
        ("niños/as", ["niños", "niñas"]),
        ("amigo(a)", ["amigo", "amiga"]),
        ("el/la profesor/a", ["el profesor", "la profesora"]),
        ("to lend/to borrow", ["to lend", "to borrow"]),
        ("carro/coche viejo", ["carro viejo", "coche viejo"]),
        ("(to) run", ["run", "to run"]),
        ("TCP/IP", []),
        ("y/o", []),
        ("1/2 taza", []),
    ],
)
def test_an_entry_lists_its_forms(entry, forms):
    assert forms_of(entry) == [entry, *forms]


@pytest.mark.parametrize(
    ("one", "other", "are_alike"),
    [
        (Word("empezar", "to begin"), Word("comenzar", "To begin."), True),
        (Word("gato", picture="🐱"), Word("minino", picture="🐱"), True),
        (Word("gato", picture="🐱"), Word("perro", picture="🐶"), False),
        (Word("dad", "papá"), Word("potato", "papa"), False),
        (Word("mayor", "a > b"), Word("menor", "a < b"), False),
    ],
)
def test_words_with_one_clue_accept_each_other_and_are_never_rival_options(one, other, are_alike):
    both = [one.question, other.question]
    assert (other.text in answers_to(one.question, both)) is are_alike
    assert (other.text in as_a_choice(one.question, both, "es", Random(0)).options) is not are_alike


def test_numbers_read_as_babel_writes_them_in_each_country():
    random = Random(1)
    for _case in range(2000):
        value = Fraction(random.randrange(10 ** random.randint(1, 9)), 10 ** random.randint(0, 3))
        locale = random.choice(("es_MX", "es_AR", "es_CO", "es_CR", "en_US"))
        written = format_decimal(f"{float(value):.3f}", locale=locale)
        assert value in values_of(as_judged(written)), written


def test_every_built_in_word_is_right_for_itself_and_for_no_other_of_its_theme():
    for theme in built_in_themes():
        for word in theme.words[::5]:
            right = [
                other
                for other in theme.words
                if judge(other.text, [word.text], theme.language) is Verdict.RIGHT
            ]
            assert right == [word]


@given(st.text("aeo/() -'.,1ñÁ!:", max_size=25), st.text(max_size=25))
def test_any_entry_with_a_letter_is_right_for_itself_and_nothing_raises(signs, typed):
    entry = f"{signs} sol"
    assert judge(entry, [entry]) is Verdict.RIGHT
    assert judge(typed, [entry, signs]) in Verdict
