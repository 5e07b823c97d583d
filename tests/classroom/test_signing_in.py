"""When a computer tells the server of its pupils, and what it makes of the answer."""

from dataclasses import replace
from uuid import uuid4

import pytest

from recreo.replication.link import Link
from recreo.classroom.signing_in import exchange_roll, sign_in
from recreo.core.database import Database
from tests.support.listener import Answer, listening
from tests.support.server import local_pupil, refused

FAILURE = Answer(500, {"detail": "no"})


@pytest.fixture
def link(server):
    return Link.join(server.url, server.code)


def test_a_pupil_who_has_not_changed_signs_in_with_no_request(link):
    sign_in(link, local_pupil("Ana"))
    with listening(Answer(200, []), FAILURE) as url:
        assert sign_in(replace(link, url=url), local_pupil("Ana")).stages() == []


def test_a_roll_that_has_not_changed_is_not_sent_again(server):
    link = Link.join_as_teacher(server.url, server.token)
    local_pupil("Ana (5A)")
    exchange_roll(link, Database())
    server.empty()
    exchange_roll(link, Database())
    server.pupil("Ana")
    assert [each.name for each in server.teacher.players()] == ["Ana"]


def test_another_class_at_the_same_address_is_named(link):
    with refused(401, "otra clase"):
        sign_in(replace(link, class_id=str(uuid4())), local_pupil("Ana"))


def test_a_removed_pupil_starts_anew_once_the_code_is_typed_again(server, link):
    sign_in(link, local_pupil("Ana"))
    server.empty()
    assert sign_in(Link.join(server.url, server.code), local_pupil("Ana")).stages() == []
