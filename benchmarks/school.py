"""Checks that Recreo is barely slower for a group in a large school than for that group alone.

The school has 20 groups of 30, each with 360 tests that all its pupils have answered. Every figure
is processor time, the least of several runs that alternate between the school and the lone group.
"""

import os
import resource
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from itertools import count, product
from pathlib import Path
from random import Random
from uuid import UUID

import psutil

sys.path.insert(0, str(Path(__file__).parent.parent))

from recreo.assignments.board import work_for
from recreo.assignments.cells import State
from recreo.assignments.choosing import questions_of
from recreo.assignments.setting import set_for
from recreo.assignments.tables import ASSIGNMENTS
from recreo.pupils.passwords import asked_password
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.vocabulary import built_in_themes
from tests.support.command import recreo
from tests.support.school import at
from tests.support.server import Server

GROUPS, GROUP_SIZE, TESTS_PER_GROUP, WORDS = 20, 30, 360, 10
LIMIT = 1.5
THEMES = built_in_themes()
NAMES = sorted({w.text.title() for theme in THEMES for w in theme.words if w.text.isalpha()})
RESULTS = ("sittings", "sitting_ranks", "typed_answers")


def set_tests(database, pupils):
    """Stores a year of tests for every group, and returns each test's row with its right answers.

    The groups' tests are interleaved, as they would be over a real year.
    """
    groups = {pupil.group_id: set_for(pupils, pupil.group_id) for pupil in pupils[::GROUP_SIZE]}
    usual = {
        "blobs": "",
        "closes_on": None,
        "accents_count": True,
        "spelling_counts": True,
        "scale": "",
        "deleted": False,
    }
    rows, random = [], Random(0)
    for number, (test, group_id) in enumerate(product(range(TESTS_PER_GROUP), groups), 1):
        theme = THEMES[test % len(THEMES)]
        words = Random(f"{test} {group_id}").sample([w for w in theme.words if w.clue], WORDS)
        content = questions_of(theme, "test").model_copy(
            update={"questions": [word.question for word in words]}
        )
        row = {
            "id": UUID(int=random.getrandbits(128)),
            "name": f"Prueba {test}",
            "group_id": group_id,
            "set_for": groups[group_id],
            "content": content.model_dump_json(),
            "number": number,
        }
        rows.append((usual | row, [word.text for word in words]))
    with database.transaction() as connection:
        ASSIGNMENTS.edit(connection, (row for row, _words in rows))
    return rows


def answer_tests(path, tests):
    """Writes every pupil's answers to the tests straight into the SQLite file at `path`.

    The rows are marked as delivered, so that no sync sends them.
    """
    random, sittings, answers = Random(0), count(1), count(1)
    with closing(sqlite3.connect(path)) as file, file:
        file.execute("PRAGMA cache_size = -1000000")

        def insert(table, *rows):
            names = ", ".join(rows[0])
            query = f"INSERT INTO {table} (delivery, {names}) VALUES (2{', ?' * len(rows[0])})"
            file.executemany(query, [list(row.values()) for row in rows])

        def new_row(numbers):
            return {"id": f"{random.getrandbits(128):032x}", "sequence": next(numbers)}

        for test, words in tests:
            for pupil in test["set_for"].split():
                own = {"player_id": pupil, "assignment_id": test["id"].hex, "try_number": 1}
                sitting = new_row(sittings)
                facts = {"computer": "aula", "is_signed_in": True, "begun_on": "2026-03-02"}
                insert("sittings", sitting | own | facts)
                own = {**own, "sitting_id": sitting["id"], "answered_at": "2026-03-02 12:00:00"}
                typed = (word if random.random() < 0.8 else random.choice(NAMES) for word in words)
                rows = (own | {"place": n, "typed": text} for n, text in enumerate(typed))
                insert("typed_answers", *(new_row(answers) | row for row in rows))
        file.execute(
            "INSERT INTO sitting_ranks (sitting_id, rank, sequence, is_reviewed, changed_at, "
            "delivery) SELECT id, sequence, sequence, 0, '1900-01-01 00:00:00', 2 FROM sittings"
        )
        note_sequences(file)


def copy_results(source, target):
    """Copies the sittings and answers from the teacher's SQLite file straight into the server's.

    Syncing them all would take minutes.
    """
    with closing(sqlite3.connect(target)) as file, file:
        file.execute("PRAGMA cache_size = -1000000")
        file.execute("ATTACH ? AS teacher", [str(source)])
        for table in RESULTS:
            names = ", ".join(row[1] for row in file.execute(f"PRAGMA main.table_info({table})"))
            file.execute(f"INSERT INTO main.{table} ({names}) SELECT {names} FROM teacher.{table}")
        note_sequences(file)


