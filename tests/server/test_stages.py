import zipfile
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from recreo.core.blobs import BLOBS
from recreo.core.database import Database
from recreo.maquinas.class_stages import shared_stages
from recreo.maquinas.machine import cost_of
from recreo.maquinas.play.machine_file import MAX_SUBMITTED_SIZE, solution_of
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.play.score import Score
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import ElementContainer, Kind
from recreo.maquinas.tables import CLASS_STAGES, SUBMISSIONS
from recreo.replication.pages import Page
from recreo.replication.stage_sharing import open_class_stage
from recreo.replication.syncing import sync
from tests.support.callers import (
    guest_of,
    pupil_of,
    ranked,
    ranking,
    solution_with,
    submission,
    teacher_of,
    verdict_on,
    verdicts,
)
from tests.support.server import own_stage, refused
from tests.support.stages import CLASSIC, FORMAT_2, FORMAT_2_FILE, valid_stage


@pytest.fixture
def teacher(server):
    return teacher_of(server)


def zipped(**files):
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(f"{name}.xml", content)
    return buffer.getvalue()


def test_a_stage_comes_back_whole_but_without_its_proven_solution(server):
    stage = own_stage()
    info = pupil_of(server, "Ana").upload(stage)
    server.take_as_pupil()
    assert shared_stages(Database()) == [info]
    assert (info.name, info.author, info.number) == ("Mi rampa", "Ana", 1)
    assert info.par == cost_of(solution_of(stage), stage)
    back = open_class_stage(Database(), info)
    assert back == replace(stage, solution=None, background=back.background, par=info.par)
    assert Image.open(BytesIO(guest_of(server).blob(info.thumbnail))).size == (400, 240)


@pytest.mark.parametrize("claimed", [None, b'{"pieces": []}', b"not a machine"])
def test_only_a_solution_that_wins_earns_the_mark(teacher, claimed):
    assert teacher.upload(own_stage(solution=claimed)).par is None


def test_a_classic_stage_with_no_name_or_id_is_taken(teacher):
    assert teacher.upload(zipped(level=CLASSIC)).name == "Escenario sin nombre"


@pytest.mark.parametrize(
    ("bundle", "cause"),
    [
        (b"", "no es un archivo .zip"),
        (zipped(a="<Stage"), "No se pudo abrir"),
        (zipped(a=" " * 50_000_000), "demasiado grande"),
        (
            BusinessDelegate().pack(valid_stage().with_elements(ElementContainer())),
            "Falta la pelota",
        ),
    ],
    ids=["empty", "broken", "bomb", "invalid"],
)
def test_uploads_pass_the_editors_validation(teacher, bundle, cause):
    with refused(422, cause):
        teacher.upload(bundle)
    assert teacher.rows() == {}


def test_a_changed_stage_has_its_own_ranking_and_a_renamed_one_keeps_it(server):
    ana, stage = pupil_of(server, "Ana"), own_stage()
    first = ana.upload(stage)
    win = ana.run(first, stage.solution)
    renamed = ana.upload(replace(stage, name="Otra"))
    assert (renamed.version, renamed.number, renamed.name) == (first.version, 1, "Otra")
    second = ana.upload(replace(stage, gravity=stage.gravity + 0.1))
    assert ranking(server, second) == []
    assert (second.id, second.number, shared_stages(Database())) == (first.id, 2, [second])
    assert [each.id for each in ranking(server, first)] == [win["id"]]


def test_only_the_author_or_the_teacher_changes_or_removes_a_stage(server, teacher):
    ana, leo, stage = pupil_of(server, "Ana"), pupil_of(server, "Leo"), own_stage()
    info = ana.upload(stage)
    with refused(403):
        leo.upload(replace(stage, name="Mía"))
    with refused(403):
        leo.remove(info)
    changed = teacher.upload(replace(stage, name="Corregida"))
    assert (changed.name, changed.author) == ("Corregida", "Ana")
    ana.remove(info)
    with refused(404):
        ana.remove(info)
    assert "no está en el servidor" in ana.run(info, stage.solution)["problem"]


def test_a_removed_stage_leaves_the_server_and_the_computers(server, teacher):
    info = teacher.upload(own_stage())
    server.take_as_pupil()
    open_class_stage(Database(), info)
    teacher.remove(info)
    sync(Database())
    assert shared_stages(Database()) == []
    assert teacher.rows()["blobs"] == []
    with Database().reading() as connection:
        assert connection.exec_driver_sql("SELECT digest FROM blobs").all() == []


