"""What the first release stored. Never change v1/: a new version gets a folder of its own."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from recreo.ahorcado.game import Game
from recreo.ahorcado.sharing import received_themes
from recreo.classroom.class_cache import ClassCache
from recreo.classroom.delivery import send_waiting
from recreo.replication.link import Link
from recreo.classroom.signing_in import sign_in
from recreo.combate.character import Character
from recreo.combate.fight import FightRun
from recreo.combate.history import FightHistory
from recreo.combate.roster import Roster
from recreo.combate.roster_file import import_roster
from recreo.core import backups
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.settings import Settings, load_settings, save_settings
from recreo.importing.column_choice import Choices
from recreo.importing.extraction import extract
from recreo.importing.reading import read_list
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
from recreo.maquinas.sharing import class_stage
from recreo.pupils import pin
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.replication.merging import merge_progress
from recreo.teacher.reports import build_report
from tests.support.server import Server, local_pupil

SAMPLES = Path(__file__).parent / "v1"
RIVERS = [("Cauca", "Pasa por Cali"), ("Paraná", "Llega al Río de la Plata")]
NUSTA = Character(3, "Ñusta", 3, 2, "Del lago")


@pytest.fixture
def stored(home, monkeypatch):
    monkeypatch.chdir(SAMPLES)
    return shutil.copytree(SAMPLES / "data", home)


def pairs(words):
    return [(word.text, word.hint) for word in words]


def assert_progress_is_whole(database):
    assert build_report(database, Players(database).all())[0].rows == [
        ("Íñigo Peña", "5A", 2, 1, 50, 0, 0, 0, 0),
        ("Ana", "5B", 0, 0, None, 1, 3, 0, 0),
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
    merge_progress(Database(), [SAMPLES / "progress.recreo"])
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
    (theme,) = extract(read_list(SAMPLES / name).listings, Choices()).themes.values()
    assert (theme.name, pairs(theme.words.values())) == ("Ríos", RIVERS)


def test_exported_characters():
    import_roster(Roster(), SAMPLES / "characters.csv")
    assert Roster().get(3) == NUSTA


def test_a_class_and_its_server(stored):
    link = Link.required()
    (info,) = ClassCache(link).stages()
    assert class_stage(link, info).name == "El tobogán"
    assert pairs(received_themes()[0].words) == RIVERS
    with Server(stored) as server:
        link.url = server.url
        assert server.code == "JF4VU3"
        assert send_waiting(link) == []
        ranking = sign_in(link, local_pupil("Ana")).ranking(info.id, info.version, "score")
        assert [win.player for win in ranking] == ["Ana (5B)", "Íñigo Peña (5A)"]
        assert [listed.name for listed in link.reader().lists()] == ["Ríos"]


def test_a_newer_versions_files_are_left_untouched(stored):
    paths = [path for path in stored.rglob("*.json") if path.name != "stage.solution.json"]
    newer = {path: json.dumps({**json.loads(path.read_bytes()), "format": 2}) for path in paths}
    link = Link.required()
    for path, text in newer.items():
        path.write_text(text)
    for use in (
        lambda: save_settings(Settings()),
        lambda: pin.set_pin("4321"),
        Link.current,
        Link.leave,
        lambda: send_waiting(link),
        ClassCache(link).stages,
    ):
        with pytest.raises(RecreoError, match="más nueva"):
            use()
    add_recent_file(Path("stage.zip"))
    assert (list(Autosave.abandoned()), received_themes()) == ([], [])
    assert {path: path.read_text() for path in paths} == newer