def note_sequences(file):
    for table in RESULTS:
        last = f"SELECT '{table}', max(sequence) FROM main.{table}"
        file.execute(f"INSERT OR REPLACE INTO main.sequences {last}")


def forget_what_is_cached():
    """Empties Recreo's caches of pupils, assignments and questions, as in a new process."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("recreo.pupils", "recreo.assignments", "recreo.questions")):
            for function in vars(module).values():
                if hasattr(function, "cache_clear") and function is not built_in_themes:
                    function.cache_clear()


class School:
    def __init__(self, folder, groups, stack):
        self.folder, random = folder, Random(0)
        roll = (
            Details(random.choice(NAMES), " ".join(random.sample(NAMES, 2)), f"{group}A", number)
            for group, number in product(range(1, groups + 1), range(1, GROUP_SIZE + 1))
        )
        self.server = stack.enter_context(Server(folder / "server"))
        with at(folder / "teacher") as database:
            Players(database).enrol(roll)
            pupils = Players(database).all()
            tests = set_tests(database, pupils)
            self.server.take_as_teacher()
            with database.reading() as connection:
                self.pictures = asked_password(connection, pupils[0]).pictures
        self.pupil = pupils[0]
        answer_tests(database.path, tests)
        self.server.stop()
        copy_results(database.path, folder / "server" / "classroom-server.db")
        self.server.start()

    def first_join(self):
        """Returns the processor seconds that a new computer takes to join, sign in and sync.

        It runs the real commands, and includes the server's time.
        """
        shutil.rmtree(home := self.folder / "pupil", ignore_errors=True)
        server, typed = self.server, " ".join(str(place + 1) for place in self.pictures)
        before = self._used()
        for command in (
            ("join", server.url, server.code),
            ("sign-in", "--player", self.pupil.caption),
            ("sync",),
        ):
            done = recreo("class", *command, typed=typed, RECREO_HOME=str(home))
            assert (done.returncode, done.stderr) == (0, ""), done
        seconds = self._used() - before
        recreo("class", "sign-out", RECREO_HOME=str(home))
        return seconds

    def _used(self):
        commands = resource.getrusage(resource.RUSAGE_CHILDREN)
        return sum(commands[:2]) + sum(psutil.Process(self.server.process.pid).cpu_times()[:2])

    def work_list(self):
        with at(self.folder / "pupil") as database:
            pupil, start = Players(database).current(), time.process_time()
            found = work_for(database, pupil)
            seconds = time.process_time() - start
        assert [entry.work.state for entry in found] == [State.DONE] * TESTS_PER_GROUP
        return seconds

    def book(self):
        from recreo.teacher.presentation.work.book_screen import BookScreen

        with at(self.folder / "teacher") as database:
            actions = dict.fromkeys(("create", "open_work", "collect", "back"), print)
            forget_what_is_cached()
            start = time.process_time()
            BookScreen(database, self.pupil.group, **actions).grab()
            return time.process_time() - start


def is_within_limit(name, measure, schools, runs):
    def twice(school):  # The first run may find the caches filled by the other school.
        return min(measure(school) for _run in range(2))

    once = measure if measure is School.first_join else twice
    times = [list(map(once, schools)) for _run in range(runs)]
    alone, in_school = map(min, zip(*times, strict=True))
    print(
        f"{name}: {alone * 1000:.0f} ms alone, {in_school * 1000:.0f} ms in the school; "
        f"ratio {in_school / alone:.2f} (limit {LIMIT})",
        flush=True,
    )
    return in_school / alone <= LIMIT


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtWidgets import QApplication

    from recreo.core.settings import Settings
    from recreo.ui import theme

    _application = QApplication([])
    with tempfile.TemporaryDirectory() as temporary, ExitStack() as stack:
        stack.enter_context(at(Path(temporary, "unused")))
        theme.apply(Settings())
        both = [School(Path(temporary, str(groups)), groups, stack) for groups in (1, GROUPS)]
        results = [
            is_within_limit("a pupil's first join", School.first_join, both, 3),
            is_within_limit("their work list", School.work_list, both, 5),
            is_within_limit("one group's book", School.book, both, 5),
        ]
    sys.exit(not all(results))
