"""A test opens, closes and shows its results when the teacher says, by stick and by server."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from sqlalchemy import select

from recreo.assignments.board import work_for
from recreo.assignments.cells import State
from recreo.assignments.choosing import questions_of
from recreo.assignments.marking import Flag
from recreo.assignments.presentation import test_screens
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import DRAFT, assignments
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.pupils.lesson_limit import is_limited_here, set_limit
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.replication.exchange import Exchange
from recreo.replication.exporting import export_handout
from recreo.replication.membership import become_pupil, leave_class
from recreo.replication.merging import merge_files, open_handout
from recreo.server.store import Store
from recreo.teacher.presentation.activity import TeacherActivity
from tests.support.class_store import GUEST
from tests.support.command import recreo, recreo_json
from tests.support.computers import close, elsewhere, hand_in, launcher_for, sat_on
from tests.support.direct_sync import client_of, sync_as_teacher
from tests.support.questions import finish_practice, store_every_kind
from tests.support.school import (
    ROLL,
    WORDS,
    answer,
    board,
    cards,
    pupil,
    rights,
    set_words,
    sitting,
)
from tests.support.user import User


def cards_of(name):
    return [each.assignment.name for each in work_for(Database(), pupil(name))]


def test_a_draft_goes_nowhere_and_a_later_test_waits_for_its_day(carry):
    stored, friday = Assignments(Database()), today() + timedelta(2)
    draft, _later = set_words("Borrador", opens_on=DRAFT), set_words("Viernes", opens_on=friday)
    carry()
    with elsewhere(carry.lab) as database:
        with database.reading() as connection:
            here = connection.scalars(select(assignments.c.name)).all()
        assert (here, cards_of("Sara")) == ([], [])
    stored.open(draft)
    carry()
    with elsewhere(carry.lab):
        assert cards_of("Sara") == ["Borrador"]


def test_a_handout_brings_practice_early_and_a_test_only_on_its_day(tmp_path):
    friday, file = today() + timedelta(2), tmp_path / "ida.recreo"
    test = set_words("Prueba del viernes", opens_on=friday)
    set_words("Práctica del viernes", kind="practice", opens_on=friday)
    said = recreo("progress", "export", file, "--no-results", "--group", "5A")
    assert "no van: Prueba del viernes. Reparte" in " ".join(said.stdout.split())
    with pytest.raises(RecreoError, match="no van: Prueba del viernes"):
        export_handout(Database(), file, only=test)
    with time_machine.travel(datetime.now(UTC) + timedelta(2)):
        with elsewhere(tmp_path / "lab") as database:
            open_handout(database, file)
            assert cards_of("Sara") == ["Práctica del viernes"]
        export_handout(Database(), file)
    with elsewhere(tmp_path / "slow clock") as database:
        open_handout(database, file)
        assert sorted(cards_of("Sara")) == ["Prueba del viernes", "Práctica del viernes"]


def sync_as_pupil(database, store):
    with database.transaction() as connection:
        become_pupil(connection)
    Exchange(database, client_of(store, GUEST)).run()


def test_the_server_sends_a_test_once_its_day_comes_though_nothing_was_edited(tmp_path):
    set_words(opens_on=today() + timedelta(2))
    store = Store(f"sqlite:///{tmp_path / 'server.db'}")
    sync_as_teacher(Database(), store)
    with elsewhere(tmp_path / "lab") as database:
        sync_as_pupil(database, store)
        Players(database).make_current(pupil("Sara"))
        sync_as_pupil(database, store)
        assert cards_of("Sara") == []
        with time_machine.travel(datetime.now(UTC) + timedelta(2)):
            sync_as_pupil(database, store)
            assert cards_of("Sara") == ["Frutas 1"]
    store.close()


def test_a_sitting_that_arrives_after_the_closing_is_flagged(tmp_path):
    test = set_words()
    handout, pictures = export_handout(Database(), tmp_path / "ida.recreo"), cards()
    merge_files(
        Database(), [sat_on(tmp_path / "1", handout, "Eva", *WORDS, pictures=pictures["Eva"])]
    )
    Assignments(Database()).close(test, releases=True)
    merge_files(
        Database(), [sat_on(tmp_path / "2", handout, "Sara", *WORDS, pictures=pictures["Sara"])]
    )
    assert [board().test.flags_of(pupil(x)) for x in ("Eva", "Sara")] == [[], [Flag.AFTER_CLOSING]]
    with pytest.raises(RecreoError, match="ya cerró"):
        answer("Luis", "limón")


def test_an_answer_can_be_changed_in_a_later_sitting_until_it_is_handed_in(carry):
    set_words()
    carry()
    pictures = cards()["Sara"]
    with elsewhere(carry.lab):
        for typed in ("x", "limon", "limón"):
            sitting("Sara", pictures=pictures).answer(0, typed)
    carry()
    sara = pupil("Sara")
    assert (rights()["Sara"], board().test.flags_of(sara)) == (1, [])
    with elsewhere(carry.lab):
        stale, last = sitting("Sara"), sitting("Sara")
        last.hand_in()
        with pytest.raises(RecreoError, match="Ya hiciste"):
            sitting("Sara").answer(2, "pera")
    carry()
    assert (rights()["Sara"], board().work[sara].state) == (1, State.DONE)
    assert board().test.marked_paper(sara).returns == 3
    with elsewhere(carry.lab):
        stale.answer(1, "piña")  # Another window was still open.
    carry()
    assert (rights()["Sara"], board().test.flags_of(sara)) == (1, [Flag.SAT_AGAIN])


def test_work_for_several_groups_or_for_some_pupils():
    set_words()
    create = ("assignment", "create", "--theme", "Frutas", "--kind", "test", "--words", 2)
    recreo(*create, "Todos", "--group", "5A", "--group", "5B")
    recreo(*create, "Recuperación", "--player", "Eva", "--player", "Iván")
    Players(Database()).enrol([Details("Nora", "Nueva", "5A")])
    assert [cards_of(name) for name in ("Eva", "Nora", "Iván")] == [
        ["Recuperación", "Todos", "Frutas 1"],
        ["Todos", "Frutas 1"],
        ["Recuperación", "Todos"],
    ]
    assert (
        recreo("assignment", "take", "Recuperación", "--player", "Sara", typed="a\nb\n").returncode
        == 1
    )


def test_the_commands_draft_open_and_release_a_test():
    set_words(opens_on=DRAFT, instructions="Sin apuntes.")
    take = ("assignment", "take", "Frutas 1", "--player", "Sara")
    assert "aún no se ha abierto" in recreo(*take).stderr
    recreo("assignment", "open-now", "Frutas 1")
    assert "Sin apuntes." in recreo(*take, typed="pera\n" * 4).stdout
    recreo("assignment", "release", "Frutas 1")
    result = recreo_json("assignment", "result", "Frutas 1", "--player", "Sara")
    assert (result["mark"], [each["answer"] for each in result["mistakes"]]) == (
        2.5,
        ["limón", "piña", "plátano"],
    )


def test_a_pupil_goes_back_confirms_and_then_practises_her_mistakes(open_window):
    test = set_words(instructions="Lee <b>bien</b>.")
    order = [WORDS[place] for place in sitting("Sara").order]
    user = launcher_for(open_window, "Sara")
    user.click("Frutas 1")
    assert "Lee <b>bien</b>." in user.text
    user.click("Empezar")
    for typed in ("mal", order[1], "", "peor"):
        user.fill("Escribe la palabra", typed)
    assert "Te queda 1 pregunta sin responder" in user.text
    with user.answering("Cancelar"):
        user.click("Entregar…")
    user.click("Pregunta 2")
    user.click("Anterior")
    assert user.field("Escribe la palabra").text() == "mal"
    user.fill("Escribe la palabra", order[0])
    assert board().work[pupil("Sara")].state is State.WORKING
    hand_in(user)
    Assignments(Database()).close(test, releases=True)
    user.click("Listo")
    user.wait_until(lambda: "Mira tu nota" in user.text)
    user.click("Frutas 1")
    for expected in ("Tu nota: 5,0 · 2 bien de 4", "Respondiste: peor", f"✓ {order[3]}"):
        assert expected in user.text
    user.click("Practicar mis errores")
    assert {item.question.answer for x in finish_practice(user) for item in x.items} == {*order[2:]}


def test_what_is_on_show_counts_when_the_test_is_closed_and_half_a_match_is_kept(
    open_window, monkeypatch
):
    monkeypatch.setattr(test_screens, "KEEP_MILLISECONDS", 5)
    Players(Database()).enrol(ROLL)
    content = questions_of(store_every_kind(), "test")
    content = content.model_copy(update={"questions": [content.questions[x] for x in (1, 7)]})
    test = Assignments(Database()).create("Frutas 1", "5A", content)
    numbers = {place: f"Pregunta {x}" for x, place in enumerate(sitting("Sara").order, 1)}
    user = launcher_for(open_window, "Sara")
    for button in ("Frutas 1", "Empezar", "Ver todas", numbers[1], "Lima", "Quito", "Lima"):
        user.click(button)
    for button in ("Ver todas", "Ver todas", numbers[1], "Lima", "Bogotá", "Ver todas", numbers[0]):
        user.click(button)
    user.type("3,5")
    user.wait_until(lambda: rights()["Sara"] == 2)
    Assignments(Database()).close(test)
    user.click("Ver todas")
    assert "Cuenta lo que habías respondido: 2 de 2" in user.text


def test_she_previews_a_test_and_sets_it_for_another_group_in_three_clicks(open_window):
    set_words()
    user = open_window(TeacherActivity)
    user.click("Trabajos y notas")
    user.click("Abrir")
    user.click("Ver como estudiante")
    hand_in(user)
    assert "Tu nota: 0,0" in user.text
    user.click("Listo")
    assert set(rights().values()) == {None}
    with user.answering(lambda dialog: User(user.qtbot, dialog).click("Poner el trabajo")):
        user.click("Duplicar…")
    assert ("Frutas 1 · 5B" in user.text, cards_of("Iván")) == (True, ["Frutas 1"])


def test_releasing_warns_of_the_same_questions_in_an_open_test():
    test = set_words()
    answer("Sara", "x")
    Assignments(Database()).duplicate(test, {"5B": None}, DRAFT)
    done = recreo("assignment", "release", "Frutas 1", "--group", "5A")
    assert "se pueden hacer: Frutas 1 (5B)" in done.stderr


def test_a_lesson_is_limited_to_the_set_work_until_she_lifts_it_or_it_ends(carry, open_window):
    group_id = set_words().group_id
    carry()
    set_limit(Database(), group_id, is_limited=True)
    carry()
    with elsewhere(carry.lab) as database:
        user = launcher_for(open_window, "Sara")
        assert (user.buttons("Ahorcado"), "Ahora toca el trabajo" in user.text) == ([], True)
        close(user)
        with pytest.raises(RecreoError, match="Podrás salir"):
            leave_class(database)
        limited = [is_limited_here(database, pupil(x)) for x in ("Sara", "Invitada", "Iván")]
        assert limited == [True, True, False]
        with time_machine.travel(datetime.now(UTC) + timedelta(minutes=61)):
            assert not is_limited_here(database, pupil("Sara"))
    set_limit(Database(), group_id, is_limited=False)
    carry()
    with elsewhere(carry.lab) as database:
        assert not is_limited_here(database, pupil("Sara"))


@pytest.mark.parametrize("hours_ahead", [-30, -1.5, 1.5, 30])
def test_a_computer_with_a_wrong_clock_is_limited_for_one_lesson(tmp_path, hours_ahead):
    set_limit(Database(), set_words().group_id, is_limited=True)
    file = export_handout(Database(), tmp_path / "ida.recreo")
    arrival, limited = datetime.now(UTC) + timedelta(hours=hours_ahead), []
    with elsewhere(tmp_path / "lab") as database:
        for minutes in (0, 59, 61):
            with time_machine.travel(arrival + timedelta(minutes=minutes)):
                open_handout(database, file)  # Opening it again begins no new lesson.
                limited.append(is_limited_here(database, pupil("Sara")))
    assert limited == [True, True, False]