def test_the_server_works_out_each_figure_and_ranks_each_players_best(server, teacher):
    stage = own_stage().with_properties(Kind.MASS, number=1, price=7, minradius=5, maxradius=20)
    info = teacher.upload(stage)
    ana, leo, eva = (pupil_of(server, name) for name in ("Ana", "Leo", "Eva"))
    slow = ana.run(info, stage.solution, 250)
    ana.run(info, stage.solution, 200)
    leo.run(info, solution_with(stage, {"kind": "mass", "at": [20, 20], "radius": 6}), 1)
    eva.run(info, stage.solution, None)
    machine = solution_of(stage)
    seconds, cost = run_to_end(stage, machine).time, cost_of(machine, stage)
    assert (slow["cost"], slow["run_seconds"]) == (cost, seconds)
    assert [(win.player, win.score) for win in ranking(server, info)] == [
        ("Leo", Score.of(stage, 1, seconds, cost + 7).total),
        ("Ana", Score.of(stage, 200, seconds, cost).total),
    ]
    assert ranked(server, info, "cost") == ["Ana", "Eva", "Leo"]
    assert ranked(server, info, "time") == ["Ana", "Leo", "Eva"]


def test_illegal_and_losing_machines_are_not_ranked(server, teacher):
    stage = own_stage(maxtime=100)
    info, ana = teacher.upload(stage), pupil_of(server, "Ana")
    for machine, build_seconds, cause in (
        (b'{"pieces": []}', 60, "no gana"),
        (solution_with(stage, {"kind": "rocket", "at": [20, 20]}), 60, "Cohete"),
        (stage.solution, 101, "límite"),
        (stage.solution + b" " * MAX_SUBMITTED_SIZE, 60, "demasiado grande"),
    ):
        assert cause in ana.run(info, machine, build_seconds)["problem"]
    assert ana.send(SUBMISSIONS, submission(ana.record["id"], info, b'{"format": 2}'))
    assert ranking(server, info, "cost") == []


@pytest.mark.parametrize(
    "claim", [{"score": 9999}, {"player": "Leo"}, {"build_seconds": -1}, {"build_seconds": "NaN"}]
)
def test_a_submission_cannot_claim_a_score_or_a_name(server, teacher, claim):
    stage, ana = own_stage(), pupil_of(server, "Ana")
    row = submission(ana.record["id"], teacher.upload(stage), stage.solution) | claim
    page = Page(table=SUBMISSIONS.name, columns=list(row), rows=[list(row.values())])
    assert len(ana.sync(page).refused) == 1
    assert teacher.rows()[SUBMISSIONS.name] == []


def test_machines_are_shown_only_to_those_who_have_won(server, teacher):
    def machines_for(pupil):
        rows = guest_of(server).rows(pupils=[pupil.record["id"]])[SUBMISSIONS.name]
        return {row["id"]: row["machine"] for row in rows}

    stage = own_stage()
    info, ana, leo = teacher.upload(stage), pupil_of(server, "Ana"), pupil_of(server, "Leo")
    id = ana.run(info, stage.solution)["id"]
    leo.run(info, b'{"pieces": []}')
    assert machines_for(leo) == {}
    # Nor does borrowing her win's id count as winning.
    leo.send(SUBMISSIONS, submission(leo.record["id"], info, stage.solution) | {"id": id})
    assert machines_for(leo) == {}
    leo.run(info, stage.solution)
    assert machines_for(leo)[id] == stage.solution


def test_a_machine_waits_for_a_stage_that_a_teachers_computer_sends_again(server, teacher):
    stage = own_stage()
    info = teacher.upload(stage)
    held = teacher.rows()
    server.empty()
    id = pupil_of(server, "Ana").submit(info, stage.solution)
    teacher.send(BLOBS, *held[BLOBS.name])
    assert verdicts(server) == {}
    teacher.send(CLASS_STAGES, *held[CLASS_STAGES.name])
    assert verdict_on(server, id)["problem"] == ""


def test_the_same_version_keeps_its_proof_when_uploaded_without_the_solution(teacher):
    stage = own_stage()
    teacher.upload(stage)
    assert teacher.upload(replace(stage, solution=None)).par == 50
    assert teacher.upload(replace(stage, solution=None, gravity=9)).par is None


def test_a_format_2_stage_is_proven_drawn_and_judged_by_its_own_rules(server, teacher):
    stage = BusinessDelegate().open_stage(FORMAT_2_FILE)
    info, pupil = teacher.upload(stage), pupil_of(server, "Ana")
    assert info.par == 50
    assert BusinessDelegate().unpack(pupil.blob(info.digest), "").elements == stage.elements
    red, _green, blue = Image.open(BytesIO(pupil.blob(info.thumbnail))).getpixel((40, 180))
    assert red > blue + 50  # It is ground, and not sky.
    in_zone = {"kind": "bar", "from": [300, 350], "to": [400, 350]}
    assert "zona rayada" in pupil.run(info, solution_with(stage, in_zone))["problem"]
    assert pupil.run(info, stage.solution)["cost"] == 50


def test_a_stage_whose_terrain_crosses_itself_is_refused_with_its_line(teacher):
    crossed = FORMAT_2.replace('posx="240" posy="400"', 'posx="-50" posy="400"')
    with refused(422, r"Terreno 1 \(línea 24\)"):
        teacher.upload(zipped(level=crossed))
