"""Jobs for `kills.py` that store a class's work, on a computer and in the server's database."""

import json
import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from sqlalchemy import select

from recreo.assignments.assignment import Assignments
from recreo.core.database import Database
from recreo.core.database_files import SERVER, SHARED
from recreo.live.messages import Action, Answering, Joining, Order, Setup
from recreo.live.plan import Rules, make_plan
from recreo.live.state import Phase
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.library import Library
from recreo.questions.vocabulary import NewTheme, Word, built_in_themes, theme_named
from recreo.server.live.games import LiveGames
from recreo.server.store import Store
from recreo.server.tables import live_games, shared_rows
from recreo.sync import shared_tables
from recreo.teacher.handout import export_handout, open_handout
from tests.support.class_store import StoredClass, record
from tests.support.direct_sync import sync_as_teacher
from tests.support.kills_computer import scalar
from tests.support.school import WORDS, answer, at, board, pupil, set_words, the_test

RELEASED = Path(__file__).parents[1] / "formats/v1-school"
LIST_WORDS = 500  # With fewer, a kill would seldom fall while a handout is stored.


def _row_count(path, table):
    return scalar(path, f"SELECT count(*) FROM {table}")


class Assigning:
    """A roll and a test that is set, answered, ruled on, allowed again and changed."""

    def step(self, home, number):
        name = f"Prueba {number}"
        Players(Database()).enrol(Details(f"Ana {each}", group=str(number)) for each in range(10))
        assignment = set_words(name)
        answer("Sara", "limón", "ananá", name=name)
        the_test(name).toggle_acceptance(1, "ananá")
        the_test(name).allow_another_try(pupil("Sara"))
        Assignments(Database()).change(assignment, scale="1-7", accents_count=False)

    def count(self, home):
        every, sara = Assignments(Database()).all(), pupil("Sara")
        assert all(len(each.content.words) == len(WORDS) for each in every)
        assert all(each.scale == "1-7" for each in every if not each.accents_count)
        enrolled = sum(each.name.startswith("Ana") for each in Players(Database()).all())
        assert enrolled % 10 == 0
        return [
            enrolled // 10,
            len(every),
            sum(board(each.name).work[sara].right == 2 for each in every),
            _row_count(Database().path, "allowed_tries"),
            sum(not each.accents_count for each in every),
        ]


class HandingOut:
    """The teacher writes a handout with one more pupil, list and test, and a pupil opens it."""

    def step(self, home, number):
        with at(home / "teacher") as database:
            Players(database).enrol([Details("Ana", group=str(number))])
            words = {f"río{each}": Word(f"río{each}") for each in range(LIST_WORDS)}
            Library(database).import_themes([NewTheme(f"Lista {number}", "es", words)])
            set_words(f"Prueba {number}")
            export_handout(database, home / "handout.recreo")
        open_handout(Database(), home / "handout.recreo")

    def count(self, home):
        fresh = Database(home / "fresh.db")
        open_handout(fresh, home / "handout.recreo")
        return [self._steps_in(Database()), self._steps_in(fresh)]

    def _steps_in(self, database):
        anas = sum(each.name == "Ana" for each in Players(database).all())
        for table, added in (("themes", 1), ("theme_words", LIST_WORDS), ("assignments", 1)):
            assert _row_count(database.path, table) == anas * added, table
        return anas


class Syncing:
    """A test and its answers go from one computer, through the server's database, to another."""

    def step(self, home, number):
        set_words(f"Prueba {number}")
        answer("Sara", *WORDS, name=f"Prueba {number}")
        self._sync_both(home)

    def count(self, home):
        other = Database(home / "other.db")
        arrived = _row_count(other.path, "assignments")
        assert _row_count(other.path, "typed_answers") == arrived * len(WORDS)
        self._sync_both(home)  # A place that was stored ahead of its rows would now skip them.
        assert self._shared_rows(other) == self._shared_rows(Database())
        return [arrived]

    def _sync_both(self, home):
        with closing(Store(None)) as store:
            for database in (Database(), Database(home / "other.db")):
                sync_as_teacher(database, store)

    def _shared_rows(self, database):
        with database.reading() as connection:
            return {
                name: set(connection.execute(select(merged.table)))
                for name, merged in shared_tables.SHARED.items()
            }


class PlayingLive:
    """A live game of one question. The last answer closes it, and stores everybody's result."""

    names = ("Ana", "Luis", "Sara")

    def step(self, home, number):
        if number == 1:
            self._games, self._records = LiveGames(store := Store(None)), [*map(record, self.names)]
            StoredClass(store).publish_roll(*self._records)
        plan = make_plan(theme_named("Frutas", built_in_themes()), Rules(seconds=300), 1, Random(1))
        games, details = self._games, {"name": "Frutas", "group": "", "scale": "0-10"}
        id = games.open(Setup(plan=plan, address="", number=number, **details))
        for each in self._records:
            games.join(id, each.given_names, Joining(pupil=each.id))
        step = games.apply_order(id, Order(action=Action.GO_ON, step=0)).match.state.step
        for name in self.names:
            games.answer(id, name, Answering(step=step, text=plan.questions[0].word.text))

    def count(self, home):
        with closing(Store(None)) as store, store.reading() as connection:
            ids = connection.scalars(select(live_games.c.id)).all()
            states = {str(id): LiveGames(store).read(id).match.state for id in ids}
            rows = connection.execute(select(*shared_rows.c["table_name", "content"])).all()
        closed = [id for id, state in states.items() if state.phase is Phase.REVEALED]
        stored = Counter(
            (table, json.loads(content)["id" if table == "assignments" else "round_id"])
            for table, content in rows
        )
        assert stored == {
            (table, id): count
            for id in closed
            for table, count in (("assignments", 1), ("word_results", len(self.names)))
        }
        assert all(seat.points for id in closed for seat in states[id].seats)
        return [len(states), len(closed)]


class Upgrading:
    """The first release's databases of a school's computer and of its server."""

    kinds = (
        (SHARED, "computer", Database, ("players", "word_results", "stage_wins", "fights")),
        (
            SERVER,
            "server",
            lambda path: Store(f"sqlite:///{path}").close(),
            ("members", "tokens", "stages", "wins"),
        ),
    )

    def step(self, home, number):
        for file, folder, open_database, _tables in self.kinds:
            copy = shutil.copyfile(RELEASED / folder / file.name, home / "next.db")
            open_database(copy.replace(home / f"{folder}-{number}.db"))

    def count(self, home):
        counts = []
        for file, folder, open_database, tables in self.kinds:
            released = shutil.copyfile(RELEASED / folder / file.name, home / f"old-{folder}.db")
            paths = list(home.glob(f"{folder}-*.db"))
            upgraded = [path for path in paths if self._version(file, path) == file.newest_version]
            for path in paths:
                assert path in upgraded or self._schema(path) == self._schema(released)
                open_database(path)
                for table in tables:
                    assert _row_count(path, table) == _row_count(released, table), table
            counts.append(len(upgraded))
        return counts

    def _version(self, file, path):
        with closing(sqlite3.connect(path)) as connection:
            return file.version_in(connection)

    def _schema(self, path):
        return scalar(path, "SELECT group_concat(sql) FROM sqlite_master")
