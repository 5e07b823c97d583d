import pytest

from recreo.replication.address import as_typed, to_url
from recreo.classroom.class_cache import ClassCache
from recreo.classroom.delivery import send_waiting
from recreo.replication.link import Link
from recreo.classroom.signing_in import sign_in
from recreo.core.errors import RecreoError
from recreo.maquinas.sharing import upload_stage
from tests.support.server import local_pupil, own_stage, refused


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" 192.168. 1.20 ", "http://192.168.1.20:8765"),
        ("aula:80", "http://aula:80"),
        ("HTTP://aula:8765/", "http://aula:8765"),
        ("https://colegio.example/recreo/", "https://colegio.example/recreo"),
        ("[::1]", "http://[::1]:8765"),
    ],
)
def test_addresses_are_read_as_people_type_them(typed, url):
    assert to_url(typed) == url
    assert to_url(as_typed(url)) == url


@pytest.mark.parametrize(
    "typed", ["", "192,168,1,2", "a..b", "a:99999", "ftp://a", "a@b", "[", "ñ"]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(RecreoError, match="no es válida"):
        to_url(typed)


def test_a_computer_that_leaves_and_returns_keeps_its_names(server, home):
    sign_in(Link.join(server.url, server.code), local_pupil("Ana"))
    Link.leave()
    assert Link.current() is None
    assert sign_in(Link.join(server.url, server.code), local_pupil("Ana")).stages() == []
    assert (home / "classes").stat().st_mode & 0o077 == 0


def test_a_removed_player_does_not_come_back_by_itself(server):
    sign_in(Link.join(server.url, server.code), local_pupil("Ana"))
    server.empty()
    with refused(401):
        sign_in(Link.current(), local_pupil("Ana")).stages()
    assert server.teacher.players() == []


def test_what_the_server_removes_leaves_the_cache(server):
    info = upload_stage(server.teacher, own_stage())
    cache = ClassCache(Link.join(server.url, server.code))
    files = (cache.bundle(cache.refresh()[0]), cache.thumbnail(info))
    assert all(path.exists() for path in files)
    server.empty()
    assert (cache.refresh(), cache.stages()) == ([], [])
    assert not any(path.exists() for path in files)


def test_a_damaged_entry_is_set_aside_and_a_newer_one_is_left_alone(server):
    link = Link.join(server.url, server.code)
    folder = link.folder / "outbox"
    folder.mkdir()
    (folder / "1.json").write_text("{")
    assert "está dañado" in send_waiting(link)[0].cause
    assert (folder / "refused/1.json").read_text() == "{"
    (folder / "2.json").write_text('{"format": 2}')
    with pytest.raises(RecreoError, match="más nueva"):
        send_waiting(link)
    assert (folder / "2.json").exists()
