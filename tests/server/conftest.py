from contextlib import closing

import pytest

from recreo.server.store import Store
from tests.support.class_store import StoredClass
from tests.support.postgres import new_database, running_postgres


@pytest.fixture
def stored_class(tmp_path):
    with closing(Store(f"sqlite:///{tmp_path}/class.db")) as store:
        yield StoredClass(store)


@pytest.fixture(scope="package")
def postgres():
    with running_postgres() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """Gives the address of an empty database."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/class.db"
    return new_database(request.getfixturevalue("postgres"))
