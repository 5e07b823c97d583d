"""What a pupil may store. The quota is one megabyte here."""

from uuid import uuid4

import pytest

from recreo.core.files import MEGABYTE
from recreo.maquinas.serialization.model import StageIdentity
from recreo.server import quota
from recreo.server.jobs import CheckedWin, Inspection
from recreo.server.rankings import Rankings
from recreo.server.stages import Stages
from tests.support.class_store import record
from tests.support.server import refused


@pytest.fixture(autouse=True)
def small_quota(monkeypatch):
    monkeypatch.setattr(quota, "MEGABYTES_PER_PUPIL", 1)


def upload(stored_class, member, size):
    found = Inspection(StageIdentity(uuid4(), "0" * 32), "Rampa", None, b"", bytes(size))
    return Stages(stored_class.store).save(member, found)


def win(stored_class, member, info, size):
    checked = CheckedWin(bytes(size), None, 1.0, 1, None)
    return Rankings(stored_class.store).count(member, info.id, info.version, uuid4(), checked)


def test_a_pupil_may_fill_their_quota_and_not_pass_it(stored_class):
    ana = stored_class.join(record("Ana"))
    upload(stored_class, ana, MEGABYTE)
    with refused(507, "1 MB"):
        upload(stored_class, ana, 1)


def test_machines_count_too(stored_class):
    ana = stored_class.join(record("Ana"))
    info = upload(stored_class, stored_class.teacher(), 1)
    win(stored_class, ana, info, MEGABYTE)
    with refused(507):
        win(stored_class, ana, info, 1)


def test_a_pupils_computers_share_one_quota(stored_class):
    ana = stored_class.join(record("Ana", group="5A"))
    upload(stored_class, ana, MEGABYTE)
    stored_class.pupils.open_to_another_computer(ana.id)
    elsewhere = stored_class.join(record("Ana"))
    with refused(507):
        upload(stored_class, elsewhere, 1)


def test_a_full_quota_stops_no_other_pupil(stored_class):
    upload(stored_class, stored_class.join(record("Ana")), MEGABYTE)
    assert upload(stored_class, stored_class.join(record("Leo")), 1).author == "Leo"


def test_the_teacher_has_no_quota(stored_class):
    assert upload(stored_class, stored_class.teacher(), MEGABYTE + 1).author == "Docente"


def test_a_pupil_removed_while_waiting_stores_nothing(stored_class):
    ana = stored_class.join(record("Ana"))
    stored_class.pupils.remove(ana.id)
    with refused(401):
        upload(stored_class, ana, 1)
