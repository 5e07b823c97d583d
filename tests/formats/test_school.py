"""A school's data from the first release, beside the figures that that release read from it."""

import json
import shutil
from pathlib import Path

import pytest

from recreo.ahorcado.presentation.activity import AhorcadoActivity
from recreo.combate.presentation.classic_activity import ClassicActivity
from recreo.core.database import Database
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.presentation.game.activity import MaquinasActivity
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.replication.merging import merge_files
from recreo.teacher.reports import build_report
from recreo.ui.stars import Stars
from tests.support.stages import RELEASED_STAGES, campaign_path

SCHOOL = Path(__file__).parent / "v1-school"
EXPECTED = json.loads((SCHOOL / "expected.json").read_text("utf-8"))


@pytest.fixture
def computer(home):
    shutil.copytree(SCHOOL / "computer", home)
    return Database()


@pytest.fixture(params=["data folder", "progress file"])
def database(request):
    if request.param == "data folder":
        return request.getfixturevalue("computer")
    merge_files(Database(), [SCHOOL / "computer.recreo"])
    return Database()


def test_the_report_has_every_result(database):
    pupils, _dates, *sheets, fights = build_report(database, Players(database).all())
    # The first release gave no star for the two stages from outside the campaign.
    assert [list(row[:6]) for row in pupils.rows] == [
        [*row[:4], row[5], row[6] + won]
        for row, won in zip(EXPECTED["report"]["pupils"], (2, 2, 2, 1, 1), strict=True)
    ]
    for sheet, name in zip(sheets, ("by_theme", "hardest", "machines"), strict=True):
        in_order = sorted if name == "machines" else list  # The campaign has been rearranged.
        assert in_order(map(list, sheet.rows)) == in_order(EXPECTED["report"][name])
    ((name, made, right, _share),) = fights.rows
    assert [right, made] == EXPECTED["predictions"][name]


def test_every_star_is_in_place(database):
    stages = [
        BusinessDelegate().open_stage(campaign_path(each.stem[2:])) for each in RELEASED_STAGES
    ]
    stars = {
        pupil.caption: [Progress(database, pupil, stage).best().stars for stage in stages]
        for pupil in Players(database).all()
    }
    assert stars == EXPECTED["stars"]


@pytest.mark.parametrize("source", ["data folder", "progress file"])
def test_the_teachers_edits_outlast_an_earlier_file(home, source):
    if source == "data folder":  # With the class that it joined, it would become a pupil's.
        shutil.copytree(SCHOOL / "computer", home, ignore=shutil.ignore_patterns("classes"))
    else:
        merge_files(Database(), [SCHOOL / "computer.recreo"])
    merge_files(database := Database(), [SCHOOL / "other-computer.recreo"], as_teacher=True)
    themes = Library(database).all()
    assert [word.text for word in theme_named("Ríos de América", themes).words] == [
        "Cauca",
        "Paraná",
    ]
    assert theme_named("Colores", themes).hidden
    assert "Iván Zapata" not in [pupil.name for pupil in Players(database).all()]


def test_a_pupil_whom_that_release_deleted_comes_back_with_their_results(database):
    (ivan,) = (pupil for pupil in Players(database).with_removed() if pupil.is_removed)
    Players(database).restore([ivan])
    pupils = build_report(database, Players(database).all())[0]
    assert ("Iván Zapata", "5B", 2, 1, 1, 3, 0, 0) in pupils.rows


def test_ahorcado_goes_on_with_an_unfinished_game(computer, open_window):
    user = open_window(AhorcadoActivity)
    with user.answering("Seguir jugando"):
        user.enter_as("Luis")
    assert "Frutas · Palabra 1 de 2" in user.text


def test_maquinas_shows_the_stars(computer, open_window):
    user = open_window(MaquinasActivity)
    user.enter_as("Eva")
    shown = [each.accessibleName() for each in user.visible(Stars)]
    assert len(shown) == len(campaign_stages()) + 12
    assert [name[0] for name in shown if name[0] != "0"] == ["3"] * len(RELEASED_STAGES)


def test_combate_lists_the_fights(computer, open_window):
    user = open_window(ClassicActivity)
    user.wait_until(lambda: user.buttons("Falcorn"))
    user.tab("Historial")
    assert len(user.rows("Combates")) == 4
