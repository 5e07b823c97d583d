import json
import re
import socket
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit
from uuid import uuid4

import httpx
import pytest

from recreo.classroom import wire
from recreo.classroom.client import Client
from recreo.maquinas.sharing import upload_stage
from tests.support.server import Server, own_stage, refused, solution

DEVICE = "a secret of one computer"
WORDS = wire.WordList(name="Ríos", words=[wire.ListedWord(text="Orinoco")])


def operations(server):
    described = httpx.get(f"{server.url}/openapi.json", trust_env=False).json()
    for path, methods in described["paths"].items():
        filled = re.sub(r"\{\w+\}", str(uuid4()), path.replace("{version}", "0" * 32))
        for method, operation in methods.items():
            yield method, filled, operation


def status(server, method, path, token):
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.request(method, server.url + path, headers=headers, trust_env=False).status_code


def test_every_described_route_needs_a_token_and_the_teachers_need_theirs(server):
    pupil, reader = server.token_of("Ana"), server.token_of(None)
    open_paths, for_teacher = set(), set()
    for method, path, operation in operations(server):
        if status(server, method, path, "wrong") != 401:
            open_paths.add(path)
            continue
        assert operation["security"]
        if status(server, method, path, pupil) == 403:
            for_teacher.add(operation["summary"])
        if method != "get":
            assert status(server, method, path, reader) == 403
    assert open_paths == {"/api/v1/join", "/health"}
    assert for_teacher == {
        "Publish Word List",
        "Withdraw Word List",
        "Class Info",
        "Renew Code",
        "List Players",
        "Open Name",
        "Remove Player",
    }


def test_a_name_belongs_to_its_computer_until_the_teacher_opens_it(server):
    door = Client(server.url)
    typed = f" {server.code[:3].lower()}-{server.code[3:]} "
    first = door.join(typed, "María", DEVICE)
    assert door.join(server.code, "María", DEVICE) == first
    for name in ("MARIA", "docente"):
        with refused(409):
            door.join(server.code, name, "another computer's secret")
    (player,) = server.teacher.players()
    server.teacher.open_name(player.id)
    assert door.join(server.code, "maria").token != first.token
    with refused(409):
        door.join(server.code, "María")
    assert Client(server.url, first.token).stages() == []


def test_a_removed_player_loses_token_stages_and_wins(server):
    ana, stage = server.pupil("Ana"), own_stage()
    upload_stage(ana, own_stage())
    info = upload_stage(server.teacher, stage)
    ana.submit(info.id, info.version, solution(stage))
    server.teacher.remove_player(server.teacher.players()[0].id)
    with refused(401):
        ana.stages()
    assert (server.teacher.stages(), server.teacher.ranking(info.id, info.version)) == ([info], [])


def test_a_new_code_shuts_out_readers_but_not_players(server):
    reader, ana = server.pupil(None), server.pupil("Ana")
    assert server.teacher.renew_code().code != server.code
    with refused(401):
        reader.stages()
    assert ana.stages() == []


def test_no_token_is_stored(server):
    tokens = [server.token, server.token_of("Ana"), server.token_of(None), DEVICE]
    Client(server.url).join(server.code, "Leo", DEVICE)
    stored = b"".join(path.read_bytes() for path in server.home.glob("*.db*"))
    assert b"Leo" in stored
    assert not [token for token in tokens if token.encode() in stored]


def test_wrong_codes_are_limited_whatever_the_headers_say(tmp_path):
    with Server(tmp_path) as server:
        for attempt in range(10):
            response = httpx.post(
                f"{server.url}/api/v1/join",
                json={"code": "ñ"},
                headers={"X-Forwarded-For": f"10.0.0.{attempt}"},
                trust_env=False,
            )
            assert response.status_code == 401
        with refused(429):
            server.pupil("Ana")
        assert httpx.post(server.url, data={"code": server.code}, trust_env=False).is_client_error
        with closing(sqlite3.connect(tmp_path / "classroom-server.db")) as database, database:
            database.execute("UPDATE wrong_codes SET tried_at = datetime('now', '-61 seconds')")
        assert server.pupil("Ana").stages() == []


@pytest.mark.parametrize(
    ("start", "limit"),
    [
        ("POST /api/v1/stages", wire.MAX_STAGE_SIZE),
        (f"PUT /api/v1/lists/{uuid4()}", wire.MAX_LIST_SIZE),
        (f"POST /api/v1/stages/{uuid4()}/{'0' * 32}/submissions", wire.MAX_MACHINE_SIZE),
        ("POST /api/v1/join", 4096),
        ("POST /", 4096),
    ],
    ids=["stage", "list", "machine", "join", "page"],
)
@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_large_body_is_refused_before_it_ends(server, start, limit, is_chunked):
    size = "Transfer-Encoding: chunked" if is_chunked else f"Content-Length: {limit + 1}"
    head = f"{start} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {server.token}\r\n{size}\r\n\r\n"
    body = b"%x\r\n" % (2 * limit) + bytes(limit + 1) if is_chunked else b""
    with socket.create_connection(("127.0.0.1", urlsplit(server.url).port), 30) as connection:
        connection.sendall(head.encode() + body)
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize(
    "body",
    [
        "",
        "{",
        "[" * 2000,
        '{"code": 1}',
        '{"code": "%s", "name": "Ana", "device": "\\ud800 is no character"}',
        '{"code": "%s", "name": "\\u0000"}',
    ],
    ids=range(6),
)
def test_a_malformed_request_gets_a_reason(server, body):
    response = httpx.post(
        f"{server.url}/api/v1/join",
        content=body.replace("%s", server.code),
        headers={"Content-Type": "application/json"},
        trust_env=False,
    )
    assert response.status_code in (400, 422)
    assert isinstance(json.loads(response.content)["detail"], str)


def test_published_words_are_checked(server):
    id = uuid4()
    with refused(422, "no tiene letras"):
        server.teacher.publish(id, wire.WordList(name="A", words=[wire.ListedWord(text="12")]))
    server.teacher.publish(id, WORDS)
    assert server.pupil(None).word_list(id) == WORDS
