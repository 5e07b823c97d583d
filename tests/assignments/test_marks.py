from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from itertools import product

import pytest

from recreo.assignments.assignment import Assignments, words_of
from recreo.assignments.board import set_missed_again, work_for
from recreo.assignments.scales import SCALES, mark_for
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.questions.library import Library
from recreo.questions.vocabulary import Theme, Word, theme_named
from tests.support.school import WORDS, answer, board, pupil, rights, set_words, the_test


def test_every_mark_agrees_with_decimal_arithmetic():
    for (scale, (low, high)), total in product(SCALES.items(), range(1, 61)):
        for right in range(total + 1):
            exact = low + Decimal((high - low) * right) / total
            assert mark_for(right, total, scale) == float(
                exact.quantize(Decimal("0.1"), ROUND_HALF_UP)
            )


def test_marks_come_in_roll_order_and_only_for_the_group():
    set_words()
    answer("Luis", *WORDS)
    answer("Sara", "limón", "pina")
    assert board().marks("1-7") == [
        ("Sara Álvarez", 1, 4, 2.5),
        ("Mateo Núñez", None, 4, None),
        ("Luis Ñáñez", 4, 4, 7.0),
        ("Eva Ortiz", None, 4, None),
    ]


@pytest.mark.parametrize(
    ("accents_count", "typed", "right"),
    [
        (True, (" LIMÓN.", "pin\u0303a", "Pera", "platano"), 3),
        (False, ("limon", "pina", "péra", "platano"), 3),
        (False, ("", "=1+1", "<b>", "plátanos"), 0),
    ],
)
def test_case_never_counts_accents_may_and_the_enye_always_does(accents_count, typed, right):
    set_words(accents_count=accents_count)
    answer("Sara", *typed)
    assert rights()["Sara"] == right


def test_an_accepted_answer_counts_for_all_who_gave_it_until_it_is_taken_back():
    set_words()
    for name, typed in (("Sara", "banano"), ("Eva", "Banano"), ("Luis", "coco")):
        answer(name, None, None, None, typed)
    the_test().toggle_acceptance(3, "banano")
    assert rights() == {"Sara": 1, "Mateo": None, "Luis": 0, "Eva": 1}
    the_test().toggle_acceptance(3, "BANANO")
    assert rights()["Sara"] == 0


def test_a_word_is_answered_once_and_another_try_keeps_the_best():
    set_words()
    answer("Sara", "limón", "piña", "x", "x")
    answer("Sara", *WORDS)
    assert (rights()["Sara"], the_test().places_left(pupil("Sara"))) == (2, [])
    for _click in range(2):
        the_test().allow_another_try(pupil("Sara"))
    answer("Sara", "x")
    assert (rights()["Sara"], len(the_test().places_left(pupil("Sara")))) == (2, 3)
    answer("Sara", None, *WORDS[1:])
    assert (rights()["Sara"], the_test().places_left(pupil("Sara"))) == (3, [])


def test_each_pupil_has_an_order_of_their_own_that_lasts():
    set_words(words=(*WORDS, "uva", "coco", "mora", "mango", "sandía", "melón"))
    orders = [the_test().places_left(pupil(name)) for name in ("Sara", "Eva", "Luis")]
    assert len(set(map(tuple, orders))) > 1
    the_test().answer(pupil("Sara"), orders[0][0], "")
    assert the_test().places_left(pupil("Sara")) == orders[0][1:]


def test_a_test_keeps_its_words_when_the_theme_changes():
    set_words()
    library = Library(Database())
    library.change_words(theme_named("Frutas", library.all()), remove=[Word("pera")])
    assert board().titles == list(WORDS)


def test_a_test_needs_clues():
    with pytest.raises(RecreoError, match="no tiene palabras con pista"):
        words_of(Theme(set_words().id, "Sueltas", (Word("sol"),)), "test")


def test_the_missed_words_are_set_again_as_practice_and_closed_work_goes_last():
    set_words(closes_on=date(2020, 1, 1))
    answer("Sara", "limon", "piña", "pera", "banano")
    answer("Eva", "limón", "piña", "pera", "guineo")
    set_missed_again(Database(), board())
    assert board("Repaso de Frutas 1").titles == ["plátano", "limón"]
    Assignments(Database()).change(board().assignment, number=9)
    names = [each.assignment.name for each in work_for(Database(), pupil("Luis"), date(2020, 1, 2))]
    assert names == ["Repaso de Frutas 1", "Frutas 1"]
    assert work_for(Database(), pupil("Iván"), date(2020, 1, 1)) == []
