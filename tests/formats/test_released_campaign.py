"""The first release's stages. Never change v1-campaign/."""

import pytest

from recreo.core.database import Database
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.report import build_report
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from tests.support.stages import RELEASED_STAGES, campaign_path

# The first release gave these times. Stored machines must go on ending as they did.
WINNING_SECONDS = {
    "1-la-primera-rampa": 4.979,
    "2-de-isla-en-isla": 3.958,
    "3-clavos-en-el-aire": 3.546,
    "4-salto-de-esqui": 3.317,
    "1-el-puntal": 5.917,
    "2-el-triangulo": 5.55,
    "3-el-puente-del-tren": 4.504,
    "4-el-balcon": 4.896,
    "1-la-rampa-colgante": 4.104,
    "2-la-grua-del-puerto": 5.325,
    "3-hora-de-la-siesta": 6.487,
    "4-el-gran-puente-colgante": 5.783,
    "1-toc-toc": 2.492,
    "2-el-contrapeso": 6.425,
    "3-la-catapulta": 2.413,
    "4-el-ariete": 3.942,
    "1-rueda-que-rueda": 9.671,
    "2-el-carrito": 4.333,
    "3-los-rodillos": 4.846,
    "1-tres-dos-uno": 1.617,
    "2-puente-volador": 4.308,
    "3-un-gran-salto": 4.825,
    "1-el-correo-cohete": 4.146,
    "2-correo-expres": 3.783,
    "3-la-gran-maquina": 7.233,
}

each_stage = pytest.mark.parametrize("path", RELEASED_STAGES, ids=lambda path: path.stem)


@each_stage
def test_a_solution_wins_in_its_usual_time(path):
    stage = BusinessDelegate().open_stage(path)
    result = run_to_end(stage, solution_of(stage))
    assert result.won
    assert result.time == pytest.approx(WINNING_SECONDS[path.stem], abs=0.01)


@pytest.mark.parametrize(("copies", "stars"), [(1, 3), (2, 1)])
def test_todays_stages_keep_the_stars_and_the_machines_of_the_released_ones(copies, stars):
    database = Database()
    ana = Players(database).find_or_add("Ana")
    for path in RELEASED_STAGES:
        old, new = map(BusinessDelegate().open_stage, (path, campaign_path(path.stem[2:])))
        attempt = Attempt(old, solution_of(old) * copies)
        Progress(database, ana, old).save(attempt)
        Progress(database, ana, old).record_win(attempt, 5)
        assert Progress(database, ana, new).best().stars == stars, path.stem
        assert Progress(database, ana, new).resume().builder.machine == attempt.builder.machine
    assert build_report(database, [ana]).stars[ana] == stars * len(RELEASED_STAGES)


def test_a_stage_won_before_and_after_its_revision_counts_once_at_its_best():
    database = Database()
    ana = Players(database).find_or_add("Ana")
    old, new = map(
        BusinessDelegate().open_stage, (RELEASED_STAGES[0], campaign_path("la-primera-rampa"))
    )
    for stage, copies in ((old, 2), (new, 1)):
        Progress(database, ana, stage).record_win(Attempt(stage, solution_of(stage) * copies), 5)
    assert Progress(database, ana, new).best().stars == 3
    assert build_report(database, [ana]).stars[ana] == 3
