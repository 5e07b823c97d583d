import asyncio
import json
import mimetypes
import re
import socket
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit
from uuid import UUID, uuid4

import httpx
import pytest
from fastapi import APIRouter

from recreo.replication import wire
from recreo.replication.client import Client
from recreo.maquinas.sharing import upload_stage
from recreo.server.access import guarded_router
from recreo.server.app import create_app
from recreo.server.services import Services
from recreo.server.store import Store
from recreo.server.templates import WEB
from recreo.server.worker import Limits
from tests.support.limits import HANG_SECONDS
from tests.support.server import Server, own_stage, refused, solution

FOR_TEACHER = {
    "Publish Word List",
    "Withdraw Word List",
    "Class Info",
    "Renew Code",
    "Publish Roll",
    "List Doubts",
    "List Players",
    "Open Name",
    "Reset Passwords",
    "Remove Player",
}
DEVICE = "a secret of one computer"
WORDS = wire.WordList(name="Ríos", words=[wire.ListedWord(text="Orinoco")])


@pytest.fixture
def http(server):
    """Gives one client for all requests, since making one loads every certificate."""
    with httpx.Client(base_url=server.url, trust_env=False, timeout=None) as client:
        yield client


def operations(http):
    for path, methods in http.get("/openapi.json").json()["paths"].items():
        filled = re.sub(r"\{\w+\}", str(uuid4()), path.replace("{version}", "0" * 32))
        for method, operation in methods.items():
            yield method, filled, operation


def answering(http, status, token):
    """Names the described routes that answer that token with that status."""
    headers = {"Authorization": f"Bearer {token}"}
    return {
        operation["summary"]
        for method, path, operation in operations(http)
        if http.request(method, path, headers=headers).status_code == status
    }


def test_every_route_but_two_needs_a_token_and_is_described_so(http):
    described = {operation["summary"]: operation for _method, _path, operation in operations(http)}
    closed = answering(http, 401, "wrong")
    assert described.keys() - closed == {"Join", "Health"}
    assert {name for name in described if "security" in described[name]} == closed


def test_the_teachers_routes_refuse_a_pupil(server, http):
    assert answering(http, 403, server.token_of("Ana")) == FOR_TEACHER


def test_the_class_code_alone_only_reads(server, http):
    for_players = {"Update Pupil", "Upload Stage", "Remove Stage", "Submit", "Machine"}
    assert answering(http, 403, server.token_of(None)) == FOR_TEACHER | for_players


@pytest.mark.parametrize("path", ["/board", f"/thumbnails/{UUID(int=1)}/{'0' * 32}"])
def test_the_projectors_parts_need_the_code(http, path):
    assert http.get(path).status_code == 401


def test_a_token_counts_only_as_a_bearer_token(server, http):
    headers = {"Authorization": f"Basic {server.token}"}
    assert http.get("/api/v1/class", headers=headers).status_code == 401


def test_a_body_of_exactly_the_limit_is_taken(server, http):
    body = json.dumps({"code": server.code}).ljust(wire.MAX_PUPIL_SIZE)
    headers = {"Content-Type": "application/json"}
    assert http.post("/api/v1/join", content=body, headers=headers).status_code == 200


def test_a_form_with_no_code_gets_the_page_again(http):
    assert "Ese no es el código" in http.post("/").text


def test_the_projectors_cookie_opens_no_api_route(server, http):
    http.cookies["projector"] = server.token
    assert http.get("/api/v1/class").status_code == 401


@pytest.fixture
def app(tmp_path):
    with closing(Store(f"sqlite:///{tmp_path}/class.db")) as store:
        yield create_app(Services(store, Limits(1, 1)))


def messages_from(app, kind, path="/new"):
    """Calls the application as a web server would."""
    scope = {"type": kind, "method": "GET", "path": path, "headers": [], "query_string": b""}
    scope["asgi"] = {"spec_version": "2.4"}
    sent = []

    async def receive():
        return {"type": f"{kind}.request", "body": b""}

    async def send(message):
        sent.append(message)

    asyncio.run(app(scope, receive, send))
    return sent


