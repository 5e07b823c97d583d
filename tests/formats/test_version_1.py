"""What the first release stored. Never change v1/: a new version gets a folder of its own."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from recreo.ahorcado.game import Game
from recreo.combate.character import Character
from recreo.combate.fight import FightRun
from recreo.combate.history import FightHistory
from recreo.combate.roster import Roster
from recreo.combate.roster_file import import_roster, read_roster_file
from recreo.core import backups
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.settings import Settings, load_settings, save_settings
from recreo.importing.column_choice import Choices
from recreo.importing.extraction import extract
from recreo.importing.reading import read_list
from recreo.maquinas.class_stages import open_bundle, shared_stages
from recreo.maquinas.contest import Order, read_ranking
from recreo.maquinas.geometry import Point
from recreo.maquinas.machine import Kind
from recreo.maquinas.piece import Piece
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.machine_file import read_machine, solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.presentation.editor.autosave import Autosave
from recreo.maquinas.presentation.editor.recent_files import add_recent_file, recent_files
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils import pin
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.players import Players, read_pupils
from recreo.pupils.roles import Role
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.replication.link import link_of
from recreo.replication.merging import merge_files
from recreo.replication.status import status_of
from recreo.replication.syncing import sync
from recreo.teacher.reports import build_report
from tests.support.command import eventually
from tests.support.samples import point_at
from tests.support.school import at
from tests.support.server import Server
from tests.support.themes import words_of

SAMPLES = Path(__file__).parent / "v1"
RIVERS = [("Cauca", "Pasa por Cali"), ("Paraná", "Llega al Río de la Plata")]
WAITING = 5  # These are two words, a win, a fight, and the machine in the outbox.
NUSTA = Character(3, "Ñusta", 3, 2, "Del lago")


@pytest.fixture
def stored(home, monkeypatch):
    monkeypatch.chdir(SAMPLES)
    return shutil.copytree(SAMPLES / "data", home)


def pairs(words):
    return [(word.text, word.hint) for word in words]


def assert_progress_is_whole(database):
    assert build_report(database, Players(database).all())[0].rows == [
        ("Íñigo Peña", "5A", 2, 1, 0, 0),
        ("Ana", "5B", 0, 0, 1, 3),
    ]
    assert pairs(theme_named("Ríos", Library(database).all()).words) == RIVERS
    stage = BusinessDelegate().open_stage(campaign_stages()[0])
    attempt = Progress(database, Players(database).find_or_add("Ana"), stage).resume()
    assert run_to_end(stage, attempt.builder.machine).won
    (fight,) = FightHistory(database).all()
    fight_run = FightRun(fight.setup)
    fight_run.replay()
    assert (fight.setup.fighters[1], fight.result) == (NUSTA, fight_run.result())


def test_the_databases(stored):
    assert_progress_is_whole(Database())
    game = Game(Database(), Players(Database()).find_or_add("Ana"), Random())
    assert game.unfinished()[0].puzzles[0].pattern == [None, "a", None, None, "a"]
    assert Roster().get(3) == NUSTA


def test_a_backup(stored):
    (stored / "recreo.db").write_bytes(b"")
    backups.recover(stored / "recreo.db")
    assert_progress_is_whole(Database())


def test_a_progress_file():
    merge_files(Database(), [SAMPLES / "progress.recreo"])
    assert_progress_is_whole(Database())


def test_preferences_and_the_editors_leftovers(stored):
    assert load_settings() == Settings(language="en", dark=True, text_size=150, animations=False)
    pin.require_pin("1234")
    assert recent_files() == [Path("stage.xml")]
    (left,) = Autosave.abandoned()
    left.release()
    assert BusinessDelegate().open_stage(left.stage_file).name == "Sin guardar"
    assert left.origin == (Path("stage.xml"), BusinessDelegate().digest("stage.xml"))


@pytest.mark.parametrize("name", ["stage.xml", "stage.zip"])
def test_a_stage_keeps_its_identity_and_its_solution_wins(name):
    stage = BusinessDelegate().open_stage(SAMPLES / name)
    assert (stage.name, stage.image) == ("El tobogán", (SAMPLES / "cielo.png").read_bytes())
    assert BusinessDelegate().identify(stage).version == "6baca2c632121eea33948b2f104c6a7c"
    assert run_to_end(stage, solution_of(stage)).won


def test_a_machine():
    machine = read_machine(SAMPLES / "machine.json")
    assert {piece.kind for piece in machine} == set(Kind)
    assert machine[5] == Piece(Kind.WHEEL, Point(300, 400), radius=30, angle=45, clockwise=False)


@pytest.mark.parametrize("name", ["words.csv", "words.xlsx", "words.kvtml"])
def test_an_exported_list(name):
    (theme,) = extract(read_list(SAMPLES / name), Choices()).themes.values()
    assert (theme.name, pairs(words_of(theme))) == ("Ríos", RIVERS)


def test_exported_characters():
    import_roster(Roster(), read_roster_file(SAMPLES / "characters.csv"))
    assert Roster().get(3) == NUSTA


def test_a_class_and_its_server(stored):
    with Server(stored) as server:
        point_at(stored, server.url)
        (stage,) = shared_stages(database := Database())
        assert open_bundle(database, stage.digest, stage.name, stage.par).name == "El tobogán"
        assert status_of(database) == (Role.PUPIL, WAITING, None, True)
        assert link_of(database).code == server.code == "JF4VU3"

        def ranked():
            sync(database)
            with database.reading() as connection:
                owners = owners_by_id(read_pupils(connection))
                wins = read_ranking(connection, owners, stage.id, stage.version, Order.SCORE)
            return [win.player for win in wins]

        eventually(lambda: len(ranked()) > 1)
        assert ranked() == ["Ana (5B)", "Íñigo Peña (5A)"]
        assert status_of(database).waiting == 0
        with at(stored.with_name("otro")) as another:
            server.take_as_pupil()
            assert pairs(theme_named("Ríos", Library(another).playable()).words) == RIVERS


def test_the_classs_list_is_played_with_the_server_off(stored):
    (stored / "recreo.db").unlink()  # It has the teacher's own list of that name.
    shutil.rmtree(stored / "backups")
    assert pairs(theme_named("Ríos", Library(Database()).playable()).words) == RIVERS


def test_a_newer_versions_files_are_left_untouched(stored):
    paths = [path for path in stored.rglob("*.json") if path.name != "stage.solution.json"]
    newer = {path: json.dumps({**json.loads(path.read_bytes()), "format": 2}) for path in paths}
    for path, text in newer.items():
        path.write_text(text)
    Database()
    for use in (lambda: save_settings(Settings()), lambda: pin.set_pin("4321")):
        with pytest.raises(RecreoError, match="más nueva"):
            use()
    add_recent_file(Path("stage.zip"))
    assert list(Autosave.abandoned()) == []
    assert {path: path.read_text() for path in paths} == newer
