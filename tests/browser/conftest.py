from random import Random
from uuid import UUID

import pytest

from recreo.assignments import setting
from tests.support.postgres import new_database, running_postgres
from tests.support.server import Server


@pytest.fixture(autouse=True)
def _seeded_assignment_ids(monkeypatch, request):
    """A test's id decides the order in which each pupil gets its questions and their options."""
    random = Random(request.node.name)
    monkeypatch.setattr(setting, "uuid4", lambda: UUID(int=random.getrandbits(128), version=4))


@pytest.fixture(params=["sqlite", "postgresql"])
def any_server(request, tmp_path):
    if request.param == "sqlite":
        yield request.getfixturevalue("server")
        return
    with running_postgres() as url, Server(tmp_path, "--db", new_database(url)) as running:
        yield running
