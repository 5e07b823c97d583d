import os
import sqlite3
import sys
from contextlib import closing

import pytest

from recreo.combate.roster import Roster
from recreo.core import backups
from recreo.core.backup_copies import DAYS_KEPT
from recreo.core.backups import DamagedDatabase
from recreo.core.database import Database
from recreo.core.database_files import COMBATE, SERVER, SHARED
from recreo.pupils.players import Players
from recreo.server.store import Store


def enrol(name):
    Players(Database()).find_or_add(name)
    backups.back_up_changes()


def names():
    return [player.name for player in Players(Database()).all()]


def copies(home):
    return sorted(home.glob("backups/recreo.db/*"))


def let_a_day_pass(home):
    latest = copies(home)[-1]
    latest.rename(latest.with_stem(latest.stem[:7] + "2999-01-01"))  # A clock may be wrong.


def test_each_day_has_one_copy_and_only_the_last_days_are_kept(home):
    for day in range(DAYS_KEPT + 2):
        enrol(f"Ana {day}")
        enrol(f"Luis {day}")
        let_a_day_pass(home)
    backups.back_up_changes()  # Nothing has changed.
    assert [len(Players(Database(each)).all()) for each in copies(home)] == [6, 8, 10, 12, 14]


@pytest.mark.parametrize(("quick_size", "pupils"), [(10**9, [2, 4]), (1, [1, 3])])
def test_at_exit_a_large_database_is_copied_once_a_day(home, monkeypatch, quick_size, pupils):
    monkeypatch.setattr(backups, "_QUICK_TO_COPY", quick_size)
    for day in range(2):
        for name in ("Ana", "Luis"):
            Players(Database()).find_or_add(f"{name} {day}")
            backups.back_up_at_exit()
        let_a_day_pass(home)
    assert [len(Players(Database(each)).all()) for each in copies(home)] == pupils


DAMAGE = {
    "emptied": lambda data: b"",
    "one byte": lambda data: data[:1],
    "last byte": lambda data: data[:-1],
    "cut": lambda data: data[:5000],
    "header": lambda data: b"x" * 50 + data[50:],
    "schema": lambda data: data.replace(b"CREATE TABLE players", b"CREATE \xff\xfeBLE players"),
    "pages": lambda data: data[:8192] + bytes(len(data) - 8192),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_never_backed_up_and_is_set_aside_whole(home, damage):
    enrol("Ana")
    path = Database().path
    path.write_bytes(spoilt := DAMAGE[damage](path.read_bytes()))
    backups.back_up_changes()
    with pytest.raises(DamagedDatabase):
        names()
    assert backups.damaged_databases() == [path]
    assert "Se recuperó" in backups.recover(path)
    assert "ya está en buen estado" in backups.recover(path)
    assert names() == ["Ana"]
    assert [each.read_bytes() for each in home.glob("damaged/*/*")] == [spoilt]


def test_a_damaged_backup_gives_way_to_an_earlier_one_and_none_to_a_new_file(home):
    enrol("Ana")
    let_a_day_pass(home)
    enrol("Luis")
    path = Database().path
    for copy, left in zip(reversed(copies(home)), (["Ana"], []), strict=True):
        for each in (path, copy):
            each.write_text("basura" * 99)
        backups.recover(path)
        assert names() == left
    assert len(list(home.glob("damaged/*/recreo.db"))) == 2


@pytest.mark.parametrize("lose", [os.unlink, lambda path: os.truncate(path, 0)])
def test_a_file_lost_while_in_use_never_replaces_its_backup(lose):
    enrol("Ana")
    database = Database()
    lose(database.path)
    for use in (Players(database).all, Database):
        with pytest.raises(DamagedDatabase):
            use()
    backups.back_up_changes()
    backups.recover(database.path)
    assert names() == ["Ana"]


def test_an_emptied_backup_is_no_backup(home):
    enrol("Ana")
    os.truncate(copies(home)[0], 0)
    assert backups.latest_backup(Database().path) is None


def test_a_running_servers_latest_writes_are_in_its_copy(home):
    home.mkdir()
    with closing(sqlite3.connect(SERVER.path)) as server:
        server.executescript("PRAGMA journal_mode = WAL; CREATE TABLE wins AS SELECT 7")
        backups.back_up_changes()
    with closing(sqlite3.connect(backups.latest_backup(SERVER.path))) as copy:
        assert copy.execute("SELECT * FROM wins").fetchall() == [(7,)]


OPENERS = {SHARED: Database, COMBATE: lambda: Roster().all(), SERVER: lambda: Store(None).close()}
each_database = pytest.mark.parametrize("file", OPENERS, ids=lambda file: file.name)


def contents(home):
    return {copy: copy.read_bytes() for copy in home.glob("backups/*/*.db")}


@each_database
@pytest.mark.parametrize("has_backup", [True, False])
def test_a_database_cut_to_one_byte_is_refused(file, has_backup):
    OPENERS[file]()
    if has_backup:
        backups.back_up_changes()
    os.truncate(file.path, 1)
    if not has_backup and sys.platform == "darwin":
        pytest.skip("There, a new file may have one byte.")
    with pytest.raises(DamagedDatabase):
        OPENERS[file]()


@each_database
def test_a_database_cut_anywhere_leaves_its_backup_alone(home, file):
    OPENERS[file]()
    backups.back_up_changes()
    whole, before = file.path.read_bytes(), contents(home)
    for size in (1, 2, 16, 99, 100, 512, 4096, len(whole) - 512, len(whole) - 1):
        file.path.write_bytes(whole[:size])
        assert backups.check_and_back_up() == [file.path], size
    assert contents(home) == before


@each_database
def test_an_unchanged_database_is_not_copied_again(home, file):
    OPENERS[file]()
    backups.back_up_changes()
    before = contents(home)
    backups.back_up_changes()
    assert contents(home) == before


@pytest.mark.parametrize("stranger", ["another database", "an older state", "an older backup"])
def test_copies_outlive_a_database_that_did_not_descend_from_them(home, tmp_path, stranger):
    enrol("Ana")
    let_a_day_pass(home)
    Players(Database()).find_or_add("Luis")
    strangers = {
        "another database": Database(tmp_path / "otra.db").path.read_bytes(),
        "an older state": SHARED.path.read_bytes(),
        "an older backup": copies(home)[0].read_bytes(),
    }
    enrol("Eva")
    before = contents(home)
    SHARED.path.write_bytes(strangers[stranger])
    for day in range(DAYS_KEPT + 2):
        enrol(f"Otro {day}")
        let_a_day_pass(home)
    assert before.items() <= contents(home).items()
    assert len(copies(home)) == len(before) + DAYS_KEPT


def test_an_unmarked_copy_is_never_replaced(home):
    enrol("Ana")
    for path in (SHARED.path, *copies(home)):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA application_id = 0")
    before = contents(home)
    enrol("Luis")
    assert before.items() < contents(home).items()


def test_a_recovered_database_goes_on_with_its_copies(home):
    enrol("Ana")
    os.truncate(SHARED.path, 1)
    backups.recover(SHARED.path)
    enrol("Luis")
    assert len(copies(home)) == 1


def test_a_newer_versions_database_gets_no_mark():
    with Database().transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    before = SHARED.path.read_bytes()
    backups.back_up_changes()
    assert SHARED.path.read_bytes() == before
