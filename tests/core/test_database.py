import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import NullPool, create_engine

from recreo.ahorcado.saved_game import saved_games
from recreo.core.database import KEEPS_A_CONNECTION, MIGRATIONS, SCHEMA_REVISION, Database, metadata
from recreo.core.errors import RecreoError
from recreo.core.migrating import upgrade
from recreo.pupils.guesses import wrong_guesses
from recreo.pupils.player_table import players
from recreo.pupils.players import Players
from recreo.pupils.roles import Role, role_of
from recreo.replication.catalogue import TABLES
from tests.support.samples import stored_in

FORMATS = Path(__file__).parents[1] / "formats"


@pytest.mark.parametrize("sample", [None, "v1/data", "v2", "v3-marks/teacher", "v4/teacher"])
def test_migrations_build_the_schema_that_the_code_declares(home, sample):
    if sample:
        shutil.copytree(FORMATS / sample, home)
    with Database().transaction() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == SCHEMA_REVISION
        assert compare_metadata(context, metadata) == []
        assert connection.exec_driver_sql("PRAGMA foreign_key_check").all() == []
    assert {wrong_guesses, *(each.table for each in TABLES.values())} < {*metadata.tables.values()}


def test_a_newer_database_is_refused_untouched():
    path = Database().path
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(RecreoError, match="más nueva"):
        Database()
    assert path.read_bytes() == before


def test_a_failed_transaction_changes_nothing():
    database = Database()
    Players(database).find_or_add("Ana")

    def delete_and_fail():
        with database.transaction() as connection:
            connection.execute(players.delete())
            raise KeyError

    with pytest.raises(KeyError):
        delete_and_fail()
    assert [player.name for player in Players(database).all()] == ["Ana"]


def test_reading_does_not_wait_for_an_open_write():
    database = Database()
    Players(database).find_or_add("Ana")
    with database.transaction() as connection:
        connection.execute(players.delete())
        assert [player.name for player in Players(Database()).all()] == ["Ana"]


def test_a_result_cannot_name_a_pupil_who_is_not_there():
    with pytest.raises(RecreoError, match="FOREIGN KEY"), Database().transaction() as connection:
        connection.execute(saved_games.insert().values(player_id=uuid4(), state={}))


def test_a_damaged_database_is_called_that_and_left_alone(home):
    home.mkdir()
    (home / "recreo.db").write_text("no soy una base de datos" * 9)
    with pytest.raises(RecreoError, match="está dañado"):
        Database()
    assert (home / "recreo.db").read_text().startswith("no soy")


def test_a_database_of_the_first_revision_is_migrated_whole(home):
    home.mkdir()
    engine = create_engine(f"sqlite:///{home / 'recreo.db'}", poolclass=NullPool)
    with engine.begin() as connection:
        upgrade(connection, MIGRATIONS, "0001")
        connection.exec_driver_sql(
            f"INSERT INTO players VALUES ('{'a' * 32}', 'Ana', '2026-01-01 00:00:00', 0)"
        )
    assert [(each.name, each.group) for each in Players(Database()).all()] == [("Ana", "")]


@pytest.mark.parametrize("keeps_a_connection", [True, False])
@pytest.mark.parametrize("put", [os.replace, shutil.copyfile])
def test_a_database_that_takes_the_place_of_one_in_use_is_the_one_read_and_written(
    tmp_path, monkeypatch, put, keeps_a_connection
):
    if keeps_a_connection and not KEEPS_A_CONNECTION:
        pytest.skip("this system cannot replace an open file")
    monkeypatch.setattr("recreo.core.database.KEEPS_A_CONNECTION", keeps_a_connection)
    used, other = Database(), Database(tmp_path / "other.db")
    for database, name in ((used, "Ana"), (other, "Eva")):
        Players(database).find_or_add(name)
        assert [player.name for player in Players(database).all()] == [name]
    put(other.path, used.path)
    Players(used).find_or_add("Luz")
    assert sorted(stored_in(used.path, "SELECT name FROM players")) == ["Eva", "Luz"]


def test_a_database_that_is_not_being_used_holds_no_lock():
    Players(database := Database()).all()
    with closing(sqlite3.connect(database.path, timeout=0)) as connection, connection:
        connection.execute("BEGIN EXCLUSIVE")
        connection.execute("INSERT INTO local_state VALUES ('role', 'pupil')")
    assert role_of(database) is Role.PUPIL
