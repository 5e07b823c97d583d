"""What a computer makes of each kind of damage that the fuzzer has found."""

import gzip
import json
import shutil
import struct
import tracemalloc
import zipfile

import pytest

from recreo.assignments.board import work_for
from recreo.assignments.cells import State
from recreo.assignments.content import SetLesson
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE, read_json
from recreo.core.local_state import write_state
from recreo.maquinas.class_stages import shared_stages
from recreo.maquinas.play.machine_file import read_machine
from recreo.pupils.roles import Role, role_of
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.replication.archive import Archive
from recreo.replication.exchange import Exchange
from recreo.replication.exporting import export_handout, export_results
from recreo.replication.link import link_of
from recreo.replication.merging import merge_files
from tests.support.class_store import GUEST
from tests.support.direct_sync import client_of
from tests.support.recreo_files import packed
from tests.support.samples import FORMATS, opened_server, stored_in
from tests.support.school import at, pupil

SCHOOL = FORMATS / "v3-school"


@pytest.fixture
def folder(home):
    """Gives the class's folder of a pupil's computer that has not been upgraded yet."""
    (found,) = shutil.copytree(SCHOOL / "computer", home).glob("classes/*-*")
    return found


def replace_in(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def change_link(folder, **fields):
    (folder / "link.json").write_text(json.dumps(read_json(folder / "link.json") | fields))


def sync_as_pupil(sample, tmp_path):
    with opened_server(sample / "server/classroom-server.db", tmp_path) as store:
        exchange = Exchange(Database(), client_of(store, GUEST))
        exchange.run()
    return exchange


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"0-10", 1, false', f'"0-10", {2**63 - 1}, false'),
        ('", 2, "1900', f'", {2**63 - 1}, "1900'),
        (r"\"par\":50", rf"\"par\":{10**400}"),
        (r"\"bundle\":\"", r"\"bundle\":\"ñ"),
        (r"\"titulo\": null", r"\"titulo\": 7"),
        (r"\"Tembleque\"", r"\"\\ud800\""),
    ],
    ids=["number", "tries", "par", "bundle", "title", "fighter"],
)
def test_a_file_with_a_value_that_would_fail_later_is_refused(tmp_path, old, new):
    text = gzip.decompress((SCHOOL / "progress.recreo").read_bytes()).decode()
    assert old in text
    (path := tmp_path / "a.recreo").write_bytes(gzip.compress(text.replace(old, new).encode()))
    with pytest.raises(RecreoError, match="dañado"):
        merge_files(Database(), [path])


def with_page(data):
    return packed({"format": 4, "kind": "results", "pages": [("players", data)]})


def declaring_ten_bytes(data):
    place = data.index(b"PK\1\2") + 24
    return data[:place] + struct.pack("<I", 10) + data[place + 4 :]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: with_page(b" " * 33 * MEGABYTE), "demasiado grande"),
        (lambda: declaring_ten_bytes(with_page(b" " * 40 * MEGABYTE)), "dañado"),
        (lambda: with_page(b'{"rows": [[[%s[]]]]}' % (b"[]," * 2 * MEGABYTE)), "dañado"),
        (lambda: packed({"pages": []}, (), lambda _text: b"[" * 3 * MEGABYTE), "demasiado grande"),
    ],
    ids=["page", "false size", "parts", "manifest"],
)
def test_a_small_file_that_would_fill_the_memory_is_refused_unread(tmp_path, make, message):
    (path := tmp_path / "a.recreo").write_bytes(make())
    tracemalloc.start()
    try:
        with pytest.raises(RecreoError, match=message):
            list(Archive(path).pages())
        assert tracemalloc.get_traced_memory()[1] < 20 * MEGABYTE
    finally:
        tracemalloc.stop()


