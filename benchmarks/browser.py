"""Has whole classes practise from browsers against a real server, on loopback.

Each pupil signs in with their card, opens the set practice and answers at a pupil's pace until the
lesson ends. As their page would, they send an answer again until the server has it. The teacher's
computer then syncs, and must hold every answer once.

It takes about five minutes. `--only` runs one part, and `--tiny` only shows that all this runs.
"""

import argparse
import asyncio
import json
import os
import random
import re
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit
from uuid import UUID, uuid4

sys.path.insert(0, str(Path(__file__).parent.parent))

from sqlalchemy import select

from recreo.assignments.choosing import questions_of
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.exercises.answers import typed_answers
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.vocabulary import built_in_themes, theme_named
from recreo.replication.syncing import sync
from recreo.server.pupil.passes import PASS_HEADER
from recreo.teacher.cards import cards_for
from tests.support.postgres import new_database, running_postgres
from tests.support.pupils_page import http_client, sign_in_with
from tests.support.server import Server

WORDS = 20
RATIO_LIMIT, PAGE_LIMIT = 3, 150_000
PATIENCE_SECONDS, RETRY_SECONDS = 20, 2  # These are the page's own.
GIVE_UP_SECONDS = 300


class Lesson(NamedTuple):
    pupils: int
    arrival: float  # The pupils sign in at random moments within this many seconds.
    seconds: float
    pace: float = 10  # A pupil reads, answers and looks at the verdict in this many seconds.

    def tiny(self):
        return Lesson(min(self.pupils // 20, 4), 0.5, 2, 0.3)


PARTS = {
    "ratio": (Lesson(40, 20, 45), Lesson(200, 20, 45)),
    "kill": (Lesson(40, 10, 25), Lesson(200, 10, 25)),
    "school": (Lesson(1000, 75, 100),),
}


class Pupil:
    """Sends each request to the next of the server's processes."""

    def __init__(self, ports, card, lesson):
        self._ports, self._card, self._lesson = ports, card, lesson
        self._random, self._pass, self._requests = random.Random(), "", 0
        self.id, self.given, self.waits, self.repeats = UUID(card["pupil"]), [], [], 0
        self.is_waiting = False

    async def practise(self, work):
        """Answers until the lesson ends, and at least once."""
        end = time.monotonic() + self._lesson.seconds
        await asyncio.sleep(self._random.uniform(0, self._lesson.arrival))
        self._pass = (await self._ask("card", self._card))["pass"]
        await self._ask("home")
        run, own = uuid4().hex, {"pupil": self.id.hex}
        view = await self._ask("practice", {**own, "id": run, "kind": "work", "source": work.hex})
        while True:
            thinking = self._lesson.pace * self._random.uniform(0.5, 1.5)
            if self.waits and time.monotonic() + thinking > end:
                return
            await asyncio.sleep(thinking)
            picks = self._answer_to(view["question"])
            answer = {**own, "id": uuid4().hex, "turn": view["turn"], "text": "\n".join(picks)}
            self.given += picks  # A match is stored as an answer for each of its words.
            started, self.is_waiting = time.perf_counter(), True
            view = await self._ask(f"practice/{run}/answers", answer)
            self.waits.append(time.perf_counter() - started)
            self.is_waiting = False
            assert view["verdict"], view

    def _answer_to(self, question):
        if not question["options"]:
            return ["limón"]
        return self._random.sample(question["options"], len(question["cues"]) or 1)

    async def _ask(self, path, body=None):
        deadline = time.monotonic() + GIVE_UP_SECONDS
        while time.monotonic() < deadline:
            try:
                return await asyncio.wait_for(self._try(path, body), PATIENCE_SECONDS)
            except (OSError, EOFError):
                self.repeats += 1
                await asyncio.sleep(RETRY_SECONDS * self._random.uniform(0.5, 1.5))
        raise TimeoutError(path)

    async def _try(self, path, body):
        """Speaks HTTP by hand, since a client library would take much of the processor."""
        self._requests += 1
        port = self._ports[(self.id.int + self._requests) % len(self._ports)]
        content = "" if body is None else json.dumps(body)
        request = (
            f"{'POST' if content else 'GET'} /pupil/{path} HTTP/1.1\r\nHost: recreo\r\n"
            f"{PASS_HEADER}: {self._pass}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n{content}"
        )
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        try:
            writer.write(request.encode())
            head = await reader.readuntil(b"\r\n\r\n")
            answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        finally:
            writer.close()
        if head.startswith(b"HTTP/1.1 503"):
            raise ConnectionError(answer)
        assert head.startswith(b"HTTP/1.1 200"), answer
        return json.loads(answer)


async def kill_halfway(server, pupils, lesson):
    """Kills the server while an answer is on its way, and starts it again."""
    await asyncio.sleep(lesson.seconds / 2)
    while not any(pupil.is_waiting for pupil in pupils):
        await asyncio.sleep(0.002)
    await asyncio.sleep(random.uniform(0, 0.005))
    server.kill()
    await asyncio.to_thread(server.start)


async def hold_lesson(pupils, work, lesson, to_kill):
    killing = [kill_halfway(to_kill, pupils, lesson)] if to_kill else []
    both = asyncio.gather(*killing, *(pupil.practise(work.id) for pupil in pupils))
    await asyncio.wait_for(both, lesson.seconds + GIVE_UP_SECONDS)


def measure(folder, lesson, *, kills=False, database_url=None):
    """Returns the 95th percentile of the time to a verdict, and the answers lost or doubled."""
    count = lesson.pupils
    os.environ["RECREO_HOME"] = str(folder / "teacher")
    database, theme = Database(), theme_named("Frutas", built_in_themes())
    Players(database).enrol(Details("Pupil", f"Number{n}", f"G{n // 40}") for n in range(count))
    work = Assignments(database).create("Frutas", "", questions_of(theme, "practice", WORDS))
    with ExitStack() as stack:
        flags = ("--db", database_url) if database_url else ()
        servers = [
            stack.enter_context(Server(folder / f"server{number}", *flags))
            for number in range(2 if database_url else 1)
        ]
        servers[0].take_as_teacher()
        ports = [urlsplit(each.url).port for each in servers]
        cards = cards_for(database, Players(database).all())
        pupils = [Pupil(ports, sign_in_with(each), lesson) for each in cards]
        asyncio.run(hold_lesson(pupils, work, lesson, servers[-1] if kills else None))
        sync(database)
    with database.reading() as connection:
        rows = connection.execute(select(*typed_answers.c["player_id", "typed"]))
        stored = Counter(map(tuple, rows))
    given = Counter((each.id, text) for each in pupils for text in each.given)
    lost, doubled = (given - stored).total(), (stored - given).total()
    waits = [wait for each in pupils for wait in each.waits]
    slow = statistics.quantiles(waits, n=20, method="inclusive")[-1]
    where = "two processes on PostgreSQL" if database_url else "SQLite"
    print(
        f"{count} pupils, {where}{', one kill' if kills else ''}: a verdict takes "
        f"{statistics.median(waits) * 1000:.0f} ms, and 95 % come within {slow * 1000:.0f} ms; "
        f"{sum(each.repeats for each in pupils)} requests were sent again; "
        f"of {given.total()} answers, {lost} are lost and {doubled} count twice",
        flush=True,
    )
    return slow, lost + doubled


def page_weight(folder):
    """Adds up the first page, and every style and script that it loads, uncompressed."""
    named = r'(?:href|src)="([^"]+\.(?:css|js))"|^import [^"]*"([^"]+)"'
    with Server(folder) as server:
        http, sizes, waiting = http_client(server.url), {}, [f"{server.url}/"]
        while waiting:
            if (url := waiting.pop()) not in sizes:
                response = http.get(url).raise_for_status()
                sizes[url] = len(response.content)
                found = re.findall(named, response.text, re.MULTILINE)
                waiting += [urljoin(url, linked or imported) for linked, imported in found]
    weight = sum(sizes.values())
    print(f"The first page: {weight / 1000:.0f} KB in {len(sizes)} files (limit 150 KB)")
    return weight


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tiny", action="store_true")
    parser.add_argument("--only", choices=PARTS)
    options = parser.parse_args()

    def lessons_of(part):
        wanted = PARTS[part] if options.only in (None, part) else ()
        return [lesson.tiny() if options.tiny else lesson for lesson in wanted]

    with tempfile.TemporaryDirectory() as temporary:
        folders = (Path(temporary, str(number)) for number in range(6))
        has_failed = not options.only and page_weight(next(folders)) > PAGE_LIMIT
        if runs := [measure(next(folders), lesson) for lesson in lessons_of("ratio")]:
            ratio = runs[1][0] / runs[0][0]
            print(f"The larger class over the smaller: {ratio:.2f}× (limit {RATIO_LIMIT}×)")
            has_failed |= ratio > RATIO_LIMIT and not options.tiny
        runs += [measure(next(folders), lesson, kills=True) for lesson in lessons_of("kill")]
        for lesson in lessons_of("school"):
            with running_postgres() as url:
                runs.append(measure(next(folders), lesson, database_url=new_database(url)))
    return has_failed or any(wrong for _slow, wrong in runs)


if __name__ == "__main__":
    sys.exit(main())
