import json
import shutil
from http import HTTPStatus
from unittest.mock import patch

import pytest

from recreo.assignments.assignment import Assignments
from recreo.replication import wire
from recreo.replication.client import Client
from recreo.replication.errors import Unreachable
from recreo.replication.link import Link
from recreo.classroom.signing_in import password_to_ask, sign_in
from recreo.core.database import Database
from recreo.games import standings_of
from recreo.pupils.players import Players
from recreo.sync.computer import sync
from tests.support.classroom import first_step, play_words, predict_fights, win_stage
from tests.support.duelling import play_duel
from tests.support.school import WORDS, answer, at, board, pupil, rights, set_words, the_test
from tests.support.server import Server, refused

PICTURES, OTHERS = [3, 1, 4], [0, 0, 0]


def sync_here(name=None):
    return sync(Database(), Link.required(), name and pupil(name))


def open_class(server):
    set_words()
    Link.join_as_teacher(server.url, server.token)
    sync_here()


def join(server):
    Link.join(server.url, server.code)
    sync_here()


def enter(name, pictures=PICTURES):
    return sign_in(Link.required(), pupil(name), pictures)


@pytest.fixture
def lab(server, tmp_path):
    """The test's own folder is the teacher's. It returns two computers that have joined."""
    open_class(server)
    folders = tmp_path / "uno", tmp_path / "dos"
    for folder in folders:
        with at(folder):
            join(server)
    return folders


def stars_of(name):
    return [each.stars for each in standings_of(Database(), pupil(name)).values()]


def test_the_work_goes_out_and_every_games_results_come_back_once(lab):
    with at(lab[0]) as database:
        answer("Sara", *WORDS)
        answer("Eva", "limón")
        play_words(database, "Sara", won=first_step("Frutas"))
        win_stage(database, "Sara")
        predict_fights(database, "Sara", right=1)
        play_duel(database, "Sara")
        earned = stars_of("Sara")
        assert sync_here().held_back == {}
        sync_here()
    assert sync_here().received > 0
    assert sync_here().received == 0
    assert rights() == {"Sara": 4, "Mateo": None, "Luis": None, "Eva": 1}
    assert stars_of("Sara") == earned
    assert all(earned)


def test_a_pupil_goes_on_at_another_computer_with_their_pictures(lab):
    with at(lab[0]):
        assert password_to_ask(Link.required(), pupil("Sara")) is wire.Password.UNSET
        enter("Sara")
        assert password_to_ask(Link.required(), pupil("Sara")) is None
        answer("Sara", "limón", "piña")
        answer("Eva", "limón")
        sync_here()
    with at(lab[1]):
        assert "desde otro equipo" in sync_here("Sara").held_back[pupil("Sara")]
        with refused(HTTPStatus.FORBIDDEN, "no son tus dibujos"):
            enter("Sara", OTHERS)
        enter("Sara")
        sync_here("Sara")
        assert sorted(the_test().places_left(pupil("Sara"))) == [2, 3]
        assert rights()["Eva"] is None


def test_guesses_are_limited_until_the_teacher_resets_or_turns_off_the_password(lab, server):
    with at(lab[0]):
        enter("Sara")
    with at(lab[1]):
        for _guess in range(5):
            with refused(HTTPStatus.FORBIDDEN):
                enter("Sara", OTHERS)
        with refused(HTTPStatus.TOO_MANY_REQUESTS):
            enter("Sara")
        enter("Eva")
        server.teacher.reset_passwords([pupil("Sara").id], is_asked=True)
        enter("Sara", OTHERS)
    with at(lab[0]):
        with refused(HTTPStatus.FORBIDDEN):
            enter("Sara")
        assert sync_here("Eva").held_back
        server.teacher.reset_passwords([pupil("Eva").id], is_asked=False)
        assert password_to_ask(Link.required(), pupil("Eva")) is None
        assert not sync_here("Eva").held_back


def test_a_token_reads_and_writes_only_its_own_rows(lab, server):
    answer("Eva", "limon")
    the_test().toggle_acceptance(0, "limon")
    for name in ("Eva", "Sara"):
        answer(name, None, "piña")
        the_test().allow_another_try(pupil(name))
    sync_here()
    everything = server.teacher.sync(wire.Sync()).rows
    with at(lab[0]):
        sara, reader = enter("Sara"), Link.required().reader()
    own = sara.sync(wire.Sync()).rows
    assert {json.loads(row.values)["player_id"] for row in own} == {str(pupil("Sara").id)}
    assert {row.table for row in reader.sync(wire.Sync()).rows} == {"players", "assignments"}
    for row in everything:
        for client in (sara, reader):
            if not (client is sara and row in own and row.table == "typed_answers"):
                with refused(HTTPStatus.FORBIDDEN):
                    client.sync(wire.Sync(rows=[row]))


def test_a_row_that_no_game_could_use_is_left_out(server):
    rows = [
        wire.SharedRow(table=name, format=3, values=text)
        for name in ("duels", "x")
        for text in ("[", "7", '{"id": 1}')
    ]
    assert server.pupil("Ana").sync(wire.Sync(rows=rows)).rows == []
    assert server.teacher.sync(wire.Sync()).rows == []


def test_another_try_and_a_deletion_reach_the_pupil(lab):
    with at(lab[0]):
        answer("Sara", *WORDS)
        sync_here()
    sync_here()
    the_test().allow_another_try(pupil("Sara"))
    sync_here()
    with at(lab[0]):
        sync_here("Sara")
        assert len(the_test().places_left(pupil("Sara"))) == 4
    Assignments(Database()).change(board().assignment, deleted=True)
    sync_here()
    with at(lab[0]) as database:
        sync_here()
        assert Assignments(database).all() == []


def test_results_under_a_typed_name_reach_the_pupil_of_the_roll(server, tmp_path):
    with at(tmp_path / "uno") as database:
        play_words(database, "Mateo", won=first_step("Frutas"))
        play_words(database, "Visita", won=["pera"])
    open_class(server)
    with at(tmp_path / "uno"):
        join(server)
    sync_here()
    assert stars_of("Mateo")[0] == 3
    assert [each.name for each in Players(Database()).all() if not each.group] == ["Visita"]


def test_a_sync_carries_only_what_is_new(lab):
    with at(lab[0]) as database:
        play_words(database, "Sara", won=first_step("Frutas"))
        sync_here("Sara")
        answer("Sara", "limón")
        carried, send = [], Client.sync

        def counting(client, request):
            answered = send(client, request)
            carried.extend([*request.rows, *answered.rows])
            return answered

        with patch.object(Client, "sync", counting):
            sync_here("Sara")
            sync_here("Sara")
        assert [row.table for row in carried] == ["typed_answers"]


def test_results_wait_for_a_server_and_are_sent_again_to_one_that_lost_them(tmp_path):
    with Server(tmp_path / "servidor") as server:
        open_class(server)
        with at(tmp_path / "uno"):
            join(server)
            enter("Sara")
            server.kill()
            shutil.copytree(server.home, tmp_path / "copia")
            answer("Sara", "limón")
            with pytest.raises(Unreachable):
                sync_here()
            server.start()
            sync_here()
            server.kill()
            server.home = tmp_path / "copia"
            server.start()
            sync_here("Sara")
        sync_here()
    assert rights()["Sara"] == 1