@pytest.mark.parametrize("make_router", [guarded_router, APIRouter])
def test_a_route_that_declares_nothing_is_closed(app, make_router):
    router = make_router()
    router.get("/new")(lambda: "secret")
    app.include_router(router)
    assert messages_from(app, "http")[0]["status"] == 403


@pytest.mark.parametrize(
    ("extension", "media_type"), [(".js", b"text/javascript"), (".css", b"text/css")]
)
def test_static_files_have_their_type_whatever_the_system_says(request, extension, media_type):
    mimetypes.add_type("text/plain", extension)
    path = f"/static/{min((WEB / 'static').glob(f'*{extension}')).name}"
    answer = messages_from(request.getfixturevalue("app"), "http", path)[0]
    assert dict(answer["headers"])[b"content-type"].startswith(media_type)


def test_a_websocket_is_closed_before_it_is_routed(app):
    async def endpoint(socket):
        await socket.send({"type": "websocket.accept"})

    app.router.add_websocket_route("/new", endpoint)
    assert [message["type"] for message in messages_from(app, "websocket")] == ["websocket.close"]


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
    assert server.teacher.stages() == [info]
    assert server.teacher.ranking(info.id, info.version) == []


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


def move_wrong_codes(home, offset):
    with closing(sqlite3.connect(home / "classroom-server.db")) as database, database:
        database.execute("UPDATE wrong_codes SET tried_at = datetime('now', ?)", [offset])


def test_wrong_codes_are_limited_whatever_the_headers_say(tmp_path):
    with Server(tmp_path) as server, httpx.Client(trust_env=False, timeout=None) as http:
        for attempt in range(10):
            headers = {"X-Forwarded-For": f"10.0.0.{attempt}"}
            response = http.post(f"{server.url}/api/v1/join", json={"code": "ñ"}, headers=headers)
            assert response.status_code == 401
            move_wrong_codes(tmp_path, "+1 day")  # However slow the machine, they stay recent.
        with refused(429):
            server.pupil("Ana")
        assert http.post(server.url, data={"code": server.code}).status_code == 429
        move_wrong_codes(tmp_path, "-61 seconds")
        assert server.pupil("Ana").stages() == []


@pytest.mark.parametrize(
    ("start", "limit"),
    [
        ("POST /api/v1/stages", wire.MAX_STAGE_SIZE),
        (f"PUT /api/v1/lists/{uuid4()}", wire.MAX_LIST_SIZE),
        (f"POST /api/v1/stages/{uuid4()}/{'0' * 32}/submissions", wire.MAX_MACHINE_SIZE),
        ("POST /api/v1/join", wire.MAX_PUPIL_SIZE),
        ("POST /", 4096),
    ],
    ids=["stage", "list", "machine", "join", "page"],
)
@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_large_body_is_refused_before_it_ends(server, start, limit, is_chunked):
    size = "Transfer-Encoding: chunked" if is_chunked else f"Content-Length: {limit + 1}"
    head = (
        f"{start} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {server.token}\r\n"
        f"Content-Type: application/x-www-form-urlencoded\r\n{size}\r\n\r\n"
    )
    body = b"%x\r\n" % (2 * limit) + bytes(limit + 1) if is_chunked else b""
    with socket.create_connection(("127.0.0.1", urlsplit(server.url).port)) as connection:
        connection.settimeout(HANG_SECONDS)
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
def test_a_malformed_request_gets_a_reason(server, http, body):
    response = http.post(
        "/api/v1/join",
        content=body.replace("%s", server.code),
        headers={"Content-Type": "application/json"},
    )
    assert response.status_code in (400, 422)
    assert isinstance(json.loads(response.content)["detail"], str)


def test_published_words_are_checked(server):
    id = uuid4()
    with refused(422, "no tiene letras"):
        server.teacher.publish(id, wire.WordList(name="A", words=[wire.ListedWord(text="12")]))
    server.teacher.publish(id, WORDS)
    assert server.pupil(None).word_list(id) == WORDS
