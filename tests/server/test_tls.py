"""TLS beside HTTP on one port, the certificate that computers pin, and finding the server again."""

import shutil
import socket
import ssl
import subprocess
from urllib.parse import urlsplit

import httpx
import pytest

from recreo.core.database import Database
from recreo.replication.client import Client
from recreo.replication.errors import Unreachable
from recreo.replication.link import Link, required_link
from recreo.replication.status import status_of
from recreo.replication.syncing import sync
from recreo.server.tls import tls_context
from tests.support.callers import teacher_of
from tests.support.classroom import play_words
from tests.support.command import require
from tests.support.limits import HANG_SECONDS
from tests.support.listener import Answer, listening
from tests.support.server import Server


def address_of(server):
    return urlsplit(server.url).hostname, urlsplit(server.url).port


def certificate_of(server):
    return ssl.get_server_certificate(address_of(server))


def test_one_port_answers_both_whatever_other_connections_do(server):
    silent, halfway, broken, gone = (
        socket.create_connection(address_of(server), HANG_SECONDS) for _each in range(4)
    )
    with silent, halfway, broken:
        gone.close()
        halfway.sendall(b"\x16\x03")
        broken.sendall(b"\x16 is no handshake\r\n\r\n")
        assert httpx.get(f"{server.url}/health", trust_env=False, timeout=None).is_success
        assert teacher_of(server).class_info().code == server.code
        silent.sendall(b"GET /health HTTP/1.1\r\nHost: a\r\n\r\n")
        assert silent.recv(100).startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize("years", [0, 30, 68, 200])
def test_the_certificate_is_good_whatever_a_computers_clock_says(server, tmp_path, years):
    (path := tmp_path / "pinned.pem").write_text(certificate_of(server))
    moment = str(1 + years * 366 * 24 * 60 * 60)  # Clocks that are reset start from 1970.
    program = require(shutil.which("openssl"), "OpenSSL")
    command = [program, "verify", "-attime", moment, "-CAfile", path, path]
    assert subprocess.run(command, capture_output=True).returncode == 0


def test_the_pin_outlasts_a_restart_and_a_restore_and_refuses_another_server(tmp_path):
    with Server(tmp_path / "servidor") as server:
        server.take_as_pupil()
        database = Database()
        assert required_link(database).certificate == certificate_of(server)
        server.stop()
        (tmp_path / "copia").mkdir()
        shutil.copy(server.home / "classroom-server.db", tmp_path / "copia")
        server.flags = ["--new-token"]
        server.start()
        sync(database)
        server.kill()

        server.home = tmp_path / "otro"
        server.start()
        play_words(database, "Ana", won=["pera"])
        with pytest.raises(Unreachable, match="responde otro servidor"):
            sync(database)
        assert status_of(database).waiting == 1
        assert teacher_of(server).rows() == {}
        server.kill()

        server.home = tmp_path / "copia"
        server.start()
        sync(database)
        assert len(teacher_of(server).rows()["word_results"]) == 1


def test_the_first_answer_pins_the_server_for_the_same_clients_next_connection():
    another = tls_context(b"1" * 32)
    with (
        listening(Answer(200, {"token": "token"})) as url,
        listening(Answer(200, {"token": "token"}), tls=another) as anothers_url,
        Client(Link(url=url)) as client,
    ):
        assert client.join("code") == client.join("code")  # The listener closes each connection.
        client.url = anothers_url
        with pytest.raises(Unreachable, match="responde otro servidor"):
            client.join("code")


def test_a_computer_finds_its_server_by_name_when_the_address_changes(tmp_path):
    with Server(tmp_path / "servidor", "--host", "127.0.0.2") as server:
        server.take_as_pupil()
        assert required_link(Database()).host == "localhost"
    server.flags = ["--host", "127.0.0.1"]
    with server:
        play_words(database := Database(), "Ana", won=["pera"])
        sync(database)
        assert len(teacher_of(server).rows()["word_results"]) == 1


def test_the_name_is_tried_only_for_the_pinned_server(server):
    with listening(Answer(200, {"token": "token"})) as url:
        moved = {"url": url.replace("127.0.0.1", "127.0.0.2"), "host": "localhost"}
        for certificate in ("", certificate_of(server)):
            client = Client(Link(**moved, certificate=certificate))
            with client, pytest.raises(Unreachable, match=r"No hay conexión.*127\.0\.0\.2"):
                client.join(server.code)
