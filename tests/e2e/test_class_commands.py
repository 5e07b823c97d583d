import json

from recreo.classroom.class_cache import ClassCache
from recreo.replication.link import Link
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.sharing import upload_stage
from tests.support.command import recreo, recreo_json
from tests.support.listener import BUSY, Answer, listening
from tests.support.server import own_stage


def test_a_teacher_and_a_pupil_at_their_terminals(server, tmp_path):
    def teacher(*args, **options):
        return recreo("class", *args, RECREO_HOME=str(tmp_path / "docente"), **options)

    path = tmp_path / "mi rampa.xml"
    BusinessDelegate().save_stage(own_stage(), path)
    assert server.code in teacher("teach", server.url, typed=server.token + "\n").stdout
    info = json.loads(teacher("upload", path, "--json").stdout)
    assert teacher("publish", "frutas").returncode == 0

    assert "ninguna clase" in recreo("class", "list").stderr
    assert recreo("class", "join", server.url, server.code).returncode == 0
    listed = recreo_json("class", "list")
    assert (listed["stages"], listed["lists"][0]["name"]) == ([info], "Frutas")
    assert "clave docente" in recreo("class", "publish", "frutas").stderr
    recreo("class", "download", info["id"][:8], copy := tmp_path / "copia.zip")
    assert BusinessDelegate().open_stage(copy).solution is None
    machine = path.with_suffix(".solution.json")
    assert "¡gana!" in recreo("class", "submit", "MI RAMPA", machine, "--player", "Ana").stdout
    (win,) = recreo_json("class", "ranking", "mi rampa", "--by", "cost")["ranking"]
    assert (win["player"], win["cost"], win["score"]) == ("Ana", info["par"], None)
    assert teacher("players", "--remove", "ana").stdout == ""
    assert server.teacher.players() == []


def test_a_machine_submitted_to_a_busy_server_waits(server, tmp_path):
    stage, link = own_stage(), Link.join(server.url, server.code)
    info = upload_stage(server.teacher, stage)
    ClassCache(link).bundle(ClassCache(link).refresh()[0])
    (machine := tmp_path / "máquina.json").write_bytes(stage.solution)
    joined = Answer(200, {"class_id": link.class_id, "token": "token"})
    stages = Answer(200, [info.model_dump(mode="json")])
    with listening(joined, stages, joined, BUSY) as url:
        Link.join(url, server.code)
        submitted = recreo("class", "submit", "Mi rampa", machine, "--player", "Ana")
    assert "ocupado" in submitted.stderr
    assert "queda en espera" in submitted.stdout
    assert submitted.returncode == 0
