import zipfile
from dataclasses import replace
from io import BytesIO
from uuid import uuid4

import httpx
import pytest
from PIL import Image

from recreo.replication.wire import Submission
from recreo.maquinas.machine import cost_of
from recreo.maquinas.play.machine_file import decode_machine, solution_of
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.play.score import Score
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import ElementContainer, Kind
from recreo.maquinas.sharing import upload_stage
from tests.support.server import own_stage, refused, solution
from tests.support.stages import CLASSIC, FORMAT_2, FORMAT_2_FILE, valid_stage


def zipped(**files):
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(f"{name}.xml", content)
    return buffer.getvalue()


def test_a_stage_comes_back_whole_but_without_its_proven_solution(server):
    stage = own_stage()
    info = upload_stage(server.pupil("Ana"), stage)
    reader = server.pupil(None)
    assert reader.stages() == [info]
    assert (info.name, info.author, info.number) == ("Mi rampa", "Ana", 1)
    assert info.par == cost_of(solution_of(stage), stage)
    back = BusinessDelegate().unpack(reader.bundle(info.id, info.version), "")
    assert back == replace(stage, solution=None, background=back.background)
    assert Image.open(BytesIO(reader.thumbnail(info.id, info.version))).size == (400, 240)


@pytest.mark.parametrize("claimed", [None, b'{"pieces": []}', b"not a machine"])
def test_only_a_solution_that_wins_earns_the_mark(server, claimed):
    assert upload_stage(server.teacher, own_stage(solution=claimed)).par is None


def test_a_classic_stage_with_no_name_or_id_is_taken(server):
    assert server.teacher.upload(zipped(level=CLASSIC)).name == "Escenario sin nombre"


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
def test_uploads_pass_the_editors_validation(server, bundle, cause):
    with refused(422, cause):
        server.teacher.upload(bundle)
    assert server.teacher.stages() == []


def test_a_changed_stage_has_its_own_ranking_and_a_renamed_one_keeps_it(server):
    ana, stage = server.pupil("Ana"), own_stage()
    first = upload_stage(ana, stage)
    win = ana.submit(first.id, first.version, solution(stage))
    renamed = upload_stage(ana, replace(stage, name="Otra"))
    assert (renamed.version, renamed.number, renamed.name) == (first.version, 1, "Otra")
    second = upload_stage(ana, replace(stage, gravity=stage.gravity + 0.1))
    assert (second.id, second.number, ana.stages()) == (first.id, 2, [second])
    assert ana.ranking(second.id, second.version) == []
    assert ana.ranking(first.id, first.version) == [win]


def test_only_the_author_or_the_teacher_changes_or_removes_a_stage(server):
    ana, leo, stage = server.pupil("Ana"), server.pupil("Leo"), own_stage()
    info = upload_stage(ana, stage)
    with refused(403):
        upload_stage(leo, replace(stage, name="Mía"))
    with refused(403):
        leo.remove_stage(info.id)
    changed = upload_stage(server.teacher, replace(stage, name="Corregida"))
    assert (changed.name, changed.author) == ("Corregida", "Ana")
    ana.remove_stage(info.id)
    with refused(404):
        ana.ranking(info.id, info.version)


def test_the_server_works_out_each_figure_and_ranks_each_players_best(server):
    stage = own_stage().with_properties(Kind.MASS, number=1, price=7, minradius=5, maxradius=20)
    info = upload_stage(server.teacher, stage)
    key = (info.id, info.version)
    ana, leo, eva = map(server.pupil, ("Ana", "Leo", "Eva"))
    ballast = [{"kind": "mass", "at": [20, 20], "radius": 6}]
    slow = ana.submit(*key, solution(stage, 250))
    ana.submit(*key, solution(stage, 200))
    leo.submit(*key, solution(stage, 1, ballast))
    eva.submit(*key, solution(stage, None))
    machine = solution_of(stage)
    seconds, cost = run_to_end(stage, machine).time, cost_of(machine, stage)
    assert (slow.cost, slow.run_seconds) == (cost, seconds)
    assert [(win.player, win.score) for win in ana.ranking(*key)] == [
        ("Leo", Score.of(stage, 1, seconds, cost + 7).total),
        ("Ana", Score.of(stage, 200, seconds, cost).total),
    ]
    assert [win.player for win in ana.ranking(*key, "cost")] == ["Ana", "Eva", "Leo"]
    assert [win.player for win in ana.ranking(*key, "time")] == ["Ana", "Leo", "Eva"]


