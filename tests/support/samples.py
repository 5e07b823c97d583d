"""The data folders and files that earlier releases stored."""

import json
import sqlite3
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from recreo.server.store import Store

FORMATS = Path(__file__).parents[1] / "formats"


def point_at(folder, url):
    """Gives a copied data folder, before its upgrade, the address of the tests' own server."""
    (path,) = folder.glob("classes/*/link.json")
    path.write_text(json.dumps({**json.loads(path.read_bytes()), "url": url}))


def stored_in(path, query, *values):
    """Returns the first column of a query on a database, which it neither locks nor changes."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
        return [row[0] for row in connection.execute(query, values)]


@contextmanager
def opened_server(sample, folder):
    """Yields the `Store` of a copy of a server's database. Each sample is migrated only once."""
    (path := folder / "server.db").write_bytes(_migrated_server(sample))
    with closing(Store(f"sqlite:///{path}")) as store:
        yield store


@cache
def _migrated_server(sample):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "server.db")).write_bytes(sample.read_bytes())
        Store(f"sqlite:///{path}").close()
        return path.read_bytes()