def test_a_kind_of_packing_that_has_no_limit_is_refused(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "a.recreo", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("manifest.json", '{"format": 4, "kind": "results"}')
        archive.writestr("signatures.json", "{}")
    with pytest.raises(RecreoError, match="dañado"):
        Archive(path)


def test_a_newer_versions_lesson_hides_no_other_work(folder):
    lesson = Assignments(Database()).create("Nueva", "", SetLesson(id="newer"))
    work = dict(each[:2] for each in work_for(Database(), pupil("Sara")))
    assert len(work) == 5
    assert work[lesson].state is State.NOT_STARTED
    with pytest.raises(RecreoError, match="más nueva"):
        _ = lesson.content.lesson


@pytest.mark.parametrize(
    ("name", "value", "code", "has_token"),
    [
        ("code", "\ud800", "", True),
        ("player_tokens", {"ana": 7}, "KWFA7N", False),
        ("device", None, "KWFA7N", True),
    ],
)
def test_a_damaged_field_of_a_link_spoils_no_other(folder, name, value, code, has_token):
    change_link(folder, **{name: value})
    link = link_of(Database())
    assert (link.url, link.code, bool(link.token)) == ("http://127.0.0.1:42327", code, has_token)


def test_a_computer_with_a_damaged_address_keeps_its_role_and_has_no_server(folder):
    change_link(folder, url="http://[")
    assert (role_of(Database()), link_of(Database())) == (Role.PUPIL, None)


@pytest.mark.parametrize("token", [None, 7, "ñ"])
def test_a_computer_that_may_have_been_the_teachers_stays_alone(folder, token):
    change_link(folder, teacher_token=token)
    assert role_of(Database()) is Role.ALONE
    assert any(getattr(each.content, "questions", None) for each in Assignments(Database()).all())
    assert len(stored_in(Database().path, "SELECT id FROM submissions")) == 1


@pytest.mark.parametrize(
    "changes",
    [
        {'"version": "': r'"version": "\n'},
        {'"platform"': '"plataforma"'},
        {'"build_seconds": 60': '"build_seconds": NaN'},
        {'"pupil"': '"?"', "Sara ": "Sara " * 20},
    ],
    ids=["version", "piece", "seconds", "name"],
)
def test_a_damaged_machine_stays_in_its_file_and_holds_back_no_result(folder, tmp_path, changes):
    (path,) = folder.glob("outbox/*")
    for old, new in changes.items():
        replace_in(path, old, new)
    damaged = path.read_bytes()
    results = export_results(Database(), tmp_path / "a.recreo")
    assert stored_in(Database().path, "SELECT id FROM submissions") == []
    assert path.read_bytes() == damaged
    with at(tmp_path / "docente") as database:
        assert merge_files(database, [results]).total_results > 0


def test_a_waiting_machine_is_not_taken_for_damaged_whatever_its_pieces(folder, tmp_path):
    (path,) = folder.glob("outbox/*")
    entry, sample = read_json(path), FORMATS / "v1/machine.json"
    entry["submission"]["machine"] = read_json(sample)
    path.write_text(json.dumps(entry))
    (machine,) = stored_in(Database().path, "SELECT machine FROM submissions")
    (stored := tmp_path / "machine.json").write_bytes(machine)
    assert read_machine(stored) == read_machine(sample)


def test_a_damaged_list_is_left_out_until_it_is_fetched_again(folder, tmp_path):
    replace_in(folder / "lists.json", '"Pasa por Cali"', "7")
    assert "Ríos" not in [theme.name for theme in Library(Database()).all()]
    sync_as_pupil(SCHOOL, tmp_path)
    assert theme_named("Ríos", Library(Database()).all()).words[0].hint == "Pasa por Cali"


def test_a_damaged_stage_is_left_out_until_it_is_fetched_again(folder, tmp_path):
    replace_in(folder / "stages.json", '"par": 50', f'"par": {10**400}')
    assert shared_stages(Database()) == []
    sync_as_pupil(SCHOOL, tmp_path)
    assert [stage.par for stage in shared_stages(Database())] == [50]


@pytest.mark.parametrize(
    ("name", "text"),
    [("cursors", "{"), ("cursors", f'{{"duels": "{"0" * 32} {2**63}"}}'), ("receipt", "?")],
)
def test_a_damaged_place_in_a_sync_starts_again_and_doubles_nothing(home, tmp_path, name, text):
    shutil.copytree(FORMATS / "v4/pupil", home)
    with Database().transaction() as connection:
        write_state(connection, name, text)
    exchange = sync_as_pupil(FORMATS / "v4", tmp_path)
    assert (exchange.received, exchange.refusal) == (0, "")


def test_a_damaged_key_does_not_keep_a_teacher_from_handing_out_work(home, tmp_path):
    shutil.copytree(FORMATS / "v4/teacher", home)
    with Database().transaction() as connection:
        write_state(connection, "keys", "no es una clave")
    assert len(Archive(export_handout(Database(), tmp_path / "a.recreo")).signers) == 1
