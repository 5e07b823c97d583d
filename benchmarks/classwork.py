"""Checks that answers cross the server quickly and without loss, and times a large gradebook."""

import json
import os
import shutil
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from threading import Timer
from types import SimpleNamespace
from uuid import uuid4

sys.path.insert(0, str(Path(__file__).parent.parent))

import psutil
from sqlalchemy import func, select

from recreo.assignments.choosing import questions_of
from recreo.assignments.counting import rank_new_sittings
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import HAND_INS, SITTINGS
from recreo.core.database import Database
from recreo.exercises.answers import TYPED_ANSWERS, typed_answers
from recreo.pupils.passwords import passwords_of
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.vocabulary import built_in_themes
from recreo.replication.errors import Unreachable
from recreo.replication.pages import Page
from recreo.replication.status import status_of
from recreo.replication.syncing import sync
from tests.support.callers import Caller, guest_of, typed_answer
from tests.support.class_store import record
from tests.support.postgres import running_postgres
from tests.support.school import at
from tests.support.server import Server

GROUP, WORDS, YEARS_ASSIGNMENTS = 40, 20, 120
NAMES = [word.text for theme in built_in_themes() for word in theme.words if word.text.isalpha()]


def enrol(groups):
    random = Random(0)
    roll = (
        Details(random.choice(NAMES), random.choice(NAMES), f"{group}A", number + 1)
        for group in range(groups)
        for number in range(GROUP)
    )
    Players(Database()).enrol(roll)
    return Players(Database()).all()


def paper(pupil, count, assignment=None, words=None):
    """Makes the rows of one pupil's sitting of a test, and returns the sitting and its answers.

    The answers are the `words`, or else `count` copies of one word.
    """
    own = {"player_id": pupil.id, "assignment_id": assignment or uuid4(), "try_number": 1}
    facts = {
        "computer": "sala-1",
        "is_signed_in": True,
        "begun_on": "2026-03-02",
        "received_on": None,
    }
    sitting = {"id": uuid4(), **own, **facts}
    return sitting, [
        typed_answer(**own, sitting_id=sitting["id"], place=place, typed=typed)
        for place, typed in enumerate(words or ["pera"] * count)
    ]


def store(database, *papers):
    with database.transaction() as connection:
        SITTINGS.add(connection, (sitting for sitting, _answers in papers))
        TYPED_ANSWERS.add(connection, (row for _sitting, answers in papers for row in answers))
        rank_new_sittings(connection)


def answers_received():
    sync(Database())
    with Database().reading() as connection:
        return connection.scalar(select(func.count()).select_from(typed_answers))


def lost_through_a_kill(folder):
    """Returns how many answers are lost or doubled when the server is killed during a test.

    Each of 40 pupils has a database of their own, and syncs after every answer.
    """
    pupils, failures = enrol(1), []
    with Server(folder / "server") as server:
        server.take_as_teacher()
        with at(folder / "joined"):
            server.take_as_pupil()
        folders = (shutil.copytree(folder / "joined", folder / str(pupil.id)) for pupil in pupils)
        databases = [Database(home / "recreo.db") for home in folders]

        def work(pupil, database):
            sitting, answers = paper(pupil, WORDS)
            for row in answers:
                store(database, (sitting, [row]))
                while not has_synced(database):
                    failures.append(row)
                    time.sleep(0.5)

        def has_synced(database):
            try:
                sync(database)
            except Unreachable:
                return False
            return True

        restart = Timer(3, lambda: (server.kill(), server.start()))
        restart.start()
        with ThreadPoolExecutor(GROUP) as pool:
            list(pool.map(work, pupils, databases))
        restart.join()
        assert failures, "the kill came too late to matter"
        return abs(GROUP * WORDS - answers_received())


def cost_of_what_is_stored(folder):
    """Returns how many times slower a sync is with 100,000 answers stored than with 1,000.

    Each timed sync carries twenty answers from a pupil, through the server, to the teacher.
    """
    (pupil, *_others), seconds = enrol(1), []
    with Server(folder / "server") as server:
        server.take_as_teacher()

        def carry(count):
            with at(folder / "pupil") as database:
                store(database, paper(pupil, count))
                start = time.perf_counter()
                sync(database)
            assert sync(Database()) == count + 1  # One row is the sitting.
            seconds = time.perf_counter() - start
            assert not status_of(database).waiting
            return seconds

        with at(folder / "pupil"):
            server.take_as_pupil()
        for stored in (1000, 99_000):
            carry(stored)
            seconds.append(median(carry(WORDS) for _run in range(9)))
    print(
        f"  {seconds[0] * 1000:.0f} ms with 1,000 stored, {seconds[1] * 1000:.0f} ms with 100,000"
    )
    return seconds[1] / seconds[0]


