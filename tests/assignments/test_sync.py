import shutil
from unittest.mock import patch

import pytest

from recreo.assignments.board import work_for
from recreo.assignments.cells import State
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.games import standings_of
from recreo.pupils.players import Players
from recreo.pupils.sign_in import NotSignedIn, SignIn
from recreo.replication.client import Client
from recreo.replication.errors import Unreachable
from recreo.replication.status import status_of
from recreo.replication.syncing import sync
from tests.support.classroom import first_step, play_words, predict_fights, win_stage
from tests.support.duelling import play_duel
from tests.support.school import WORDS, answer, at, board, cards, pupil, rights, set_words, sitting
from tests.support.server import Server


def sync_here():
    return sync(Database(), SignIn(Database()))


def open_class(server):
    set_words()
    server.take_as_teacher()


def enter(name, pictures):
    SignIn(Database()).start(pupil(name), pictures[name])
    sync_here()


@pytest.fixture
def lab(server, tmp_path):
    """The test's own folder is the teacher's. It returns two computers that have joined."""
    open_class(server)
    folders = tmp_path / "uno", tmp_path / "dos"
    with at(folders[0]):
        server.take_as_pupil()
    shutil.copytree(*folders)
    return folders


@pytest.fixture
def pictures(lab):
    return cards()


def stars_of(name):
    return [each.stars for each in standings_of(Database(), pupil(name)).values()]


def test_the_work_goes_out_and_every_games_results_come_back_once(lab, pictures):
    with at(lab[0]) as database:
        enter("Sara", pictures)
        answer("Sara", *WORDS)
        answer("Eva", "limón", pictures=pictures["Eva"])
        play_words(database, "Sara", won=first_step("Frutas"))
        win_stage(database, "Sara")
        predict_fights(database, "Sara", right=1)
        play_duel(database, "Sara")
        earned = stars_of("Sara")
        sync_here()
        assert status_of(database)[1:3] == (0, None)
        sync_here()
    assert sync_here() > 0
    assert sync_here() == 0
    assert rights() == {"Sara": 4, "Mateo": None, "Luis": None, "Eva": 1}
    assert stars_of("Sara") == earned
    assert all(earned)
    with at(lab[1]):
        enter("Sara", pictures)
        assert stars_of("Sara") == earned


def test_a_pupil_goes_on_at_another_computer_with_their_pictures(lab, pictures):
    with at(lab[0]):
        enter("Sara", pictures)
        answer("Sara", "limón", "piña")
        answer("Eva", "limón", pictures=pictures["Eva"])
        sync_here()
    with at(lab[1]) as database:
        Players(database).make_current(pupil("Sara"))
        sync_here()
        assert [each.state for each in board().work.values()] == [State.NOT_STARTED] * 4
        with pytest.raises(NotSignedIn):
            sitting("Sara")
        enter("Sara", pictures)
        assert sorted(sitting("Sara").places_left()) == [2, 3]
        assert board().work[pupil("Eva")].state is State.NOT_STARTED


def test_another_try_and_a_deletion_reach_the_pupil(lab, pictures):
    with at(lab[0]):
        enter("Sara", pictures)
        answer("Sara", *WORDS)
        sync_here()
    sync_here()
    board().test.allow_another_try(pupil("Sara"))
    sync_here()
    with at(lab[0]):
        sync_here()
        assert len(sitting("Sara").places_left()) == 4
        answer("Sara", "limón")
        ((_test, work, _has_results),) = work_for(Database(), pupil("Sara"))
        assert (work.state, work.finished) == (State.WORKING, 1)
    Assignments(Database()).put_in_the_bin(board().assignment)
    sync_here()
    with at(lab[0]) as database:
        sync_here()
        assert work_for(database, pupil("Sara")) == []


def test_results_under_a_typed_name_reach_the_pupil_of_the_roll(server, tmp_path):
    with at(tmp_path / "uno") as database:
        play_words(database, "Mateo", won=first_step("Frutas"))
        play_words(database, "Visita", won=["pera"])
    open_class(server)
    with at(tmp_path / "uno"):
        server.take_as_pupil()
    sync_here()
    assert stars_of("Mateo")[0] == 1
    assert [each.name for each in Players(Database()).all() if not each.group] == ["Visita"]


def test_a_sync_carries_only_what_is_new(lab, pictures):
    with at(lab[0]) as database:
        play_words(database, "Sara", won=first_step("Frutas"))
        enter("Sara", pictures)
        answer("Sara", "limón")
        sent, received, send = [], [], Client.sync

        def counting(client, request, token):
            answered = send(client, request, token)
            sent.extend(page.table for page in request.pages for _row in page.rows)
            received.extend(page.table for page in answered.pages for _row in page.rows)
            return answered

        with patch.object(Client, "sync", counting):
            sync_here()
            sync_here()
    assert sent == ["sittings", "typed_answers", "players"]  # Results go with their owner's name.
    assert received == ["typed_answers"]  # Her own results come back, from whichever computer.


def test_results_wait_for_a_server_and_are_sent_again_to_one_that_lost_them(tmp_path):
    with Server(tmp_path / "servidor") as server:
        open_class(server)
        pictures = cards()
        with at(tmp_path / "uno") as database:
            server.take_as_pupil()
            enter("Sara", pictures)
            server.kill()
            shutil.copytree(server.home, tmp_path / "copia")
            answer("Sara", "limón")
            answer("Eva", "limón", "piña", pictures=pictures["Eva"])
            with pytest.raises(Unreachable):
                sync_here()
            assert "3 resultados esperan en este equipo. No hay" in status_of(database).describe()
            server.start()
            sync_here()
            server.kill()
            server.home = tmp_path / "copia"
            server.start()
            SignIn(database).end()
            sync_here()
        sync_here()
    assert rights() == {"Sara": 1, "Mateo": None, "Luis": None, "Eva": 2}
