import json
import re
from contextlib import closing

import httpx
import pytest

from recreo.ahorcado.game import Game
from recreo.assignments.board import work_for
from recreo.assignments.cells import Outcome, State
from recreo.assignments.setting import Assignments
from recreo.core.avatar import Avatar
from recreo.core.database import Database
from recreo.pupils.passwords import set_asked
from recreo.pupils.players import Players
from recreo.pupils.sign_in import SignIn
from recreo.questions.vocabulary import built_in_themes, theme_named
from recreo.replication.membership import join_as_teacher
from recreo.replication.syncing import sync
from recreo.server.static_files import versioned_folder
from tests.support.callers import guest_of, pupil_of
from tests.support.command import eventually, recreo, recreo_json
from tests.support.live import Host, Phone, fruit_plan, live_board, open_game, wrong_option
from tests.support.postgres import running_postgres
from tests.support.school import ROLL, at, cards, pupil
from tests.support.server import Server

SARA = "Sara Álvarez"


@pytest.fixture(autouse=True)
def roll():
    Players(Database()).enrol(ROLL)


def test_the_command_opens_a_game_for_the_teacher_alone(server, tmp_path):
    with at(tmp_path / "uno"):
        server.take_as_pupil()
        assert "docente" in recreo("class", "live", "Frutas").stderr
    server.take_as_teacher()
    opened = recreo_json("class", "live", "Frutas", "--words", "2")
    assert opened.keys() == {"host_url", "join_url"}
    assert len(Phone(opened["join_url"]).view["own"]["roll"]) == len(ROLL)
    headers = {"Authorization": f"Bearer {pupil_of(server, 'Ana').token}"}
    refused = httpx.post(f"{server.url}/live/games", headers=headers, trust_env=False)
    assert refused.status_code == 403


@pytest.mark.parametrize("game", ["type", "hangman"])
def test_no_page_and_no_computer_is_sent_a_word_before_it_closes(server, game):
    plan = fruit_plan(game=game)
    opened = open_game(server, plan, "5A")
    host, sara, eva = Host(opened), Phone(opened.join_url, SARA), Phone(opened.join_url, "Tía")
    host.order("go_on")
    sent = [host.view, eva.view, Phone(opened.join_url).view, eva.http.get("").text]
    sara.answer("a" if game == "hangman" else plan.questions[0].word.text)
    read = guest_of(server).sync(groups=[pupil("Sara").group_id], pupils=[pupil("Sara").id])
    sent += [host.view, eva.view, read.model_dump(mode="json")]
    assert not any(
        f'"{each.word.text}"' in json.dumps(sent, ensure_ascii=False).replace("\\", "")
        for each in plan.questions
    )
    assert (sara.me["points"], sara.me["gained"]) == (0, 0)
    if game == "type":
        host.order("go_on")
        sync(Database())
        assert live_board().titles == [plan.questions[0].word.text]


def test_a_phone_cannot_be_the_host_or_another_pupil(server):
    with_no_password("Eva")
    opened, other = open_game(server, fruit_plan(), "5A"), open_game(server, fruit_plan())
    Phone(opened.join_url, SARA)
    Phone(opened.join_url).join("Eva Ortiz", pictures=None).raise_for_status()
    phone = Phone(opened.join_url)
    for path in ("host/events", "host/addresses"):
        assert phone.http.get(path).status_code == 403
    assert phone.post("host/order", action="go_on", step=0).status_code == 403
    assert phone.post("host", key=Host(other).key).status_code == 403
    assert phone.answer("mango").status_code == 401
    assert phone.join(SARA, pictures=None).status_code == 428
    assert "ya está jugando" in phone.join("Eva Ortiz").text
    assert "está en la lista" in phone.join("mateo nuñez").text
    for pictures in (None, cards()["Iván"]):
        assert phone.post("join", pupil=str(pupil("Iván").id), pictures=pictures).status_code == 404
    assert phone.post("answer", step=1, text="mango", seat=0).status_code == 422


