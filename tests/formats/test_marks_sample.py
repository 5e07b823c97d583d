"""A whole school of the last release keeps every mark, star, ranking and waiting result."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import pytest

from recreo.assignments.board import Board
from recreo.assignments.marking import Flag
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.core.files import data_folder
from recreo.games import standings_of
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import built_in_themes
from recreo.replication.exporting import export_handout, export_progress
from recreo.replication.membership import join_as_teacher, join_class, leave_class
from recreo.replication.merging import merge_files, open_handout
from recreo.replication.status import status_of
from recreo.replication.syncing import sync
from tests.support.command import eventually, recreo, recreo_json
from tests.support.school import at
from tests.support.server import Server
from tests.support.terminal import Computer

SAMPLE = Path(__file__).parent / "v3-marks"
EXPECTED = json.loads((SAMPLE / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def school(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "school")


@pytest.fixture
def served(school):
    """Starts the sample's server, at the address that its computers remember."""
    with Server(school / "teacher") as server:
        for path in school.glob("*/classes/*/link.json"):
            link = json.loads(path.read_bytes())
            path.write_text(json.dumps({**link, "url": server.url}))
        yield server


def printed(*args):
    """Returns a command's JSON, for the present data folder."""
    return Computer(data_folder()).json(*args)


def marks():
    pupils = Players(database := Database()).all()
    boards = (Board(database, each, pupils) for each in Assignments(database).all())
    return {
        board.assignment.name: {"pupils": [mark._asdict() for mark in board.marks.rows()]}
        for board in boards
        if board.test
    }


def stars():
    return {
        str(pupil.id): {
            game.command: each.stars for game, each in standings_of(Database(), pupil).items()
        }
        for pupil in Players(Database()).with_removed()
    }


def assert_is_at(moment):
    expected = EXPECTED["moments"][moment]
    assert marks() == expected["marks"]
    assert stars() == {id: each["stars"] for id, each in expected["stars"].items()}


def flags_in(name):
    board = Board(Database(), Assignments(Database()).named(name), Players(Database()).all())
    flags = {each.details.given_names: board.test.flags_of(each) for each in board.work}
    return {name: own for name, own in flags.items() if own}


def rankings():
    return {
        stage: {by: printed("class", "ranking", stage, "--by", by) for by in orders}
        for stage, orders in EXPECTED["rankings"]["before"].items()
    }


def test_the_teachers_folder_opens_whole(school):
    with at(school / "teacher"):
        expected = EXPECTED["moments"]["as_stored"]
        assert recreo_json("players") == expected["players"]
        assert recreo_json("assignment", "list") == expected["assignments"]
        assert_is_at("as_stored")
        assert recreo_json("class", "status")["role"] == "teacher"
        assert [each.name for each in Assignments(Database()).in_the_bin()] == [
            EXPECTED["deleted_test"]["name"]
        ]
        assert flags_in("Huerta 5A") == {"Luis": [Flag.SAT_AGAIN]}


def test_what_waited_arrives_by_server_and_by_stick_and_nobody_joins_again(school, served):
    with at(school / "teacher") as database:
        sync(database)
        assert_is_at("as_stored")
        assert rankings() == EXPECTED["rankings"]["before"]
        assert printed("class", "list")["stages"] == [
            {**stage, "author_ids": []} if stage["author"] == "Docente" else stage
            for stage in EXPECTED["class_list"]["stages"]
        ]
    with at(school / "pupil") as database:
        assert status_of(database).role == "pupil"
        assert status_of(database).waiting
        sync(database)
        assert status_of(database)[1:3] == (0, None)
    with at(school / "teacher") as database:
        eventually(lambda: rankings() == EXPECTED["rankings"]["after"])
        assert_is_at("after_waiting")
        assert merge_files(database, [school / "returned.recreo"]).left_out == []
        assert_is_at("after_returned")
        sync(database)
        flags = flags_in("Huerta 5A")
    with at(school / "second teacher"):
        served.token = EXPECTED["teacher_token"]
        served.take_as_teacher()
        assert_is_at("after_returned")
        assert flags_in("Huerta 5A") == flags


def test_what_waited_can_also_leave_on_a_stick(school):
    with at(school / "pupil") as database:
        first = export_progress(database, school / "first.recreo")
    with at(school / "teacher") as database:
        handout = export_handout(database, school / "new handout.recreo", "5B")
    with at(school / "stick-pupil") as database:
        assert status_of(database).role == "alone"
        open_handout(database, handout)
        assert status_of(database).role == "pupil"
        second = export_progress(database, school / "second.recreo")
    with at(school / "teacher") as database:
        merge_files(database, [second, first])
        assert_is_at("after_returned")


def work_and_lists(database):
    lists = {theme.name for theme in Library(database).all()}
    own_lists = lists - {theme.name for theme in built_in_themes()}
    return {each.name for each in Assignments(database).all()}, own_lists


def make_a_test_with_the_old_release(folder):
    """Stands for a teacher who worked at this computer with 0.1.0."""
    with closing(sqlite3.connect(folder / "recreo.db")) as file, file:
        file.execute("CREATE TEMP TABLE own AS SELECT * FROM assignments WHERE name = 'Huerta 5A'")
        file.execute("UPDATE own SET id = ?, name = 'Mía'", [uuid4().hex])
        file.execute("INSERT INTO assignments SELECT * FROM own")


