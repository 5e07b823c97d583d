import asyncio
import json
import mimetypes
import re
import socket
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit
from uuid import uuid4

import httpx
import pytest
from fastapi import APIRouter

from recreo.live.messages import MAX_SETUP_SIZE
from recreo.maquinas.class_stages import MAX_STAGE_SIZE
from recreo.replication.pages import MAX_PAGE_SIZE
from recreo.replication.wire import API
from recreo.server.access import SESSION_COOKIE, guarded_router
from recreo.server.app import create_app
from recreo.server.services import Services
from recreo.server.store import Store
from recreo.server.templates import WEB
from recreo.server.worker import Limits
from tests.support.callers import guest_of, pupil_of, teacher_of
from tests.support.limits import HANG_SECONDS
from tests.support.server import Server, refused

FOR_TEACHER = {"Renew Code"}
SMALL_BODY = 4096


@pytest.fixture
def http(server):
    """Gives one client for all requests, since making one loads every certificate."""
    with httpx.Client(base_url=server.url, trust_env=False, timeout=None) as client:
        yield client


def operations(http):
    for path, methods in http.get("/openapi.json").json()["paths"].items():
        filled = re.sub(r"\{\w+\}", str(uuid4()), path)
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
    assert answering(http, 403, pupil_of(server, "Ana").token) == FOR_TEACHER


def test_the_class_code_alone_changes_no_stage(server, http):
    for_pupils = {"Upload Stage", "Remove Stage"}
    assert answering(http, 403, guest_of(server).token) == FOR_TEACHER | for_pupils


@pytest.mark.parametrize("path", ["/board", f"/thumbnails/{'0' * 32}"])
def test_the_projectors_parts_need_the_code(http, path):
    assert http.get(path).status_code == 401


def test_a_token_counts_only_as_a_bearer_token(server, http):
    headers = {"Authorization": f"Basic {server.token}"}
    assert http.get(f"{API}/class", headers=headers).status_code == 401


def test_a_body_of_exactly_the_limit_is_taken(server, http):
    body = json.dumps({"code": server.code}).ljust(SMALL_BODY)
    headers = {"Content-Type": "application/json"}
    assert http.post(f"{API}/join", content=body, headers=headers).status_code == 200


def test_a_form_with_no_code_gets_the_page_again(http):
    assert "Ese no es el código" in http.post("/").text


def test_the_projectors_cookie_opens_no_api_route(server, http):
    http.cookies[SESSION_COOKIE] = server.token
    assert http.get(f"{API}/class").status_code == 401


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


def test_the_code_is_taken_however_it_is_typed(server):
    with server.client() as client:
        assert client.join(f" {server.code[:3].lower()}-{server.code[3:]} ")


def test_no_token_is_stored(server):
    tokens = [server.token, pupil_of(server, "Leo").token, guest_of(server).token]
    stored = b"".join(path.read_bytes() for path in server.home.glob("*.db*"))
    assert b"Leo" in stored
    assert not [token for token in tokens if token.encode() in stored]


def test_only_a_teacher_is_told_the_code_and_the_keys(server):
    teacher_of(server).sync(keys=["1" * 64])
    for caller in (guest_of(server), pupil_of(server, "Ana")):
        info = caller.sync(keys=["2" * 64]).info
        assert (info.code, info.keys, len(info.school)) == ("", [], 1)
        assert caller.class_info() == info
    info = teacher_of(server).class_info()
    assert (info.code, info.keys) == (server.code, ["1" * 64])


def move_wrong_codes(home, offset):
    with closing(sqlite3.connect(home / "classroom-server.db")) as database, database:
        database.execute("UPDATE wrong_codes SET tried_at = datetime('now', ?)", [offset])


def test_wrong_codes_are_limited_whatever_the_headers_say(tmp_path):
    with Server(tmp_path) as server, httpx.Client(trust_env=False, timeout=None) as http:
        for attempt in range(10):
            headers = {"X-Forwarded-For": f"10.0.0.{attempt}"}
            response = http.post(f"{server.url}{API}/join", json={"code": "ñ"}, headers=headers)
            assert response.status_code == 401
            move_wrong_codes(tmp_path, "+1 day")  # However slow the machine, they stay recent.
        with refused(429):
            guest_of(server)
        assert http.post(server.url, data={"code": server.code}).status_code == 429
        move_wrong_codes(tmp_path, "-61 seconds")
        assert guest_of(server).class_info()


@pytest.mark.parametrize(
    ("start", "limit"),
    [
        (f"POST {API}/stages", MAX_STAGE_SIZE),
        (f"POST {API}/sync", MAX_PAGE_SIZE),
        (f"POST {API}/sign-in", 64 * 1024),
        (f"POST {API}/join", SMALL_BODY),
        ("POST /live/games", MAX_SETUP_SIZE),
        ("POST /", SMALL_BODY),
    ],
    ids=["stage", "sync", "sign-in", "join", "live", "page"],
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
        '{"code": "%s", "\\ud800 is no character": 1}',
        '{"code": "%s", "name": "\\u0000"}',
    ],
    ids=range(6),
)
def test_a_malformed_request_gets_a_reason(server, http, body):
    response = http.post(
        f"{API}/join",
        content=body.replace("%s", server.code),
        headers={"Content-Type": "application/json"},
    )
    assert response.status_code in (400, 422)
    assert isinstance(json.loads(response.content)["detail"], str)


def test_a_declared_proxy_tells_who_guesses_and_whether_the_token_travelled_in_the_open(tmp_path):
    def status(token, client, scheme):
        headers = {"X-Forwarded-For": client, "X-Forwarded-Proto": scheme}
        headers["Authorization"] = f"Bearer {token}"
        return http.get(f"{API}/class", headers=headers).status_code

    def guess(client):
        headers = {"X-Forwarded-For": client}
        return http.post(f"{API}/join", json={"code": "no"}, headers=headers).status_code

    far, another = "192.0.2.7", "192.0.2.8"  # They are only ever written in a header.
    with (
        Server(tmp_path, "--behind-proxy") as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=None) as http,
    ):
        assert status(server.token, far, "http") == 403
        assert status(server.token, far, "https") == 200
        assert status(server.token, "127.0.0.1", "http") == 200
        assert status(guest_of(server).token, far, "http") == 200
        for _attempt in range(10):
            guess(far)
            move_wrong_codes(tmp_path, "+1 day")
        assert (guess(far), guess(another)) == (429, 401)


@pytest.mark.parametrize("path", ["join", "sync", f"stages/{'0' * 32}/{'0' * 32}/submissions"])
def test_an_older_recreo_is_told_to_upgrade_in_a_way_that_it_understands(server, http, path):
    """It shows `detail` if the header is there, and gives a machine up after 404, 413 or 422."""
    response = http.post(f"/api/v1/{path}", json={"code": server.code})
    assert response.status_code == 426
    assert "Recreo-Api" in response.headers
    assert "Actualízalo" in response.json()["detail"]


@pytest.mark.parametrize(("number", "who"), [(3, "Este equipo"), (99, "El servidor")])
def test_a_sync_in_another_format_says_who_has_to_upgrade(server, number, who):
    with refused(426, f"{who} usa una versión anterior"):
        guest_of(server).sync(format=number)
