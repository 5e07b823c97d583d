"""Results on their way through the server, and the teacher's grid of a school year."""

import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from threading import Timer
from uuid import uuid4

sys.path.insert(0, str(Path(__file__).parent.parent))

from sqlalchemy import func, select

from recreo.ahorcado.tables import word_results
from recreo.assignments.assignment import Assignments, words_of
from recreo.assignments.tables import typed_answers
from recreo.replication import wire
from recreo.replication.client import Client
from recreo.replication.errors import Unreachable
from recreo.replication.link import Link
from recreo.core.database import Database
from recreo.pupils.player_table import add_missing_records
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.vocabulary import built_in_themes
from recreo.sync.computer import sync
from recreo.sync.exchange import Exchange
from recreo.sync.shared_tables import OF_PUPILS, SHARED, encoded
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


def answers(pupil, count, assignment=None, words=None):
    common = {"player_id": pupil.id, "assignment_id": assignment or uuid4(), "try_number": 1}
    return [
        {
            **common,
            "id": uuid4(),
            "place": n,
            "typed": words[n] if words else "pera",
            "answered_at": datetime.now(UTC),
        }
        for n in range(count)
    ]


def store(database, rows, table=typed_answers):
    with database.transaction() as connection:
        connection.execute(table.insert(), rows)


def teach(server):
    sync(Database(), Link.join_as_teacher(server.url, server.token))


def answers_received():
    sync(Database(), Link.required())
    with Database().reading() as connection:
        return connection.scalar(select(func.count()).select_from(typed_answers))


def signed_in(server, pupil):
    records = wire.write_records(pupil.records)
    joined = Client(server.url).join(server.code, None, uuid4().hex, records, [1, 2, 3])
    return Client(server.url, joined.token)


def lost_through_a_kill(folder):
    """Each pupil has a database of their own, and syncs after every answer."""
    pupils, failures = enrol(1), []
    with Server(folder / "server") as server:
        teach(server)
        computers = [
            (each, Database(folder / f"{each.id}.db"), signed_in(server, each)) for each in pupils
        ]

        def work(pupil, database, client):
            with database.transaction() as connection:
                add_missing_records(connection, pupil.records)
            for row in answers(pupil, WORDS):
                store(database, [row])
                while (exchange := Exchange(database, "", "", OF_PUPILS, pupil.ids)).has_unsent():
                    try:
                        exchange.run(client)
                    except Unreachable:
                        failures.append(row)
                        time.sleep(0.5)

        restart = Timer(3, lambda: (server.kill(), server.start()))
        restart.start()
        with ThreadPoolExecutor(GROUP) as pool:
            list(pool.map(work, *zip(*computers, strict=True)))
        restart.join()
        assert failures, "the kill came too late to matter"
        return abs(GROUP * WORDS - answers_received())


def cost_of_what_is_stored(folder):
    """Times twenty answers from a pupil to the teacher, over a small store and a large one."""
    (pupil, *_others), seconds = enrol(1), []
    with Server(folder / "server") as server:
        teach(server)

        def carry(count):
            with at(folder / "pupil") as database:
                store(database, answers(pupil, count))
                start = time.perf_counter()
                assert not sync(database, Link.required()).held_back
            assert sync(Database(), Link.required()).received == count
            return time.perf_counter() - start

        with at(folder / "pupil") as database:
            sync(database, Link.join(server.url, server.code))
        for stored in (1000, 99_000):
            carry(stored)
            seconds.append(median(carry(WORDS) for _run in range(9)))
    print(
        f"  {seconds[0] * 1000:.0f} ms with 1,000 stored, {seconds[1] * 1000:.0f} ms with 100,000"
    )
    return seconds[1] / seconds[0]


def lost_in_a_school(folder):
    """Forty at a time sign in, fetch the roll and the work, and send a test. An error raises."""
    pupils = enrol(25)
    for group in dict.fromkeys(each.group for each in pupils):
        Assignments(Database()).create(
            "Prueba", group, words_of(built_in_themes()[0], "test", WORDS)
        )
    with (
        running_postgres() as url,
        Server(folder / "one", "--db", f"{url}/postgres") as one,
        Server(folder / "two", "--db", f"{url}/postgres") as two,
    ):
        teach(one)
        reader = Client(one.url).join(one.code).token

        def work(number, pupil):
            first, second = (one, two) if number % 2 else (two, one)
            client, news = signed_in(first, pupil), wire.Synced(has_more=True)
            while news.has_more:
                news = Client(second.url, reader).sync(wire.Sync(cursor=news.cursor))
            rows = [encoded(SHARED["typed_answers"], row) for row in answers(pupil, WORDS)]
            client.sync(wire.Sync(rows=rows))

        start = time.perf_counter()
        with ThreadPoolExecutor(GROUP) as pool:
            list(pool.map(work, range(len(pupils)), pupils))
        print(f"  {len(pupils)} pupils took {time.perf_counter() - start:.0f} s")
        return abs(len(pupils) * WORDS - answers_received())


def seconds_to_open_a_year(_folder):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtWidgets import QApplication

    from recreo.core.settings import Settings
    from recreo.teacher.presentation.work.activity import WorkActivity
    from recreo.ui import theme

    database, pupils, random, themes = Database(), enrol(1), Random(0), built_in_themes()
    for number in range(YEARS_ASSIGNMENTS):
        content = words_of(
            themes[number % len(themes)], "practice" if number % 3 else "test", WORDS
        )
        id, texts = (
            Assignments(database).create(str(number), "0A", content).id,
            [each.text for each in content.words],
        )
        if content.kind == "test":
            typed = (
                [text if random.random() < 0.8 else random.choice(NAMES) for text in texts]
                for _each in pupils
            )
            store(
                database,
                [
                    row
                    for pupil, own in zip(pupils, typed, strict=True)
                    for row in answers(pupil, WORDS, id, own)
                ],
            )
        else:
            common = {
                "round_id": id,
                "theme_id": content.theme_id,
                "guesses": "",
                "misses": 0,
                "attempts": 6,
                "hint_used": False,
                "played_at": datetime.now(UTC),
            }
            plays = (
                {"id": uuid4(), "player_id": pupil.id, "word": text, "won": random.random() < 0.9}
                for pupil in pupils
                for text in texts
            )
            store(database, [common | each for each in plays], word_results)
    _application = QApplication([])
    theme.apply(Settings())
    start = time.perf_counter()
    WorkActivity(database, print).grab()
    return time.perf_counter() - start


FIGURES = {
    "answers lost or doubled, of 40 pupils through a kill": (lost_through_a_kill, 0),
    "a sync with a hundred times as much stored, over one without": (cost_of_what_is_stored, 2),
    "answers lost, of 1,000 pupils on PostgreSQL and two processes": (lost_in_a_school, 0),
    "seconds to open the grid of a year": (seconds_to_open_a_year, 1),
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
