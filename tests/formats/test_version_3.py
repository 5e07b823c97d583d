"""Progress format 3, revision 0008 of recreo.db and format 2 of a saved game. Never change v3/."""

import shutil
from pathlib import Path
from random import Random

import pytest

from recreo.ahorcado.choices import Artwork
from recreo.ahorcado.game import Game
from recreo.assignments.cells import Outcome
from recreo.combate.duel.match import Match
from recreo.combate.duel.results import past_duels
from recreo.combate.lessons.record import answers_of
from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.questions.vocabulary import Word, theme_named
from recreo.replication.merging import merge_files
from tests.support.live import live_board
from tests.support.school import at, pupil, rights, sitting
from tests.support.server import Server

SAMPLES = Path(__file__).parent / "v3"


@pytest.fixture(params=["database", "progress file"])
def database(request, home):
    if request.param == "database":
        shutil.copytree(SAMPLES, home)
    else:
        merge_files(Database(), [SAMPLES / "progress.recreo"])
    return Database()


def anas_game(database):
    return Game(database, Players(database).find_or_add("Ana"), Random(1))


def test_the_avatar_and_the_options_are_in_place(database):
    game = anas_game(database)
    assert Players(database).avatars([game.player]) == {game.player: "axolotl"}
    assert game.last_choices(game.themes).artwork is Artwork.BALLOONS


def test_a_dictated_word_and_an_abandoned_one_are_in_place(database):
    game = anas_game(database)
    fruit = theme_named("Frutas", game.themes)
    assert game.album().sticker_of(fruit, Word("limón")).was_dictated
    assert game.review_schedule().state_of(fruit, Word("pera")).was_missed


def test_the_current_pupil_and_her_dictation_go_on(home):
    shutil.copytree(SAMPLES, home)
    assert Players(Database()).current().name == "Ana"
    assert anas_game(Database()).unfinished()[-1].next_puzzle.wrong == ["uba"]


def test_her_duel_replays_and_her_answer_is_in_place(database):
    ana = anas_game(database).player
    (past,) = past_duels(database, ana)
    assert (past.rivals_name, Match.of_past(past, ana).winner) == ("Tembleque", 0)
    assert [each.question for each in answers_of(database, ana.ids)] == ["one-die"]


def test_the_test_has_its_answers_its_ruling_and_its_second_try(database):
    assert rights()["Sara"] == 3
    assert len(sitting("Sara").places_left()) == 4


def test_a_servers_work_and_live_answers_reach_a_new_computer(tmp_path):
    (tmp_path / "servidor").mkdir()
    shutil.copy(Path(__file__).parent / "v3/classroom-server.db", tmp_path / "servidor")
    with at(tmp_path / "nuevo"), Server(tmp_path / "servidor", "--new-token") as server:
        server.take_as_teacher()
        assert rights() == {"Sara": 2, "Mateo": None, "Luis": None, "Eva": None}
        assert live_board().work[pupil("Eva")].cells == [(Outcome.RIGHT, "mango")]