def test_a_pupils_pictures_are_asked_and_move_them_to_another_phone(server):
    plan = fruit_plan(counts_speed=False)
    opened = open_game(server, plan, "5A")
    first, second = Phone(opened.join_url), Phone(opened.join_url)
    assert first.join(SARA, pictures=None).status_code == 428
    assert first.join(SARA).is_success
    Host(opened).order("go_on")
    first.answer(plan.questions[0].word.text)
    assert second.join(SARA).is_success
    assert (first.me, second.me["points"]) == (None, 1000)
    assert [first.join(SARA, pictures=[0, 0, 0]).status_code for _try in range(6)] == [403] * 5 + [
        429
    ]


def test_a_pupils_face_is_their_own_character(server):
    plan = fruit_plan()
    players = Players(Database())
    players.choose_avatar(players.find_or_add(SARA), Avatar("owl", hat="curls"))
    opened = open_game(server, plan, "5A")
    assert Phone(opened.join_url, SARA).me["face"] == "owl.orange.curls"
    assert Phone(opened.join_url, "Invitada").me["face"] == "llama"


def test_the_teacher_renames_removes_and_closes_the_door(server):
    plan = fruit_plan(counts_speed=False)
    opened = open_game(server, plan, "5A")
    host, sara, rude = Host(opened), Phone(opened.join_url, SARA), Phone(opened.join_url, "Caca")
    with rude.watching() as views:
        next(views)
        host.order("rename", seat=1, name="Invitado")
        assert next(views)["own"]["me"]["name"] == "Invitado"
    for _click in range(2):
        host.order("go_on", step=0)
    sara.answer(plan.questions[0].word.text)
    assert host.order("remove", seat=1)["game"]["phase"] == "revealed"
    host.order("close_door")
    assert "cerrada" in Phone(opened.join_url).join("Otra vez").text
    host.order("remove", seat=0)
    host.order("open_door")
    assert "te quitó" in rude.join("Otra vez").text
    assert "te quitó" in Phone(opened.join_url).join(SARA).text
    host.order("readmit", seat=0)
    assert sara.me["points"] == 1000


def with_no_password(name):
    found = pupil(name)
    with Database().transaction() as connection:
        set_asked(connection, [found], False)


def test_an_impostors_answers_do_not_reach_the_real_pupil(server):
    with_no_password("Eva")
    plan = fruit_plan()
    opened, (first, second, _third) = open_game(server, plan, "5A"), plan.questions
    host = Host(opened)
    with host.watching():
        impostor = Phone(opened.join_url, "Eva Ortiz")
        host.order("go_on")
        impostor.answer(first.word.text).raise_for_status()
        host.order("remove", seat=0)
        eva = Phone(opened.join_url, "Eva Ortiz")
        assert eva.me["points"] == 0
        host.order("go_on")
        eva.answer(second.word.text).raise_for_status()

    def arrived():  # Nobody ended the game: its last page just closed.
        sync(Database())
        return Assignments(Database()).all()

    eventually(arrived)
    cells = live_board().work[pupil("Eva")].cells
    assert [cell.outcome is Outcome.RIGHT for cell in cells] == [False, True]


@pytest.mark.parametrize("name", ["Eva Ortiz", "Tía"])
def test_the_teacher_lets_a_player_take_their_seat_to_another_browser(server, name):
    with_no_password("Eva")
    plan = fruit_plan(counts_speed=False)
    opened = open_game(server, plan, "5A")
    host, scanner, other = Host(opened), Phone(opened.join_url, name), Phone(opened.join_url)
    host.order("go_on")
    scanner.answer(plan.questions[0].word.text)
    host.order("close_door")
    assert "Cambiar de teléfono" in other.join(name).text
    host.order("free", seat=0)
    assert other.join(name).json()["own"]["me"]["points"] == 1000
    assert scanner.join(name).is_error


def test_games_of_one_theme_and_day_are_told_apart_and_listed_as_played(server):
    plan = fruit_plan(1)
    for opened in [open_game(server, plan, "5A") for _game in range(3)]:
        sara = Phone(opened.join_url, SARA)
        Host(opened).order("go_on")
        sara.answer(plan.questions[0].word.text)
    sync(Database())
    *later, first = (each.name for each in Assignments(Database()).all())
    assert later == [f"{first} 3", f"{first} 2"]