def test_a_stick_pupil_gives_up_the_old_handouts_too_and_keeps_what_was_made_there(school):
    make_a_test_with_the_old_release(school / "stick-pupil")
    with at(school / "teacher") as database:
        handout = export_handout(database, school / "new handout.recreo", "5B")
    with at(school / "stick-pupil") as database:
        work, lists = work_and_lists(database)
        assert ("Huerta 5A" in work, "Examen secreto" in lists) == (True, True)
        open_handout(database, handout)
        assert work_and_lists(database)[1] == {"Huerta"}  # It was set as practice.
        export_progress(database, school / "results.recreo")
        leave_class(database)
        assert work_and_lists(database) == ({"Mía"}, set())
        backup = export_progress(database, school / "backup after leaving.recreo")
    with at(school / "elsewhere") as database:
        merge_files(database, [backup])
        assert work_and_lists(database) == ({"Mía"}, set())


def test_a_teacher_who_had_joined_with_the_code_leaves_with_her_own_work(school, served):
    make_a_test_with_the_old_release(school / "pupil")
    with at(school / "pupil") as database:
        leave_class(database)
        assert work_and_lists(database) == ({"Mía"}, set())
        assert Assignments(database).named("Mía").content.questions


@pytest.mark.parametrize("has_token", [True, False])
def test_old_work_that_was_given_up_with_no_server_comes_back_with_it(school, served, has_token):
    make_a_test_with_the_old_release(school / "pupil")
    served.stop()
    with at(school / "pupil") as database:
        export_progress(database, school / "results.recreo")
        leave_class(database)
        assert work_and_lists(database) == (set(), set())
        served.start()
        if has_token:
            join_as_teacher(database, served.url, EXPECTED["teacher_token"])
        else:
            join_class(database, served.url, served.code)
            leave_class(database)
        assert Assignments(database).named("Mía").content.questions
        assert ("Huerta 5A" in work_and_lists(database)[0]) == has_token


def test_the_passwords_that_pupils_chose_stay(school, served):
    chosen = {each["player"]: each for each in EXPECTED["passwords"]}
    with at(school / "teacher"):
        cards = printed("players", "cards", school / "cards.pdf")["cards"]
    assert len(cards) == 8
    assert sum(card["pictures"] is None for card in cards) == len(chosen)
    with at(school / "pupil"):
        name, each = next(iter(chosen.items()))
        typed = each["typed"]
        wrong = " ".join(reversed(typed.split()))
        assert recreo("class", "sign-in", "--player", name, typed=wrong).returncode == 1
        assert recreo("class", "sign-in", "--player", name, typed=typed).returncode == 0


def test_an_upgraded_pupils_computer_opens_no_test_until_it_has_the_passwords(school):
    with at(school / "pupil"):
        refused = recreo("assignment", "take", "Huerta 5A", "--player", "A1005", typed="x\n")
    assert (refused.returncode, "Las claves de la clase aún no" in refused.stderr) == (1, True)


def test_cards_are_right_before_the_server_has_been_started(school):
    with at(school / "teacher"):
        cards = printed("players", "cards", school / "cards.pdf")["cards"]
    assert sum(card["pictures"] is None for card in cards) == len(EXPECTED["passwords"])


def test_the_old_backup_restores_every_mark_and_so_does_a_new_one(school):
    with at(school / "empty") as database:
        merge_files(database, [school / "backup.recreo"])
        assert_is_at("as_stored")
        again = export_progress(database, school / "again.recreo")
    with at(school / "another empty") as database:
        merge_files(database, [again])
        assert_is_at("as_stored")


def test_a_file_that_a_pupil_tampered_with_brings_only_results_and_new_lists(school):
    with at(school / "untouched teacher"):
        shutil.copy(school / "teacher" / "recreo.db", Database().path)
        merge_files(Database(), [school / "returned.recreo"])
        honest = marks(), printed("players"), printed("assignment", "list")
        themes = {theme.name for theme in Library(Database()).all()}
    with at(school / "teacher"):
        told = printed("progress", "merge", school / "tampered.recreo")
        assert (marks(), printed("players"), printed("assignment", "list")) == honest
        assert len({theme.name for theme in Library(Database()).all()} - themes) == 1
        assert told["results"] > 0
        assert [line.partition(":")[0] for line in told["left_out"]] == [
            "Respuestas aceptadas o rechazadas en",
            "Más intentos para",
            "Trabajos nuevos, cambiados o eliminados",
            "Cambios en la lista de estudiantes",
        ]
        assert (
            printed("progress", "merge", school / "tampered.recreo", "--as-teacher")["left_out"]
            == []
        )
        assert printed("assignment", "list") != honest[2]


def test_the_old_handout_opens_without_its_answers(school):
    with at(school / "new pupil") as database:
        open_handout(database, school / "handout.recreo")
        assert status_of(database).role == "pupil"
        assert "Huerta 5A" in [each.name for each in Assignments(database).all()]
    with closing(sqlite3.connect(database.path)) as stored:
        contents = [
            json.loads(text)
            for (text,) in stored.execute("SELECT content FROM assignments")
            if text
        ]
    assert contents
    assert all(content["kind"] != "test" for content in contents)


def test_a_spoken_test_gets_its_recordings_when_it_next_goes_out(school):
    with at(school / "teacher") as database:
        export_handout(database, school / "out.recreo")
        (spoken,) = (
            each
            for each in Assignments(database).all()
            if getattr(each.content, "is_spoken", False)
        )
    assert len(spoken.blobs) == len(spoken.content.questions)
