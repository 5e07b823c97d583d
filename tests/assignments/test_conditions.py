"""What a teacher may set, change and type, and what she is told when she may not."""

from datetime import timedelta
from fractions import Fraction

import pytest

from recreo.assignments.choosing import questions_of, stages_of
from recreo.assignments.closing_year import close_year
from recreo.assignments.content import OnPaper
from recreo.assignments.home.sending import save_for_home
from recreo.assignments.marks import Marks
from recreo.assignments.results import result_for
from recreo.assignments.scales import PRESETS
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import DRAFT
from recreo.assignments.texts import describe_result
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.pupils.groups import closed_groups
from recreo.pupils.sign_in import SignIn
from recreo.questions.library import Library
from recreo.questions.vocabulary import built_in_themes
from recreo.replication.exporting import export_handout
from recreo.replication.merging import open_handout
from tests.support.school import answer, at, board, pupil, set_words

DAY = timedelta(1)


@pytest.mark.parametrize(
    ("conditions", "cause"),
    [
        ({"opens_on": today() + 9 * DAY, "closes_on": today() + 8 * DAY}, "anterior al primero"),
        ({"term": 0}, "de 1 a 6"),
        ({"term": 7}, "de 1 a 6"),
        ({"weight": 101}, "de 0 a 100"),
        ({"instructions": "x" * 601}, "hasta 600"),
    ],
)
def test_bad_conditions_store_nothing(conditions, cause):
    with pytest.raises(RecreoError, match=cause):
        set_words(**conditions)
    assert Assignments(Database()).all() == []


@pytest.mark.parametrize(
    ("releases", "last_day", "is_closed"),
    [(False, 5, False), (False, None, False), (False, 3, True), (False, -2, True), (True, 5, True)],
)
def test_a_new_last_day_reopens_a_test_unless_its_marks_are_out(releases, last_day, is_closed):
    stored, start = Assignments(Database()), today()
    test = set_words(closes_on=start + 3 * DAY)
    stored.close(test, releases=releases)
    stored.change_conditions(stored.as_now(test), closes_on=last_day and start + last_day * DAY)
    assert stored.as_now(test).is_closed() is is_closed


def test_each_kind_of_work_refuses_what_is_not_for_it(tmp_path):
    database = Database()
    stored, practice = Assignments(database), set_words("Práctica", "practice")
    draft, paper = set_words(opens_on=DRAFT), stored.create("Maqueta", "5A", OnPaper())
    refusals = [
        (lambda: stored.close(practice, releases=True), "no es una prueba"),
        (lambda: Marks(database, practice, []), "no es una prueba"),
        (lambda: stored.close(draft), "aún no se ha abierto"),
        (lambda: stored.open(paper), "se hace en papel"),
        (lambda: save_for_home(database, paper, tmp_path / "casa.html"), "A casa solo van"),
        (lambda: questions_of(Library(database).create("Vacío"), "test"), "no tiene preguntas"),
        (lambda: questions_of(built_in_themes()[0], "test", count=0), "entre 1 y"),
        (lambda: stages_of([]), "entre 1 y"),
    ]
    for action, cause in refusals:
        with pytest.raises(RecreoError, match=cause):
            action()


def test_a_test_that_came_without_its_answers_gives_no_marks_and_no_copy(tmp_path):
    set_words()
    handout = export_handout(Database(), tmp_path / "ida.recreo")
    with at(tmp_path / "aula") as database:
        open_handout(database, handout)
        test = Assignments(database).named("Frutas 1")
        with pytest.raises(RecreoError, match="no tiene las respuestas"):
            Marks(database, test, [])
        with pytest.raises(RecreoError, match="no se puede duplicar"):
            Assignments(database).duplicate(test, {"5A": None}, None)


def test_a_closed_group_gets_no_new_work():
    test = set_words()
    close_year(Database())
    with pytest.raises(RecreoError, match="año cerrado"):
        Assignments(Database()).create("Otra", closed_groups(Database())[0].name, test.content)


@pytest.mark.parametrize(("band", "mark"), [("ad", 19), ("A", 16), ("b", 12), ("C", 5)])
def test_a_typed_band_is_the_middle_of_that_band(band, mark):
    scale = PRESETS["ad-c"]
    assert (scale.read(band), scale.caption(Fraction(mark))) == (mark, band.upper())


def test_an_exempt_pupil_is_shown_no_mark():
    test, stored = set_words(), Assignments(Database())
    answer("Sara", "x", "x", "x", "x")
    board().marks.enter(pupil("Sara"), "x")
    stored.close(test, releases=True)
    result = result_for(Database(), stored.as_now(test), pupil("Sara"), SignIn(Database()))
    assert describe_result(result) == "Esta prueba no cuenta para ti."
