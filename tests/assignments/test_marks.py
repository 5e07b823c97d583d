from dataclasses import replace
from datetime import date

import pytest

from recreo.assignments.board import set_missed_again, work_for
from recreo.assignments.choosing import questions_of, stages_of
from recreo.assignments.marking import Flag
from recreo.assignments.scales import PRESETS
from recreo.assignments.setting import Assignments
from recreo.assignments.sitting import Sitting
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.pupils.sign_in import SignIn
from recreo.questions.library import Library
from recreo.questions.vocabulary import Theme, Word, theme_named
from tests.support.school import WORDS, answer, board, pupil, rights, set_words, sitting
from tests.support.server import own_stage
from tests.support.themes import change_words


def test_marks_come_in_roll_order_and_only_for_the_group():
    set_words()
    answer("Luis", *WORDS)
    answer("Sara", "limón", "pina")
    assert board().marks.rows(PRESETS["1-7"]) == [
        ("Sara Álvarez", 1, 4, 2.3),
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
    board().test.decide(3, "banano", is_right=True)
    assert rights() == {"Sara": 1, "Mateo": None, "Luis": 0, "Eva": 1}
    board().test.decide(3, "BANANO", is_right=False)
    assert rights()["Sara"] == 0


def test_a_decision_that_was_taken_back_leaves_the_answer_to_the_tests_rules():
    test = set_words()
    answer("Sara", "limon")
    for is_right in (True, False):
        board().test.decide(0, "limon", is_right=is_right)
    Assignments(Database()).change(test, accents_count=False)
    assert rights()["Sara"] == 1


def test_a_word_is_answered_once_and_another_try_keeps_the_best():
    set_words()
    answer("Sara", "limón", "piña", "x", "x")
    answer("Sara", *WORDS)
    assert (rights()["Sara"], sitting("Sara").places_left()) == (2, [])
    for _click in range(2):
        board().test.allow_another_try(pupil("Sara"))
    answer("Sara", "x")
    assert (rights()["Sara"], len(sitting("Sara").places_left())) == (2, 3)
    answer("Sara", None, *WORDS[1:])
    assert (rights()["Sara"], sitting("Sara").places_left()) == (3, [])


def test_each_pupil_has_an_order_of_their_own_that_lasts():
    set_words(words=(*WORDS, "uva", "coco", "mora", "mango", "sandía", "melón"))
    orders = [sitting(name).places_left() for name in ("Sara", "Eva", "Luis")]
    assert len(set(map(tuple, orders))) > 1
    sitting("Sara").answer(orders[0][0], "")
    assert sitting("Sara").places_left() == orders[0][1:]


def test_a_test_keeps_its_words_when_the_theme_changes():
    set_words()
    library = Library(Database())
    change_words(library, theme_named("Frutas", library.all()), remove=[Word("pera")])
    assert board().titles == list(WORDS)


def test_a_test_needs_clues():
    with pytest.raises(RecreoError, match="Sin pista"):
        questions_of(Theme(set_words().id, "Sueltas", (Word("sol").question,)), "test")


def test_the_missed_words_are_set_again_as_practice_and_closed_work_goes_last():
    set_words(closes_on=date(2020, 1, 1))
    answer("Sara", "limon", "piña", "pera", "banano")
    answer("Eva", "limón", "piña", "pera", "guineo")
    set_missed_again(Database(), board())
    assert board("Repaso de Frutas 1").titles == ["plátano", "limón"]
    Assignments(Database()).change(board().assignment, number=9)
    names = [each.assignment.name for each in work_for(Database(), pupil("Luis"))]
    assert names == ["Repaso de Frutas 1", "Frutas 1"]
    assert work_for(Database(), pupil("Iván")) == []


def test_the_teacher_chooses_between_two_sittings_and_is_asked_again_after_a_third():
    set_words()
    answer("Sara", "limón", "x", "x", "x")
    answer("Sara", *WORDS)
    sara, test = pupil("Sara"), board().test
    assert (rights()["Sara"], test.flags_of(sara)) == (1, [Flag.SAT_AGAIN])
    test.count(sara, test.rival_papers(sara)[1])
    assert (rights()["Sara"], board().test.flags_of(sara)) == (4, [])
    answer("Sara", "x")
    assert (rights()["Sara"], board().test.flags_of(sara)) == (4, [Flag.SAT_AGAIN])


def test_a_second_sitting_fills_no_gap_of_the_first():
    set_words()
    answer("Sara", "x")
    answer("Sara", *WORDS)
    assert rights()["Sara"] == 0


def test_a_pupil_who_moves_keeps_her_marks_in_both_groups_books():
    set_words()
    answer("Sara", *WORDS)
    Players(Database()).edit(sara := pupil("Sara"), replace(sara.details, group="5B"))
    assert board().marks.rows()[-2] == ("Eva Ortiz", None, 4, None)
    assert board().marks.rows()[-1] == ("Sara Álvarez (5B)", 4, 4, 10)
    assert [each.name for each in Assignments(Database()).concerning([pupil("Sara")])] == [
        "Frutas 1"
    ]


def test_a_mark_under_a_typed_name_outlasts_the_arrival_of_a_namesake():
    typed = pupil("Sara")
    set_words()
    Sitting(
        Database(), Assignments(Database()).named("Frutas 1"), typed, SignIn(Database())
    ).answer(0, "limón")
    Players(Database()).enrol([Details("Sara", "Zurita", "5A")])
    assert board().marks.rows()[0][:2] == ("Sara Álvarez", 1)


def test_a_copy_of_set_stages_names_the_same_stored_stages():
    set_words()
    stored, stage = Assignments(Database()), own_stage()
    original = stored.create("Rampa", "5A", stages_of([stage]))
    (copy,) = stored.duplicate(original, {"5A": None}, None)
    assert copy.blobs == original.blobs == [original.content.stages[0].bundle]
    assert copy.content.stages[0].open(Database()).name == stage.name
