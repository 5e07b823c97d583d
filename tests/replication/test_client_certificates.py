"""What a computer says of an address that it cannot use."""

import re
import shutil
import ssl
import subprocess
from contextlib import ExitStack

import pytest

from recreo.replication.client import Client
from recreo.replication.errors import Unreachable
from recreo.replication.link import Link
from tests.support.command import eventually, require
from tests.support.listener import Answer, another_program, listening
from tests.support.postgres import free_port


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
        return stack.enter_context(listening(Answer(200, {"token": "token"}), tls=context))

    with ExitStack() as stack:
        yield serve


def trust(folder, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "certificate"))


def failure_at(url):
    try:
        with Client(Link(url=url)) as client:
            client.join("code")
    except Unreachable as error:
        return str(error)
    return ""


def test_an_untrusted_certificate_is_named_and_works_as_soon_as_it_is_installed(
    serve_tls, tmp_path, monkeypatch
):
    url = serve_tls(is_trusted=False)
    assert re.search(r"no confía en el certificado.*instalen", failure_at(url))
    trust(tmp_path, monkeypatch)
    assert failure_at(url) == ""


def test_an_expired_certificate_is_named(serve_tls):
    url = serve_tls(days=0)
    eventually(lambda: "venció" in failure_at(url))  # It lasts until the end of this second.


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_certificate_for_another_address_is_named(serve_tls, host):
    url = serve_tls("DNS:aula.example").replace("127.0.0.1", host)
    assert "es de otra dirección" in failure_at(url)


def test_https_to_recreos_own_server_suggests_http(server):
    assert "empieza por http://" in failure_at(server.url.replace("http:", "https:"))


def test_https_to_a_plain_server_suggests_http():
    with another_program() as url:
        assert "empieza por http://" in failure_at(url.replace("http:", "https:"))


def test_a_server_with_no_tls_is_told_to_upgrade():
    with another_program() as url:
        assert "versión anterior" in failure_at(url)


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_closed_port_is_no_connection(scheme):
    assert "No hay conexión" in failure_at(f"{scheme}://127.0.0.1:{free_port()}")
