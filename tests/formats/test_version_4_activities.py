"""What Recreo 0.2.0 stores for work at home, projects, challenges, expeditions and saved games.

Never change these samples in v4/.
"""

import json
import shutil

import pytest

from recreo.ahorcado.saved_game import rounds_in
from recreo.assignments.home.receiving import receive_codes
from recreo.combate.expedition.record import past_expeditions
from recreo.combate.expedition.session import Expedition
from recreo.core.database import Database
from recreo.maquinas.challenges.challenge import all_challenges
from recreo.maquinas.group_costs import histogram_for
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.play.shelf import shelf_of
from recreo.maquinas.serialization import BusinessDelegate
from recreo.replication.merging import merge_files
from tests.support.samples import FORMATS
from tests.support.school import board, pupil, rights

SAMPLES = FORMATS / "v4"
BUS_VERSION = "9568dda7456ad3fe6ea6e652662ec256"


def restore(backup):
    merge_files(database := Database(), [SAMPLES / backup])
    return database


@pytest.fixture
def project():
    return BusinessDelegate().open_stage(SAMPLES / "project/stage.xml")


def test_a_sitting_from_home_keeps_its_mark_and_the_stored_key_opens_more_codes():
    database = restore("home/backup.recreo")
    assert (rights()["Mateo"], board().work[pupil("Mateo")].is_from_home) == (1, True)
    receipt = receive_codes(database, (SAMPLES / "home/chat.txt").read_text(encoding="utf-8"))
    assert (len(receipt.received), receipt.refused) == (2, [])
    assert rights()["Sara"] == 3
    cells = board("Práctica").work[pupil("Sara")].cells
    assert [cell.text for cell in cells] == ["✗✗✓", "✗✓", "✓", "✗"]


def test_a_stage_of_format_3_keeps_its_identity_and_its_solution_wins(project):
    assert BusinessDelegate().identify(project).version == BUS_VERSION
    result = run_to_end(project, solution_of(project))
    assert (result.won, result.time) == (True, pytest.approx(10.575, abs=0.01))


def test_a_project_keeps_its_win_and_each_of_its_designs(project):
    progress = Progress(restore("project/backup.recreo"), pupil("Ana"), project)
    assert progress.best() == (2, 0, 1677, 0.62)
    assert (progress.design, progress.resume().builder.machine) == (2, solution_of(project)[:3])
    assert progress.switch_design(1) == solution_of(project)


def test_a_pupils_own_stage_says_where_it_was_saved(home):
    restore("project/backup.recreo")
    shutil.copytree(SAMPLES / "project/stages", home / "stages")
    (kept,) = shelf_of(pupil("Ana"))
    assert BusinessDelegate().identify(kept.stage).version == BUS_VERSION
    assert kept.saved_at.as_posix() == "/aula/mi proyecto.xml"


def test_a_challenge_keeps_its_stage_and_the_stage_its_histogram():
    (challenge,) = all_challenges(database := restore("backup.recreo"))
    assert (challenge.name, challenge.minutes, challenge.is_closed) == ("El lago helado", 10, True)
    histogram = histogram_for(database, pupil("Sara"), challenge.open_stage(database))
    assert histogram.as_text() == "50 25 2 0 1 0 0 0 0 0"


def test_an_expedition_keeps_its_score_and_replays_to_the_same_fights():
    (past,) = past_expeditions(database := restore("backup.recreo"), pupil("Sara"))
    assert (past.is_won, past.score) == (True, 500)
    fights = Expedition.open(database, pupil("Sara"), past.id).trail.fights
    foes = ["twins", "witch", "turtle", "cactus", "jaguar", "jaguar"]
    assert [fight.foe.id for fight in fights] == [mark.foe for mark in past.marks] == foes


def test_an_unfinished_game_of_format_3_goes_on_where_it_was():
    (round_,) = rounds_in(json.loads((SAMPLES / "saved-game.json").read_bytes()))
    guessed, dictated = round_.puzzles
    assert (guessed.pattern, guessed.wrong) == (["l", None, None, None, None], ["x"])
    assert (guessed.starts_with_clue, dictated.wrong) == (True, ["pina"])


def test_the_locked_answers_of_a_finished_test_open_with_the_teachers_backup():
    merge_files(Database(), [SAMPLES / "locked/backup.recreo", SAMPLES / "locked/results.recreo"])
    cells = board().work[pupil("Sara")].cells
    assert [cell.text for cell in cells] == ["limón", "piña", "manzana", ""]
