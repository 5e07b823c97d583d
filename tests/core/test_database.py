import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.command import upgrade
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import NullPool, create_engine

import recreo.ahorcado.game
import recreo.combate.history
import recreo.maquinas.play.progress  # noqa: F401 - they declare their tables
from recreo.core.database import MIGRATIONS, SCHEMA_REVISION, Database, metadata
from recreo.core.errors import RecreoError
from recreo.core.players import Players, players


def test_migrations_build_the_schema_that_the_code_declares():
    with Database().transaction() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == SCHEMA_REVISION
        assert compare_metadata(context, metadata) == []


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


def test_names_match_without_case_accents_or_spacing_but_enye_is_a_letter():
    roster = Players(Database())
    jose = roster.find_or_add("  José   Peña ")
    assert roster.find_or_add("JOSE PEN\u0303A") == jose
    assert roster.find_or_add("José Pena") != jose
    assert jose.name == "José Peña"


def test_the_same_name_from_several_connections_is_one_player():
    roster = Players(Database())
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(roster.find_or_add, ["Ana"] * 12))) == 1


@pytest.mark.parametrize("name", ["", "   ", "...", "x" * 61])
def test_bad_names_are_refused(name):
    with pytest.raises(RecreoError, match="nombre"):
        Players(Database()).find_or_add(name)


def test_a_namesake_is_noticed_and_removing_leaves_a_marker():
    database = Database()
    roster = Players(database)
    ana, luis = roster.find_or_add("Ana"), roster.find_or_add("Luis")
    assert roster.namesake(luis, "ana", "") == ana
    roster.remove([ana])
    assert roster.all() == [luis]
    with database.transaction() as connection:
        row = connection.execute(players.select().where(players.c.id == ana.id)).one()
    assert row.deleted
    assert row.changed_at.utcoffset().total_seconds() == 0


def test_a_damaged_database_is_called_that_and_left_alone(home):
    home.mkdir()
    (home / "recreo.db").write_text("no soy una base de datos" * 9)
    with pytest.raises(RecreoError, match="está dañado"):
        Database()
    assert (home / "recreo.db").read_text().startswith("no soy")


def test_namesakes_in_different_groups_must_say_which_they_are():
    roster = Players(Database())
    assert roster.enrol([("Ana", "5A"), ("ana", "5a"), ("Ana", "5B"), ("Luis", "5B")]) == 3
    assert (roster.find_or_add("luis").group, roster.find_or_add("ana (5b)").group) == ("5B", "5B")
    with pytest.raises(RecreoError, match=r"Ana \(5A\), Ana \(5B\)"):
        roster.find_or_add("Ana")


def test_a_database_of_the_first_revision_is_migrated_whole(home):
    home.mkdir()
    engine = create_engine(f"sqlite:///{home / 'recreo.db'}", poolclass=NullPool)
    with engine.begin() as connection:
        settings = Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS))
        upgrade(settings, "0001")
        connection.exec_driver_sql(
            f"INSERT INTO players VALUES ('{'a' * 32}', 'Ana', '2026-01-01 00:00:00', 0)"
        )
    assert [(each.name, each.group) for each in Players(Database()).all()] == [("Ana", "")]
