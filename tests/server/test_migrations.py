"""The server's database comes from its revisions, on both engines."""

import sqlite3
from contextlib import closing
from uuid import uuid4

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from recreo.replication.wire import Order
from recreo.core.database_url import parse_url
from recreo.core.migrating import upgrade
from recreo.server import tables
from recreo.server.members import Members
from recreo.server.rankings import Rankings
from recreo.server.stages import Stages
from recreo.server.store import MIGRATIONS, Store
from tests.formats.test_school import EXPECTED, SCHOOL
from tests.support.postgres import running_postgres


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    """Gives the address of an empty database."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/class.db"
    server, name = request.getfixturevalue("postgres"), f"class_{uuid4().hex}"
    with engine_for(f"{server}/postgres", isolation_level="AUTOCOMMIT").connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    return f"{server}/{name}"


def engine_for(url, **options):
    return sa.create_engine(parse_url(url), poolclass=sa.NullPool, **options)


def fill_as_first_release(url):
    """Copies the released sample's rows into tables of format 1, with no revision recorded."""
    sample = f"file:{SCHOOL / 'server/classroom-server.db'}?immutable=1"
    with closing(sqlite3.connect(sample, uri=True)) as source, engine_for(url).begin() as target:
        upgrade(target, MIGRATIONS, "0001")
        target.exec_driver_sql("DROP TABLE server_revision")
        source.row_factory = sqlite3.Row
        released = sa.inspect(target).get_table_names()
        for table in (each for each in tables.metadata.sorted_tables if each.name in released):
            for row in map(dict, source.execute(f"SELECT * FROM {table.name}")):
                row |= {name: bool(row[name]) for name in row if name.startswith("is_")}
                names, places = ", ".join(row), ", ".join(f":{name}" for name in row)
                target.execute(
                    sa.text(f"INSERT INTO {table.name} ({names}) VALUES ({places})"), row
                )


def test_the_revisions_make_the_declared_tables(url):
    with closing(Store(url)) as store, store.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "server_revision"})
        assert compare_metadata(context, tables.metadata) == []
        assert int(context.get_current_revision()) == tables.FORMAT


def test_the_first_releases_database_keeps_its_rankings(url):
    fill_as_first_release(url)
    with closing(Store(url)) as store:
        assert not Members(store).open_class()
        found = {
            info.name: [
                win.player for win in Rankings(store).of(info.id, info.version, Order.SCORE)
            ]
            for info in Stages(store).all()
        }
        with store.reading() as connection:
            assert connection.scalar(sa.select(tables.classroom.c.format)) == tables.FORMAT
    expected = EXPECTED["rankings"].items()
    assert found == {name: [row[0] for row in orders["score"]] for name, orders in expected}


def test_a_migrated_database_still_deletes_what_belongs_to_a_stage(url):
    fill_as_first_release(url)
    with closing(Store(url)) as store, store.writing() as connection:
        connection.execute(tables.stages.delete())
        assert connection.execute(sa.select(tables.wins)).all() == []
