"""Whom the server lets in, and as whom."""

import pytest

from recreo.replication import wire
from recreo.core.errors import RecreoError
from recreo.server import pupil_records
from tests.support.class_store import record
from tests.support.server import refused

DEVICE = "a secret of one computer"


def update(stored_class, member, *records):
    stored_class.members.update_pupil(
        member, wire.PupilUpdate(records=list(records), device=DEVICE)
    )


def test_no_record_takes_the_teachers_name(stored_class):
    with refused(409, "Docente"):
        stored_class.join(record("DOCENTE"))


@pytest.mark.parametrize("details", [{"given_names": " "}, {"number": -1}])
def test_a_record_that_no_computer_could_store_is_refused(stored_class, details):
    with pytest.raises(RecreoError):
        stored_class.join(record("Ana").model_copy(update=details))


def test_a_pupils_new_name_cannot_make_two_others_one(stored_class):
    own = record("Ana", group="5B")
    stored_class.join(record("Ana", group="5A"))
    sender = stored_class.join(own, device=DEVICE)
    stored_class.join(record("Ana"))
    with refused(409):
        update(stored_class, sender, own.model_copy(update={"given_names": "Eva"}))


def test_a_token_for_a_bare_name_passes_it_to_the_record_that_its_holder_sends(stored_class):
    update(stored_class, stored_class.join(name="Anita"), record("Ana", surnames="Ruiz"))
    assert stored_class.names() == ["Ana Ruiz"]


def test_removed_pupils_take_no_place_in_the_class(stored_class, monkeypatch):
    monkeypatch.setattr(pupil_records, "MAX_PLAYERS", 1)
    stored_class.publish_roll(record("Ana", is_removed=True))
    stored_class.join(record("Leo"))
    assert stored_class.names() == ["Leo"]


def test_a_pupil_on_a_roll_longer_than_the_limit_still_joins(stored_class, monkeypatch):
    monkeypatch.setattr(pupil_records, "MAX_PLAYERS", 1)
    stored_class.publish_roll(record("Ana"), record("Leo"))
    stored_class.join(record("Leo"))
    assert stored_class.names() == ["Leo"]


def test_one_pupil_cannot_add_records_without_end(stored_class, monkeypatch):
    monkeypatch.setattr(wire, "MAX_RECORDS", 3)
    with refused(409, "llena"):
        stored_class.join(record("Ana"), record("Ana"), record("Ana"), record("Ana"))
