import json

from recreo.core.database import Database
from recreo.maquinas.serialization import BusinessDelegate
from recreo.replication.link import required_link, store_link
from recreo.replication.stage_sharing import open_class_stage
from recreo.replication.status import status_of
from tests.support import forks
from tests.support.callers import teacher_of
from tests.support.command import recreo, recreo_json
from tests.support.listener import BUSY, listening
from tests.support.server import own_stage


def test_a_teacher_and_a_pupil_at_their_terminals(server, tmp_path):
    def teacher(*args, **options):
        return recreo("class", *args, RECREO_HOME=str(tmp_path / "docente"), **options)

    path = tmp_path / "mi rampa.xml"
    BusinessDelegate().save_stage(own_stage(), path)
    assert server.code in teacher("teach", server.url, typed=server.token + "\n").stdout
    info = json.loads(teacher("upload", path, "--json").stdout)
    forks.allow()  # Every command of the group loads the same modules.
    assert teacher("publish", "frutas").returncode == 0

    assert "ninguna clase" in recreo("class", "list").stderr
    assert recreo("class", "join", server.url, server.code).returncode == 0
    listed = recreo_json("class", "list")
    assert (listed["stages"], listed["lists"][0]["name"]) == ([info], "Frutas")
    assert "docente" in recreo("class", "publish", "frutas").stderr
    recreo("class", "download", info["id"][:8], copy := tmp_path / "copia.zip")
    assert BusinessDelegate().open_stage(copy).solution is None
    machine = path.with_suffix(".solution.json")
    assert "¡gana!" in recreo("class", "submit", "MI RAMPA", machine, "--player", "Ana").stdout
    (win,) = recreo_json("class", "ranking", "mi rampa", "--by", "cost")["ranking"]
    assert (win["player"], win["cost"], win["score"]) == ("Ana", info["par"], None)
    assert teacher("players", "--remove", "ana").stdout == ""
    assert recreo_json("class", "ranking", "mi rampa", "--by", "cost")["ranking"] == []


def test_a_machine_submitted_to_a_busy_server_waits(server, tmp_path):
    stage = own_stage()
    info = teacher_of(server).upload(stage)
    server.take_as_pupil()
    open_class_stage(database := Database(), info)
    (machine := tmp_path / "máquina.json").write_bytes(stage.solution)
    with listening(BUSY) as url:
        link = required_link(database).model_copy(update={"url": url, "certificate": ""})
        with database.transaction() as connection:
            store_link(connection, link)
        submitted = recreo("class", "submit", "Mi rampa", machine, "--player", "Ana")
    assert status_of(database).waiting == 1
    assert "ocupado" in submitted.stderr
    assert "queda en espera" in submitted.stdout
    assert submitted.returncode == 0
