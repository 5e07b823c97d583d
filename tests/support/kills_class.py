"""Jobs for `kills.py` that store a class's work, on a computer and in the server's database."""

import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

from sqlalchemy import select

from recreo.assignments.setting import Assignments
from recreo.assignments.tables import assignments
from recreo.core.database import Database
from recreo.core.database_files import SERVER, SHARED
from recreo.exercises.answers import typed_answers
from recreo.live.messages import Action, Answering, Joining, Order, Setup
from recreo.live.plan import Rules, make_plan
from recreo.live.state import Phase
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.pupils.roles import Role, role_of
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word, built_in_themes, theme_named
from recreo.replication.catalogue import TABLES
from recreo.replication.exchange import Exchange
from recreo.replication.exporting import export_handout, export_results
from recreo.replication.link import link_of
from recreo.replication.membership import leave_class
from recreo.replication.merging import open_handout
from recreo.replication.status import status_of
from recreo.server.live.games import LiveGames
from recreo.server.roll import Roll
from recreo.server.store import Store
from recreo.server.tables import live_games
from tests.support.class_store import GUEST, StoredClass, record
from tests.support.classroom import play_words
from tests.support.direct_sync import client_of, sync_as_teacher
from tests.support.kills_computer import scalar
from tests.support.samples import FORMATS, stored_in
from tests.support.school import WORDS, answer, at, board, pupil, set_words
from tests.support.themes import change_words, new_theme

RELEASED = FORMATS / "v1-school"
LIST_WORDS = 500  # With fewer, a kill would seldom fall while a handout is stored.


def _row_count(path, table):
    return scalar(path, f"SELECT count(*) FROM {table}")


class Assigning:
    """A roll and a test that is set, answered, ruled on, allowed again and changed."""

    def step(self, home, number):
        name = f"Prueba {number}"
        # A known name in another group would be taken for a pupil who has moved.
        new_pupils = (Details(f"Ana {number}x{each}", group=str(number)) for each in range(10))
        Players(Database()).enrol(new_pupils)
        assignment = set_words(name)
        answer("Sara", "limón", "ananá", name=name)
        board(name).test.decide(1, "ananá", is_right=True)
        board(name).test.allow_another_try(pupil("Sara"))
        Assignments(Database()).change(assignment, weight=2, accents_count=False)

    def count(self, home):
        every, sara = Assignments(Database()).all(), pupil("Sara")
        assert all(len(each.content.questions) == len(WORDS) for each in every)
        assert all(each.weight == 2 for each in every if not each.accents_count)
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
            Players(database).enrol([Details(f"Ana {number}", group=str(number))])
            words = {f"río{each}": Word(f"río{each}") for each in range(LIST_WORDS)}
            Library(database).import_themes([new_theme(f"Lista {number}", words.values())])
            Library(database).publish([theme_named(f"Lista {number}", Library(database).all())])
            set_words(f"Prueba {number}")
            export_handout(database, home / "handout.recreo")
        open_handout(Database(), home / "handout.recreo")

    def count(self, home):
        fresh = Database(home / "fresh.db")
        open_handout(fresh, home / "handout.recreo")
        return [self._steps_in(Database()), self._steps_in(fresh)]

    def _steps_in(self, database):
        anas = sum(each.name.startswith("Ana ") for each in Players(database).all())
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
            return {name: set(connection.execute(table.select())) for name, table in TABLES.items()}


class Delivering:
    """A pupil's computer sends a guest's word, and may call it delivered only once it is."""

    def step(self, home, number):
        if number == 1:
            shutil.copy(FORMATS / "v4/pupil/recreo.db", home)
            shutil.copy(FORMATS / "v4/server/classroom-server.db", home)
            self._client = client_of(Store(None), GUEST)
        play_words(Database(), f"Visita {number}", won=["lulo"])
        Exchange(Database(), self._client).run()

    def count(self, home):
        words = "SELECT count(*) FROM word_results WHERE word = 'lulo'"
        here, there = Database().path, home / SERVER.name
        counts = [scalar(here, f"{words} AND delivery"), scalar(there, words), scalar(here, words)]
        assert counts == sorted(counts)
        with closing(Store(None)) as store:
            Exchange(Database(), client_of(store, GUEST)).run()
        assert (scalar(there, words), status_of(Database()).waiting) == (counts[-1], 0)
        return counts


