"""What a computer makes of each kind of damage that the fuzzer has found."""

import gzip
import json
import shutil
from dataclasses import replace

import pytest

from recreo.ahorcado.sharing import receive_lists, received_themes
from recreo.assignments.assignment import Assignments
from recreo.assignments.board import work_for
from recreo.assignments.cells import State as WorkState
from recreo.assignments.content import SetLesson
from recreo.classroom.class_cache import ClassCache
from recreo.classroom.delivery import send_waiting
from recreo.replication.link import Link
from recreo.classroom.outbox import Outbox
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import read_json
from recreo.sync.state import State, sync_states
from recreo.replication.merging import merge_progress
from tests.support.fuzzing_rows import SCHOOL
from tests.support.listener import Answer, listening
from tests.support.school import pupil


@pytest.fixture
def link(home):
    shutil.copytree(SCHOOL / "computer", home)
    return Link.required()


def replace_in(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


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
        merge_progress(Database(), [path])


def test_a_newer_versions_lesson_hides_no_other_work(link):
    lesson = Assignments(Database()).create("Nueva", "", SetLesson(id="newer"))
    work = dict(work_for(Database(), pupil("Sara"), today()))
    assert len(work) == 5
    assert work[lesson].state is WorkState.NOT_STARTED
    with pytest.raises(RecreoError, match="más nueva"):
        _ = lesson.content.lesson


@pytest.mark.parametrize(
    ("name", "value", "default"),
    [("url", "http://[", ""), ("code", "\ud800", ""), ("player_tokens", {"ana": 7}, {})],
)
def test_a_damaged_field_of_a_link_takes_its_default(link, name, value, default):
    path = link.folder / "link.json"
    path.write_text(json.dumps({**read_json(path), name: value}))
    assert link.reread() == replace(link, **{name: default})


def test_a_cut_device_secret_is_replaced(link):
    replace_in(link.folder / "link.json", link.device, "x")
    assert len(link.reread().device) == len(link.device)


@pytest.mark.parametrize(
    ("old", "new"),
    [('"version": "', r'"version": "\n'), ('"stage"', '"crashes": "x", "stage"')],
)
def test_a_damaged_machine_is_set_aside_and_never_sent(link, old, new):
    replace_in(Outbox(link).waiting()[0], old, new)
    with listening(Answer(500, {"detail": "no"})) as url:
        (rejection,) = send_waiting(replace(link, url=url))
    assert "está dañado" in rejection.cause
    assert Outbox(link).waiting() == []


def test_a_damaged_list_is_left_out_until_it_is_fetched_again(link):
    path = link.folder / "lists.json"
    ((id, sound),) = read_json(path)["lists"].items()
    replace_in(path, '"Pasa por Cali"', "7")
    assert received_themes() == []
    with listening(Answer(200, [{**sound, "id": id}]), Answer(200, sound)) as url:
        receive_lists(replace(link, url=url))
    assert received_themes()[0].words[0].hint == "Pasa por Cali"


def test_a_damaged_index_of_stages_counts_as_empty(link):
    replace_in(link.folder / "stages.json", '"par": 50', f'"par": {10**400}')
    assert ClassCache(link).stages() == []


@pytest.mark.parametrize(
    "text", ["{", '{"cursor": "?"}', f'{{"sent_until": {{"duels": {2**63}}}}}']
)
def test_a_damaged_sync_state_starts_again(link, text):
    with Database().transaction() as connection:
        connection.execute(sync_states.update().values(state=text))
        assert State.read(connection, link.class_id, "everyone") == State()
