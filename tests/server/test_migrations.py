"""The server's database comes from its revisions, on both engines."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from uuid import UUID

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from recreo.assignments.counting import adopt_old_answers
from recreo.core.database import Database
from recreo.core.local_state import local_state
from recreo.core.migrating import upgrade
from recreo.core.replicated_table import rows_of, sequences
from recreo.maquinas.class_stages import read_class_stages
from recreo.maquinas.contest import Order, read_ranking
from recreo.pupils.guesses import wrong_guesses
from recreo.replication.catalogue import TABLES
from recreo.server import tables
from recreo.server.store import MIGRATIONS, Store
from tests.support.class_store import TEACHER, StoredClass
from tests.support.direct_sync import sync_as_teacher
from tests.support.postgres import engine_for, new_database
from tests.support.server import refused

FORMATS = Path(__file__).parents[1] / "formats"
SAMPLES = sorted(FORMATS.rglob("classroom-server.db"))


def fill_from(sample, url):
    """Copies a released database's rows into tables of its format, on either engine."""
    with (
        closing(sqlite3.connect(f"file:{sample}?immutable=1", uri=True)) as source,
        engine_for(url).begin() as target,
    ):
        (number,) = source.execute("SELECT format FROM classroom").fetchone()
        upgrade(target, MIGRATIONS, f"{number:04}")
        if number == 1:  # The first release recorded no revision.
            target.exec_driver_sql("DROP TABLE server_revision")
        (released := sa.MetaData()).reflect(target)
        source.row_factory = sqlite3.Row
        for table in (each for each in released.sorted_tables if each.name != "server_revision"):
            target.execute(table.delete())  # A revision may have put some in.
            for row in source.execute(f"SELECT * FROM {table.name}"):
                target.execute(table.insert(), {c.name: typed(row[c.name], c) for c in table.c})
        if number >= 5 and target.dialect.name == "postgresql":
            target.exec_driver_sql(
                "SELECT setval('receipts_number_seq', max(number)) FROM receipts"
            )
    return url


def typed(value, column):
    readers = {datetime: datetime.fromisoformat, UUID: UUID, bool: bool}
    read = readers.get(column.type.python_type)
    return read(value) if read and value is not None else value


def contents(connection):
    return {
        name: {table.key_of(row): row for row in rows_of(connection, table.select())}
        for name, table in TABLES.items()
    }


def test_the_revisions_make_the_declared_tables(database_url):
    declared = sa.MetaData()
    shared = (local_state, sequences, wrong_guesses, *(each.table for each in TABLES.values()))
    for table in (*tables.metadata.sorted_tables, *shared):
        table.to_metadata(declared)
    with closing(Store(database_url)) as store, store.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "server_revision"})
        differences = compare_metadata(context, declared)
        assert int(context.get_current_revision()) == tables.FORMAT
    # Only the revisions declare the indexes that a server needs, and a computer does not.
    names = {f"ix_{name}_sequence" for name in TABLES}
    assert [
        each for each in differences if not (each[0] == "remove_index" and each[1].name in names)
    ] == []


def test_the_first_releases_database_keeps_its_rankings_and_its_teacher(database_url):
    expected = json.loads((FORMATS / "v1-school/expected.json").read_bytes())
    fill_from(FORMATS / "v1-school/server/classroom-server.db", database_url)
    with closing(Store(database_url)) as store, store.reading() as connection:
        services = StoredClass(store).services
        assert services.classroom.identify(expected["teacher_token"]) == TEACHER
        assert services.classroom.info(TEACHER).code == expected["code"]
        assert connection.scalar(sa.select(tables.classroom.c.format)) == tables.FORMAT
        owners = services.roll.owners(connection)
        found = {
            stage.name: {
                by: [
                    [win.player, win.score, win.cost, win.run_seconds]
                    for win in read_ranking(connection, owners, stage.id, stage.version, by)
                ]
                for by in Order
            }
            for stage in read_class_stages(connection, owners)
        }
    assert found == expected["rankings"]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.relative_to(FORMATS).parts[0])
def test_every_released_database_comes_out_the_same_on_both_engines_and_reaches_a_teacher(
    sample, postgres, tmp_path
):
    (copy := tmp_path / "class.db").write_bytes(sample.read_bytes())
    found = []
    for url in (f"sqlite:///{copy}", fill_from(sample, new_database(postgres))):
        with closing(Store(url)) as store:
            with store.reading() as connection:
                found.append(contents(connection))
            sync_as_teacher(database := Database(tmp_path / f"{len(found)}.db"), store)
        with database.reading() as connection:
            received = contents(connection)
        assert [name for name in TABLES if found[-1][name].keys() - received[name].keys()] == []
    assert found[0] == found[1]
    with closing(sqlite3.connect(f"file:{sample}?immutable=1", uri=True)) as old:
        (number,) = old.execute("SELECT format FROM classroom").fetchone()
        for was, now in (("wins", "checked_runs"), ("versions", "class_stages")):
            counted = old.execute(f"SELECT count(*) FROM {was if number < 5 else now}")
            assert counted.fetchone() == (len(found[0][now]),)


def test_a_migrated_database_checks_its_foreign_keys_again(database_url):
    fill_from(FORMATS / "v1-school/server/classroom-server.db", database_url)
    with closing(Store(database_url)) as store, refused(503), store.writing() as connection:
        connection.execute(TABLES["players"].table.delete())


def test_every_table_of_a_school_passes_through_either_engine_unchanged(database_url, tmp_path):
    (path := tmp_path / "one.db").write_bytes((FORMATS / "v3-marks/teacher/recreo.db").read_bytes())
    one, another = Database(path), Database(tmp_path / "another.db")
    with one.transaction() as connection:
        adopt_old_answers(connection)
    with closing(Store(database_url)) as store:
        for database in (one, another):
            sync_as_teacher(database, store)
    with one.reading() as sent, another.reading() as received:
        assert contents(received) == contents(sent)