def test_a_page_names_its_scripts_by_their_content_and_no_other_copy_is_kept(server):
    http = Phone(open_game(server, fruit_plan()).join_url).http
    loaded = re.findall(r'"([^"]+\.(?:js|css))"', http.get("").text)
    assert {each.startswith(f"../../{versioned_folder()}/") for each in loaded} == {True}
    assert {http.get(each).status_code for each in loaded} == {200}
    assert http.get("../../static/shared/taps.js").headers["Cache-Control"] == "no-cache"
    assert http.get("../../static/shared/__init__.py").status_code == 404


def test_the_help_says_how_few_devices_a_hotspot_takes(server):
    page = Host(open_game(server, fruit_plan())).http.get("host").text
    assert "admite unos diez aparatos" in page


def test_a_wrong_name_can_be_given_back_only_before_the_start(server):
    opened = open_game(server, fruit_plan(), "5A")
    mistaken = Phone(opened.join_url, SARA)
    assert "me" not in mistaken.post("leave").json()["own"]
    assert mistaken.join("Eva Ortiz").is_success
    assert Phone(opened.join_url, SARA).me["name"] == "Sara"
    assert len(Host(opened).order("go_on")["own"]["players"]) == 2
    assert mistaken.post("leave").json()["own"]["me"]["name"] == "Eva"


def test_one_browsers_wrong_codes_lock_out_nobody_else(server):
    opened = open_game(server, fruit_plan())
    code = Host(opened).http.get("host/addresses").json()[0]["code"]
    guesser, neighbour = Phone(opened.join_url), Phone(opened.join_url)

    def enter(phone, typed):
        return phone.http.post(f"{server.url}/live", data={"code": typed}).status_code

    assert [enter(guesser, "AAAAAA") for _try in range(50)] == [404] * 10 + [429] * 40
    assert enter(neighbour, f" {code.lower()} ") == 303
    assert guest_of(server).token


def test_answers_reach_the_grid_and_the_pupils_review_at_another_computer(server, tmp_path):
    plan = fruit_plan()
    opened, (first, second, _third) = open_game(server, plan, "5A"), plan.questions
    host, sara, guest = Host(opened), Phone(opened.join_url, SARA), Phone(opened.join_url, "Tía")
    for text in (first.word.text, wrong_option(second)):
        host.order("go_on")
        for phone in (sara, sara, guest):
            phone.answer(text).raise_for_status()
        sync(Database())
    work = live_board().work
    assert work[pupil("Sara")].cells == [
        (Outcome.RIGHT, first.word.text),
        (Outcome.WRONG, wrong_option(second)),
    ]
    assert [each.state for each in work.values()].count(State.NOT_STARTED) == 3
    pictures = cards()["Sara"]
    with at(tmp_path / "otro") as database:
        server.take_as_pupil()
        SignIn(database).start(pupil("Sara"), pictures)
        sync(database, SignIn(database))
        due = (
            Game(database, pupil("Sara"), None)
            .review_schedule()
            .review_theme([theme_named("Frutas", built_in_themes())])
        )
        assert due.words == (second.word,)
        assert work_for(database, pupil("Sara")) == []


def test_two_processes_on_postgresql_serve_one_game_and_outlive_each_other(tmp_path):
    with running_postgres() as url:
        one, two = (Server(tmp_path / name, "--db", f"{url}/postgres").start() for name in "ab")
        with closing(one), closing(two):
            plan = fruit_plan(counts_speed=False)
            opened, right = open_game(one, plan, "5A"), plan.questions[0].word.text
            host, sara = Host(opened), Phone(opened.join_url, SARA)
            eva = Phone(opened.join_url.replace(one.url, two.url), "Eva Ortiz")
            with eva.watching() as views:
                next(views)
                host.order("go_on")
                assert right in next(views)["game"]["question"]["options"]
            sara.answer(right).raise_for_status()
            one.kill()
            view = eva.answer(right).json()
            assert view["own"]["me"]["points"] == 1000
            assert sum(each["number"] for each in view["game"]["votes"]) == 2
            join_as_teacher(Database(), two.url, one.token)
            sync(Database())
            assert sum(work.right for work in live_board().work.values()) == 2


def test_the_servers_clock_closes_a_question(server):
    opened = open_game(server, fruit_plan(1, seconds=5))
    phone = Phone(opened.join_url, "Ana")
    with phone.watching() as views:
        Host(opened).order("go_on")
        phases = (view["game"]["phase"] for view in views)
        assert next(phase for phase in phases if phase not in ("lobby", "asking")) == "revealed"