def test_illegal_and_losing_machines_are_not_ranked(server):
    stage = own_stage(maxtime=100)
    info, ana = upload_stage(server.teacher, stage), server.pupil("Ana")
    for submission, cause in (
        (Submission(id=uuid4(), machine={"pieces": []}), "no gana"),
        (Submission(id=uuid4(), machine={"format": 2}), "más nueva"),
        (solution(stage, extra=[{"kind": "rocket", "at": [20, 20]}]), "Cohete"),
        (solution(stage, 101), "límite"),
    ):
        with refused(422, cause):
            ana.submit(info.id, info.version, submission)
    assert ana.ranking(info.id, info.version, "cost") == []


@pytest.mark.parametrize(
    "claim", ['"score": 9999', '"player": "Leo"', '"build_seconds": -1', '"build_seconds": NaN']
)
def test_a_submission_cannot_claim_a_score_or_a_name(server, claim):
    stage = own_stage()
    info = upload_stage(server.teacher, stage)
    response = httpx.post(
        f"{server.url}/api/v1/stages/{info.id}/{info.version}/submissions",
        content=f'{{"id": "{uuid4()}", "machine": {stage.solution.decode()}, {claim}}}',
        headers={
            "Authorization": f"Bearer {server.token_of('Ana')}",
            "Content-Type": "application/json",
        },
        trust_env=False,
    )
    assert response.status_code == 422
    assert claim.split('"')[1] in response.json()["detail"]


def test_machines_are_shown_only_to_those_who_have_won(server):
    stage = own_stage()
    info = upload_stage(server.teacher, stage)
    ana, leo = server.pupil("Ana"), server.pupil("Leo")
    submission = solution(stage)
    win = ana.submit(info.id, info.version, submission)
    with refused(403, "Gana"):
        leo.machine(win.id)
    with refused(409):  # nor does borrowing her win's id count as winning
        leo.submit(info.id, info.version, submission)
    leo.submit(info.id, info.version, solution(stage))
    assert decode_machine(leo.machine(win.id), "") == solution_of(stage)


def test_the_same_version_keeps_its_proof_when_uploaded_without_the_solution(server):
    stage = own_stage()
    upload_stage(server.teacher, stage)
    assert upload_stage(server.teacher, replace(stage, solution=None)).par == 50
    assert upload_stage(server.teacher, replace(stage, solution=None, gravity=9)).par is None


def test_a_format_2_stage_is_proven_drawn_and_judged_by_its_own_rules(server):
    stage = BusinessDelegate().open_stage(FORMAT_2_FILE)
    info = upload_stage(server.teacher, stage)
    pupil = server.pupil("Ana")
    assert info.par == 50
    assert (
        BusinessDelegate().unpack(pupil.bundle(info.id, info.version), "").elements
        == stage.elements
    )
    red, _green, blue = Image.open(BytesIO(pupil.thumbnail(info.id, info.version))).getpixel(
        (40, 180)
    )
    assert red > blue + 50  # It is ground, and not sky.
    in_zone = {"kind": "bar", "from": [300, 350], "to": [400, 350]}
    with refused(422, "zona rayada"):
        pupil.submit(info.id, info.version, solution(stage, extra=[in_zone]))
    assert pupil.submit(info.id, info.version, solution(stage)).cost == 50


def test_a_stage_whose_terrain_crosses_itself_is_refused_with_its_line(server):
    crossed = FORMAT_2.replace('posx="240" posy="400"', 'posx="-50" posy="400"')
    with refused(422, r"Terreno 1 \(línea 24\)"):
        server.teacher.upload(zipped(level=crossed))
