from contextlib import closing

import pytest

from recreo.server.store import Store
from tests.support.class_store import StoredClass


@pytest.fixture
def stored_class(tmp_path):
    with closing(Store(f"sqlite:///{tmp_path}/class.db")) as store:
        yield StoredClass(store)
