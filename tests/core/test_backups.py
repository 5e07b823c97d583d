import os
import sqlite3
from contextlib import closing

import pytest

from recreo.core import backups
from recreo.core.backups import DamagedDatabase
from recreo.core.database import Database
from recreo.core.players import Players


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
    for day in range(backups.DAYS_KEPT + 2):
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
    with closing(sqlite3.connect(home / backups.SERVER_FILE)) as server:
        server.executescript("PRAGMA journal_mode = WAL; CREATE TABLE wins AS SELECT 7")
        backups.back_up_changes()
    with closing(sqlite3.connect(backups.latest_backup(home / backups.SERVER_FILE))) as copy:
        assert copy.execute("SELECT * FROM wins").fetchall() == [(7,)]
