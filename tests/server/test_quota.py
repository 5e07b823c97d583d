"""What a pupil may store. The quota is one megabyte here."""

from random import Random
from uuid import uuid4

import pytest

from recreo.core.files import MEGABYTE
from recreo.exercises.answers import TYPED_ANSWERS
from recreo.maquinas.checks import Inspection
from recreo.maquinas.serialization.model import StageIdentity
from recreo.maquinas.tables import SUBMISSIONS
from recreo.replication.pages import Page
from recreo.server import quota
from recreo.server.stages import remove_stage, save_stage
from tests.support.callers import submission, typed_answer
from tests.support.class_store import GUEST, TEACHER, record
from tests.support.server import refused


@pytest.fixture(autouse=True)
def small_quota(monkeypatch):
    monkeypatch.setattr(quota, "MEGABYTES_PER_PUPIL", 1)


def upload(stored_class, session, size):
    bundle = Random(size).randbytes(size)
    found = Inspection(StageIdentity(uuid4(), "0" * 32), "Rampa", None, b"", bundle)
    return save_stage(stored_class.services, session, found)


def enter(stored_class, record, size, sender=GUEST):
    """Sends a machine of that size, and returns why it was refused."""
    stage = StageIdentity(uuid4(), "0" * 32)
    row = submission(record["id"], stage, b'{"pieces": []}'.ljust(size))
    return [each.cause for each in stored_class.sync(sender, Page.of(SUBMISSIONS, [row])).refused]


def test_a_pupil_may_fill_their_quota_and_not_pass_it(stored_class):
    ana = stored_class.join(record("Ana"))
    upload(stored_class, ana, MEGABYTE)
    with refused(507, "1 MB"):
        upload(stored_class, ana, 1)


def test_removing_a_stage_makes_room(stored_class):
    ana = stored_class.join(record("Ana"))
    remove_stage(stored_class.services, ana, upload(stored_class, ana, MEGABYTE).id)
    assert upload(stored_class, ana, 1)


def test_machines_and_other_results_have_a_quota_too(stored_class):
    stored_class.join(ana := record("Ana"))
    assert enter(stored_class, ana, MEGABYTE) == []
    assert "1 MB" in enter(stored_class, ana, 1)[0]


def test_a_result_that_is_sent_again_counts_once(stored_class):
    stored_class.join(ana := record("Ana"))
    page = Page.of(TYPED_ANSWERS, [typed_answer(ana["id"], "a" * (MEGABYTE // 2))])
    assert [stored_class.sync(GUEST, page).refused for _each in range(4)] == [[]] * 4


def test_a_pupils_computers_share_one_quota(stored_class):
    upload(stored_class, stored_class.join(here := record("Ana", group="5A")), MEGABYTE)
    enter(stored_class, here, MEGABYTE)
    with refused(507):
        upload(stored_class, stored_class.join(elsewhere := record("Ana")), 1)
    assert enter(stored_class, elsewhere, 1)


def test_a_full_quota_stops_no_other_pupil(stored_class):
    upload(stored_class, stored_class.join(ana := record("Ana")), MEGABYTE)
    enter(stored_class, ana, MEGABYTE)
    leo = record("Leo")
    assert upload(stored_class, stored_class.join(leo), 1).author == "Leo"
    page = Page.of(TYPED_ANSWERS, [typed_answer(ana["id"]), typed_answer(leo["id"])])
    assert [each.row for each in stored_class.sync(GUEST, page).refused] == [0]


def test_the_teacher_has_no_quota(stored_class):
    assert upload(stored_class, TEACHER, MEGABYTE + 1).author == "Docente"
    stored_class.join(ana := record("Ana"))
    enter(stored_class, ana, MEGABYTE)
    assert enter(stored_class, ana, 1, TEACHER) == []


def test_a_pupil_removed_while_waiting_stores_nothing(stored_class):
    session = stored_class.join(ana := record("Ana"))
    stored_class.publish_roll(ana | {"deleted": True, "edits": '{"deleted": 1}'})
    with refused(404):
        upload(stored_class, session, 1)


def test_results_with_no_pupil_share_a_quota_of_their_own(stored_class):
    with stored_class.store.writing() as connection:
        quota.charge_for(connection, [{"player_id": None, "setup": "a" * MEGABYTE}])
        assert quota.ids_with_no_room(connection, {}, [{"player_id": None}]) == {None}
