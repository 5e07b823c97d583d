"""Kills a process at a random moment of its work, and checks what it leaves.

The worker prints a number when that step is confirmed. The step after it may be there or not,
but never half of it.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from unittest.mock import patch

from sqlalchemy import URL, NullPool, create_engine

from recreo.ahorcado.library import Library
from recreo.ahorcado.wordlists.column_choice import Choices
from recreo.ahorcado.wordlists.extraction import extract
from recreo.ahorcado.wordlists.reading import read_list
from recreo.core import backups
from recreo.core.database import MIGRATIONS, Database
from recreo.core.migrating import upgrade
from recreo.core.players import Players
from recreo.core.pupil_details import Details
from recreo.maquinas.serialization import BusinessDelegate
from recreo.teacher.merging import export_progress, merge_progress
from tests.support.classroom import play_words
from tests.support.server import own_stage

WORDS = 6000  # more than one batch of the import's
OLD_PLAYERS = 50


def _scalar(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchone()[0]


class Saving:
    """A pupil's word, a stage and a backup."""

    def step(self, home, number):
        play_words(Database(), "Ana", won=["pera"])
        stage = replace(own_stage(), name=str(number))
        BusinessDelegate().save_stage(stage, home / "stage.xml")
        backups.back_up_changes()

    def count(self, home):
        stage = BusinessDelegate().open_stage(home / "stage.xml")
        assert (stage.image, stage.solution) == (own_stage().image, own_stage().solution)
        places = (Database().path, backups.latest_backup(Database().path))
        words = [_scalar(path, "SELECT count(*) FROM word_results") for path in places]
        return [int(stage.name), *words]


class Importing:
    """A word list, and a merge of another computer's players."""

    def step(self, home, number):
        path = home / "list.txt"
        path.write_text("".join(f"casa{word}\n" for word in range(WORDS)))
        found = extract(read_list(path).listings, Choices(f"Lista {number}"))
        Library(Database()).import_themes(found.themes.values())
        other = Database(home / f"other-{number}.db")
        Players(other).enrol(Details(f"Ana {each}", group=str(number)) for each in range(10))
        merge_progress(Database(), [export_progress(other, home / "other.recreo")])

    def count(self, home):
        sizes = [len(each.words) for each in Library(Database()).all() if "Lista" in each.name]
        players = len(Players(Database()).all())
        assert set(sizes) == {WORDS}
        assert players % 10 == 0
        return [len(sizes), players // 10]


class Migrating:
    """A database of the first revision."""

    def step(self, home, number):
        if number == 1:
            self._make_old(home / "old.db")
        shutil.copy(home / "old.db", home / "next.db")
        Database((home / "next.db").replace(home / f"migrated-{number}.db"))

    def _make_old(self, path):
        engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=NullPool)
        with engine.begin() as connection:
            upgrade(connection, MIGRATIONS, "0001")
            rows = [(f"{each:032}", f"Ana {each}") for each in range(OLD_PLAYERS)]
            connection.exec_driver_sql("INSERT INTO players VALUES (?, ?, '2026-01-01', 0)", rows)

    def count(self, home):
        paths = list(home.glob("migrated-*.db"))
        for path in paths:
            assert len(Players(Database(path)).all()) == OLD_PLAYERS
            assert _scalar(path, "SELECT count(*) FROM fights") == 0
        return [len(paths)]


JOBS = {"saving": Saving(), "importing": Importing(), "migrating": Migrating()}


def trial(job, home, random):
    """Says whether the kill fell inside a transaction that had begun to write."""
    command = [sys.executable, "-m", __name__, job]
    with patch.dict(os.environ, RECREO_HOME=str(home)):
        with subprocess.Popen(
            command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE
        ) as worker:
            assert worker.stdout.readline() == b"1\n"
            start = time.monotonic()
            assert worker.stdout.readline() == b"2\n"
            time.sleep(random.uniform(0, 2 * (time.monotonic() - start)))
            assert worker.poll() is None
            worker.kill()
            confirmed = 2 + worker.stdout.read().count(b"\n")
        was_writing = any(home.glob("*-journal"))
        assert set(JOBS[job].count(home)) <= {confirmed, confirmed + 1}
        assert backups.damaged_databases() == []
    return was_writing


if __name__ == "__main__":
    folder = Path(os.environ["RECREO_HOME"])
    folder.mkdir(exist_ok=True)
    for step in count(1):
        JOBS[sys.argv[1]].step(folder, step)
        print(step, flush=True)
