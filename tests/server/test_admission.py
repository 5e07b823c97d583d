"""Whom the server lets in, and as whom."""

import pytest

from recreo.exercises.answers import TYPED_ANSWERS
from recreo.pupils.player_table import PLAYERS
from recreo.replication import wire
from recreo.replication.pages import Page
from tests.support.callers import typed_answer
from tests.support.class_store import GUEST, record
from tests.support.server import refused


@pytest.mark.parametrize("columns", [{"name": " "}, {"list_number": -1}, {"name": "A\0"}])
def test_a_record_that_no_computer_could_store_is_refused(stored_class, columns):
    with refused(404):
        stored_class.join(record("Ana") | columns)
    assert stored_class.names() == []


def test_a_pupils_computer_changes_no_record_that_the_server_has(stored_class):
    own = record("Ana", group="5B")
    stored_class.join(own)
    changed = own | {"name": "Eva", "deleted": True, "edits": '{"name": 9, "deleted": 9}'}
    stored_class.join(changed)
    stored_class.sync(GUEST, Page.of(PLAYERS, [changed]))
    assert stored_class.names() == ["Ana (5B)"]


def test_a_pupils_computer_puts_nobody_on_the_roll_and_links_nobody(stored_class):
    stored_class.publish_roll(ana := record("Ana", group="5A", on_roll=True))
    leo = stored_class.join(record("Leo", on_roll=True, joined_to=ana["id"]))
    assert leo.pupil_id != ana["id"]
    assert {each.name: each.details.on_roll for each in stored_class.pupils()} == {
        "Ana": True,
        "Leo": False,
    }


def test_a_full_class_takes_nobody_new_and_says_so(stored_class, monkeypatch):
    monkeypatch.setattr(wire, "MOST_RECORDS", 1)
    stored_class.join(record("Ana"))
    with refused(409, "llena"):
        stored_class.join(leo := record("Leo"))
    pages = Page.of(TYPED_ANSWERS, [typed_answer(leo["id"])]), Page.of(PLAYERS, [leo])
    assert [each.cause for each in stored_class.sync(GUEST, *pages).refused] == [
        "La clase está llena."
    ]
    assert stored_class.names() == ["Ana"]


def test_removed_pupils_take_no_place_in_the_class(stored_class, monkeypatch):
    monkeypatch.setattr(wire, "MOST_RECORDS", 1)
    stored_class.publish_roll(record("Ana", deleted=True) | {"edits": '{"deleted": 1}'})
    stored_class.join(record("Leo"))
    assert stored_class.names() == ["Leo"]


def test_a_pupil_on_a_roll_longer_than_the_limit_still_joins(stored_class, monkeypatch):
    monkeypatch.setattr(wire, "MOST_RECORDS", 1)
    stored_class.publish_roll(record("Ana"), leo := record("Leo"))
    assert stored_class.join(leo).pupil_id == leo["id"]


def test_one_pupil_cannot_add_records_without_end(stored_class, monkeypatch):
    monkeypatch.setattr(wire, "MOST_RECORDS", 3)
    with refused(409, "llena"):
        stored_class.join(*(record("Ana") for _each in range(4)))


def test_records_that_come_as_removed_fill_the_class_too(stored_class, monkeypatch):
    monkeypatch.setattr(wire, "MOST_RECORDS", 2)
    for _each in range(4):
        stored_class.sync(GUEST, Page.of(PLAYERS, [record("Ana", deleted=True)]))
    assert sum(len(each.records) for each in stored_class.pupils()) == 2