class Leaving:
    """A pupil's computer, with a list of its own and results in a file, leaves its class."""

    def step(self, home, number):
        if number == 1:
            with at(home / "before") as database:
                change_words(Library(database), Library(database).create("Mía"), add=[Word("sol")])
                open_handout(database, FORMATS / "v4/handout.recreo")
                play_words(database, "Sara", won=["pera"])
                export_results(database, home / "results.recreo")
        copy = shutil.copytree(home / "before", home / "next").replace(home / f"left-{number}")
        with at(copy) as database:
            leave_class(database)

    def count(self, home):
        roles = Counter()
        for folder in home.glob("left-*"):
            with at(folder) as database:
                roles[role := role_of(database)] += 1
                for table in ("assignments", "passwords", "blobs"):
                    had = _row_count(home / "before/recreo.db", table)
                    assert _row_count(database.path, table) == (had if role is Role.PUPIL else 0)
                assert _row_count(database.path, "word_results") == 1
                assert theme_named("Mía", Library(database).all()).words
        return [roles[Role.ALONE]]


class PlayingLive:
    """A live game of one question. The last answer closes it, and stores everybody's result."""

    names = ("Ana", "Luis", "Sara")

    def step(self, home, number):
        if number == 1:
            self._games = LiveGames(store := Store(None), Roll())
            self._records = [record(name, on_roll=True) for name in self.names]
            StoredClass(store).publish_roll(*self._records)
        plan = make_plan(theme_named("Frutas", built_in_themes()), Rules(seconds=300), 1, Random(1))
        games, details = self._games, {"name": "Frutas", "group": "", "scale": "0-10"}
        id = games.open(Setup(plan=plan, address="", number=number, **details))
        for each in self._records:
            games.join(id, each["name"], Joining(pupil=each["id"]))
        step = games.apply_order(id, Order(action=Action.GO_ON, step=0)).match.state.step
        for name in self.names:
            games.answer(id, name, Answering(step=step, text=plan.questions[0].word.text))

    def count(self, home):
        with closing(Store(None)) as store, store.reading() as connection:
            ids = connection.scalars(select(live_games.c.id)).all()
            states = {id: LiveGames(store, Roll()).read(id).match.state for id in ids}
            stored = Counter(
                (column.table.name, id)
                for column in (assignments.c.id, typed_answers.c.assignment_id)
                for id in connection.scalars(select(column))
            )
        closed = [id for id, state in states.items() if state.phase is Phase.REVEALED]
        assert stored == {
            (table, id): count
            for id in closed
            for table, count in (("assignments", 1), ("typed_answers", len(self.names)))
        }
        assert all(seat.points for id in closed for seat in states[id].seats)
        return [len(states), len(closed)]


class TakingARole:
    """The last release's folder of a pupil, whose `classes/` goes into the database."""

    def step(self, home, number):
        copy = shutil.copytree(FORMATS / "v3-marks/pupil", home / "next")
        Database(copy.replace(home / f"folder-{number}") / SHARED.name)

    def count(self, home):
        old = FORMATS / "v3-marks/pupil" / SHARED.name
        paths = list(home.glob(f"folder-*/{SHARED.name}"))
        versions = [scalar(path, SHARED.version_query) for path in paths]
        for path in paths:
            assert role_of(database := Database(path)) is Role.PUPIL
            assert link_of(database).token
            assert (_row_count(path, "submissions"), _row_count(path, "class_stages")) == (1, 2)
            for table in ("players", "assignments", "typed_answers", "word_results"):
                assert [_row_count(path, table)] == stored_in(old, f"SELECT count(*) FROM {table}")
        return [versions.count(SHARED.newest_version)]


class Upgrading:
    """The first release's databases of a school's computer and of its server."""

    kinds = (
        (SHARED, "computer", Database, ("players", "word_results", "stage_wins", "fights")),
        (SERVER, "server", lambda path: Store(f"sqlite:///{path}").close(), ("tokens", "wins")),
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
                    now = "checked_runs" if table == "wins" else table
                    assert _row_count(path, now) == _row_count(released, table), table
                if file is SERVER:
                    pupils = scalar(released, "SELECT count(*) FROM members WHERE NOT is_teacher")
                    assert _row_count(path, "players") == pupils
                    assert _row_count(path, "class_stages") == _row_count(released, "versions")
            counts.append(len(upgraded))
        return counts

    def _version(self, file, path):
        with closing(sqlite3.connect(path)) as connection:
            return file.version_in(connection)

    def _schema(self, path):
        return scalar(path, "SELECT group_concat(sql) FROM sqlite_master")
