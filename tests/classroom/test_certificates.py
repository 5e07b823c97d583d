"""What a computer says of an https address that it cannot use."""

import shutil
import ssl
import subprocess
from contextlib import ExitStack
from uuid import uuid4

import pytest

from recreo.replication.client import Client, _certificates
from recreo.classroom.delivery import send_waiting
from recreo.replication.errors import Unreachable
from recreo.replication.link import Link
from recreo.classroom.outbox import Outbox
from tests.support.command import eventually, require
from tests.support.listener import Answer, listening
from tests.support.postgres import free_port
from tests.support.server import local_pupil


@pytest.fixture
def serve_tls(tmp_path, monkeypatch):
    """Listens on loopback with a new self-signed certificate, and returns the address."""
    program = require(shutil.which("openssl"), "OpenSSL")

    def openssl(arguments):
        subprocess.run([program, *arguments.split()], cwd=tmp_path, check=True, capture_output=True)

    def serve(name="IP:127.0.0.1", days=2, is_trusted=True):
        (tmp_path / "names").write_text(f"subjectAltName={name}")
        openssl("ecparam -name prime256v1 -genkey -out key")
        openssl("req -new -key key -subj /CN=aula -out request")
        openssl(f"x509 -req -in request -signkey key -days {days} -extfile names -out certificate")
        if is_trusted:
            trust(tmp_path, monkeypatch)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(tmp_path / "certificate", tmp_path / "key")
        return stack.enter_context(listening(Answer(200, []), tls=context))

    with ExitStack() as stack:
        yield serve
    _certificates.cache_clear()  # The next test trusts another one.


def trust(folder, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "certificate"))


def failure_of(client):
    try:
        client.stages()
    except Unreachable as error:
        return str(error)
    return ""


def test_an_untrusted_certificate_is_named(serve_tls):
    with pytest.raises(Unreachable, match=r"no confía en el certificado.*instalen"):
        Client(serve_tls(is_trusted=False)).stages()


def test_a_certificate_works_as_soon_as_it_is_installed(serve_tls, tmp_path, monkeypatch):
    client = Client(serve_tls(is_trusted=False))
    with pytest.raises(Unreachable):
        client.stages()
    trust(tmp_path, monkeypatch)
    assert client.stages() == []


def test_machines_wait_while_the_certificate_is_untrusted(serve_tls):
    link = Link(str(uuid4()), serve_tls(is_trusted=False))
    path = Outbox(link).add(local_pupil("Ana"), uuid4(), "0" * 32, b"{}", 1)
    with pytest.raises(Unreachable, match="certificado"):
        send_waiting(link)
    assert Outbox(link).waiting() == [path]


def test_an_expired_certificate_is_named(serve_tls):
    client = Client(serve_tls(days=0))
    eventually(lambda: "venció" in failure_of(client))  # It lasts until the end of this second.


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_certificate_for_another_address_is_named(serve_tls, host):
    url = serve_tls("DNS:aula.example").replace("127.0.0.1", host)
    with pytest.raises(Unreachable, match="es de otra dirección"):
        Client(url).stages()


def test_https_to_a_plain_server_suggests_http(server):
    with pytest.raises(Unreachable, match="empieza por http://"):
        Client(server.url.replace("http:", "https:")).stages()


def test_https_to_a_closed_port_is_no_connection():
    with pytest.raises(Unreachable, match="No hay conexión"):
        Client(f"https://127.0.0.1:{free_port()}").stages()
