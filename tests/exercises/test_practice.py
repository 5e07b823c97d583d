"""A practice's steps, what a miss does, and what the review makes of the answers."""

from datetime import UTC, date, datetime, timedelta
from random import Random
from uuid import uuid4

import pytest

from recreo.ahorcado.history import memory_of
from recreo.assignments.choosing import questions_of
from recreo.assignments.practice_work import items_left
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.exercises.answers import PastAnswer, Way
from recreo.exercises.practice import Item, Practice
from recreo.exercises.review import Memory, ReviewStatus, encounter_of
from recreo.pupils.players import Players
from recreo.questions.judge import Verdict, verdict_on
from recreo.questions.library import Library
from recreo.questions.question import Question
from recreo.questions.vocabulary import Theme, built_in_themes
from recreo.replication.exporting import export_handout
from recreo.replication.merging import open_handout
from tests.support.classroom import recall_words
from tests.support.questions import store_every_kind
from tests.support.school import ROLL, answer, at, board, cards, pupil, set_words


def practice_of(*questions, language="es", **sound):
    theme = Theme(
        uuid4(), "T", tuple(q._replace(id=str(n)) for n, q in enumerate(questions)), language
    )
    items = [Item(theme, each) for each in theme.questions]
    return Practice(Database(), pupil("Ana"), uuid4(), items, Random(0), **sound)


def word(text, hint="", **fields):
    return Question(prompt=hint, answers=(text,), **fields)


def answer_right(practice):
    exercise = practice.exercise
    given = exercise.question.answers[: None if exercise.asking.options else 1]
    assert practice.answer("\n".join(given)) is Verdict.RIGHT
    return exercise


def ways_of(practice, text):
    done = iter(lambda: practice.exercise and answer_right(practice), None)
    return [x.way for x in done if any(item.question.answer == text for item in x.items)]


def test_a_word_climbs_from_choosing_its_meaning_to_typing_it():
    cow = word("vaca", "Da leche", example="La vaca pasta.", recording="a" * 32)
    assert ways_of(practice_of(cow, word("gato", "Maúlla"), can_play=True), "vaca") == [
        Way.CHOOSE_MEANING,
        Way.GAP,
        Way.SPELLING,
        Way.HEAR,
        Way.AS_WRITTEN,
    ]


def test_a_bare_list_is_practised_by_its_spelling_and_never_by_an_empty_question():
    assert ways_of(practice_of(word("viento"), word("barco")), "barco") == [
        Way.SPELLING,
        Way.UNSCRAMBLE,
    ]


def test_a_miss_comes_back_after_others_and_a_slip_is_a_miss():
    practice = practice_of(
        *(word(text, picture="🐈") for text in ("león", "oso", "gato", "loro")), language="en"
    )
    missed = practice.exercise
    assert practice.answer("nada") is Verdict.WRONG
    following = [answer_right(practice) for _each in range(3)]
    assert [each.items[0] is missed.items[0] for each in following] == [False, False, True]
    alone = practice_of(word("león", picture="🦁"), language="en")
    assert (alone.answer("leon"), alone.steps_done) == (Verdict.SLIP_OF_ACCENT, 0)


def test_every_built_in_theme_gives_exercises_with_one_right_option():
    seen = set()
    for theme in built_in_themes()[::4]:
        items = [Item(theme, each) for each in Random(0).sample(theme.questions, 5)]
        practice = Practice(Database(), pupil("Ana"), uuid4(), items, Random(1))
        while exercise := practice.exercise:
            seen.add(exercise.way)
            assert exercise.asking.clue or exercise.asking.cues
            if exercise.asking.response == "one":
                verdicts = [verdict_on(exercise.question, x) for x in exercise.asking.options]
                assert verdicts.count(Verdict.RIGHT) == 1
            answer_right(practice)
    assert seen >= {Way.CHOOSE_MEANING, Way.MATCH, Way.SPELLING, Way.AS_WRITTEN}


def test_a_practice_goes_on_from_where_it_was_left():
    work = set_words(kind="practice")

    def opened():
        items = items_left(Database(), work.id, work.content, pupil("Sara"))
        return Practice(Database(), pupil("Sara"), work.id, items, Random(0))

    first = opened()
    for _each in range(4):
        answer_right(first)
    second = opened()
    assert second.total_steps == first.total_steps - first.steps_done
    while second.exercise:
        answer_right(second)
    assert board().work[pupil("Sara")].right == 4


@pytest.mark.parametrize(
    ("minutes", "way", "status"),
    [
        (23 * 60 + 54, Way.AS_WRITTEN, ReviewStatus.LEARNT),
        (24 * 60 + 6, Way.AS_WRITTEN, ReviewStatus.LEARNT),
        (5 * 60, Way.AS_WRITTEN, ReviewStatus.LEARNING),
        (24 * 60, Way.CHOOSE_MEANING, ReviewStatus.LEARNING),
    ],
)
def test_a_word_is_learnt_when_recalled_on_two_calendar_days(minutes, way, status):
    theme, first = uuid4(), datetime(2027, 3, 1, 9).astimezone().astimezone(UTC)
    answers = [
        PastAnswer(theme, "a", way, True, at) for at in (first, first + timedelta(minutes=minutes))
    ]
    today = answers[-1].answered_at.astimezone().date()
    assert Memory(map(encounter_of, answers), today).state_of(theme, "a").status is status
    assert (
        Memory(map(encounter_of, answers), date(2028, 1, 1)).state_of(theme, "a").status
        is ReviewStatus.DUE
    )


def due_for(name):
    themes = Library(Database()).visible()
    return [
        question.answer
        for _theme, question in memory_of(Database(), pupil(name), themes).due_in(themes)
    ]


def test_a_test_reaches_the_review_on_a_pupils_computer_only_if_its_theme_is_there(tmp_path):
    set_words(words=("limón", "piña"))
    Assignments(Database()).create("Privada", "5A", questions_of(store_every_kind(), "test"))
    handout, pictures = export_handout(Database(), tmp_path / "a.recreo"), cards()["Sara"]
    answer("Mateo", "limón", "uva")
    assert due_for("Mateo") == ["piña"]
    with at(tmp_path / "pupil") as database:
        open_handout(database, handout)
        answer("Sara", "uva", "piña", pictures=pictures)
        answer("Sara", "hígado", "9", name="Privada", pictures=pictures)
        assert sorted(due_for("Sara")) == ["limón", "piña"]  # Only one would give her mark away.
        recall_words(database, "Sara", ["piña"])
        assert due_for("Sara") == ["limón"]
        assert "corazón".encode() not in database.path.read_bytes()


def test_a_questions_history_survives_any_edit():
    Players(Database()).enrol(ROLL)
    theme, library = store_every_kind(), Library(Database())
    Assignments(Database()).create("Frutas 1", "5A", questions_of(theme, "test"))
    answer("Sara", "hígado")
    library.change(
        theme, [theme.questions[0]._replace(prompt="Late", answers=("músculo cardíaco",))]
    )
    assert due_for("Sara") == ["músculo cardíaco"]