def lost_in_a_school(folder):
    """Returns how many answers are lost when 1,000 pupils use two servers on one PostgreSQL.

    Forty pupils at a time sign in, fetch the roll and their test, and send their answers. Any error
    is raised.
    """
    pupils = enrol(25)
    for group in dict.fromkeys(pupil.group for pupil in pupils):
        Assignments(Database()).create(
            "Prueba", group, questions_of(built_in_themes()[0], "test", WORDS)
        )
    with (
        running_postgres() as url,
        Server(folder / "one", "--db", f"{url}/postgres") as one,
        Server(folder / "two", "--db", f"{url}/postgres") as two,
    ):
        one.take_as_teacher()
        guest = guest_of(one)
        with Database().reading() as connection:
            cards = passwords_of(connection, pupils)

        def work(number, pupil):
            first, second = (one, two) if number % 2 else (two, one)
            proof = cards[pupil].proof_from(cards[pupil].pictures)
            own = Caller(first, guest.token).sign_in(record(pupil.name, id=pupil.id), proof)
            news, read = SimpleNamespace(cursors={}, has_more=True), {}
            while news.has_more:  # The roll is not parsed, since real computers share no processor.
                news = Caller(second, guest.token).sync(
                    pupils=[pupil.id], groups=[pupil.group_id], cursors=news.cursors
                )
                read |= {page.table: page for page in news.pages}
            (test,) = read["assignments"].read()
            assert len(read["players"].rows) == len(pupils)
            sitting, answers = paper(pupil, WORDS, test["id"])
            pages = Page.of(SITTINGS, [sitting]), Page.of(TYPED_ANSWERS, answers)
            assert own.sync(*pages).refused == []

        start = time.perf_counter()
        with ThreadPoolExecutor(GROUP) as pool:
            list(pool.map(work, range(len(pupils)), pupils))
        used = sum(sum(psutil.Process(server.process.pid).cpu_times()[:2]) for server in (one, two))
        print(
            f"  {len(pupils)} pupils took {time.perf_counter() - start:.0f} s, "
            f"and {used:.0f} s of the two servers' processor time"
        )
        return abs(len(pupils) * WORDS - answers_received())


def seconds_to_open_a_term(_folder):
    """Returns the seconds that the teacher's gradebook takes to open, with 120 tests of 40 pupils.

    Every pupil has sat every test. That is the slowest case, since the averages need every mark.
    """
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtWidgets import QApplication

    from recreo.core.settings import Settings
    from recreo.teacher.presentation.work.activity import WorkActivity
    from recreo.ui import theme

    database, pupils, random, themes = Database(), enrol(1), Random(0), built_in_themes()
    for number in range(YEARS_ASSIGNMENTS):
        content = questions_of(themes[number % len(themes)], "test", WORDS)
        id, texts = (
            Assignments(database).create(str(number), "0A", content).id,
            [question.answer for question in content.questions],
        )
        papers, hand_ins = [], []
        for pupil in pupils:
            typed = [text if random.random() < 0.8 else random.choice(NAMES) for text in texts]
            sitting, answers = paper(pupil, WORDS, id, typed)
            papers.append((sitting, [{**answer, "revision": 0} for answer in answers]))
            own = {key: sitting[key] for key in ("player_id", "assignment_id", "try_number")}
            hand_ins.append({**own, "sitting_id": sitting["id"], "answers": json.dumps(typed)})
        store(database, *papers)
        with database.transaction() as connection:
            HAND_INS.add(connection, hand_ins)
    _application = QApplication([])
    theme.apply(Settings())
    start = time.perf_counter()
    WorkActivity(database, print).grab()
    return time.perf_counter() - start


FIGURES = {
    "answers lost or doubled, of 40 pupils through a kill": (lost_through_a_kill, 0),
    "a sync with a hundred times as much stored, over one without": (cost_of_what_is_stored, 2),
    "answers lost, of 1,000 pupils on PostgreSQL and two processes": (lost_in_a_school, 0),
    "seconds to open the gradebook of a term": (seconds_to_open_a_term, 1),
}

if __name__ == "__main__":
    has_failed = False
    for name, (measure, most) in FIGURES.items():
        if all(word in name for word in sys.argv[1:]):
            with tempfile.TemporaryDirectory() as folder, at(Path(folder, "teacher")):
                value = measure(Path(folder))
            print(f"{name}: {value:.2f} (at most {most})", flush=True)
            has_failed |= value > most
    sys.exit(has_failed)
