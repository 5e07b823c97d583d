"""Checks that the server takes 40 pupils' machines at once, losing none and staying quick.

It then checks that one pupil who keeps sending the slowest machines does not hold up the others.
Everything runs on loopback.
"""

import http.client
import json
import multiprocessing
import ssl
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from uuid import UUID, uuid4

sys.path.insert(0, str(Path(__file__).parent.parent))

from recreo.maquinas.class_stages import ClassStage, bundle_to_upload
from recreo.maquinas.play.machine_file import MAX_PIECES
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Kind, StageIdentity
from recreo.maquinas.tables import CHECKED_RUNS, CLASS_STAGES, SUBMISSIONS
from recreo.pupils.player_table import PLAYERS
from recreo.replication import wire
from recreo.replication.catalogue import FORMAT
from recreo.replication.client import Client
from recreo.replication.errors import Refusal, Unreachable
from recreo.replication.link import Link
from recreo.replication.pages import Page
from tests.support.callers import guest_of, submission, teacher_of, verdicts
from tests.support.class_store import record
from tests.support.server import Server

PUPILS = 40
ROUNDS = 5
LIMIT = 5
WAIT_LIMIT = 3
SLOW_REQUESTS = 6  # at once, which is more than the server has workers
READS_PER_SECOND = 25
RANKING_SECONDS = 2  # A window that shows a ranking syncs this often.
FINEST_SECONDS = 0.02  # To time verdicts, the pupils who wait ask this often between them all.
_RELEASED = Path(__file__).parent.parent / "tests/formats/v1-campaign"
STAGE = BusinessDelegate().open_stage(_RELEASED / "2-puentes/3-el-puente-del-tren.xml")  # 15 pieces


class Computer(Client):
    """A simulated pupil's computer, which makes real requests to the server but has no database."""

    def __init__(self, url: str, code: str) -> None:
        super().__init__(Link(url=url))
        self.link.token, self.pupil = self.join(code), record(uuid4().hex)
        self._cursors: wire.Cursors = {}

    def exchange(self, *pages: Page, blobs: tuple[str, ...] = ()) -> dict[str, list[dict]]:
        own = {"pupils": [self.pupil["id"]], "cursors": self._cursors}
        answer = self.sync(wire.Sync(format=FORMAT, pages=list(pages), blobs=list(blobs), **own))
        assert not answer.refused
        self._cursors = answer.cursors
        wanted = (page for page in answer.pages if page.table != SUBMISSIONS.name)
        return {page.table: page.read() for page in wanted}

    def submit(self, stage: ClassStage | StageIdentity, machine: bytes = STAGE.solution) -> UUID:
        row = submission(self.pupil["id"], stage, machine)
        self.exchange(Page.of(SUBMISSIONS, [row]), Page.of(PLAYERS, [self.pupil]))
        return row["id"]

    def verdict_on(self, id: UUID, pause: float = RANKING_SECONDS) -> str:
        while True:
            time.sleep(pause)
            for run in self.exchange().get(CHECKED_RUNS.name, []):
                if run["id"] == id:
                    return run["problem"]


def whole_class(url: str, code: str) -> list[UUID]:
    """Has 40 pupils send a winning machine at once, and returns the ids that the server took.

    Each pupil joins, syncs, downloads the stage, submits the machine and waits for its verdict.
    """
    start = threading.Barrier(PUPILS)

    def pupil(_number: int) -> UUID | None:
        start.wait()
        id = None
        with suppress(Unreachable), Computer(url, code) as computer:
            (stage,) = (row for row in computer.exchange()[CLASS_STAGES.name] if row["bundle"])
            for name in ("thumbnail", "bundle"):
                computer.exchange(blobs=(stage[name],))
            id = computer.submit(StageIdentity(stage["stage_id"], stage["version"]))
            assert computer.verdict_on(id) == ""
        return id

    with ThreadPoolExecutor(PUPILS) as pupils:
        return list(filter(None, pupils.map(pupil, range(PUPILS))))


def ranking_times(server: Server, token: str, is_over: Callable[[], bool]) -> list[float]:
    """Returns the seconds taken by each of many syncs that only fetch rankings, until `is_over()`.

    The syncs start at a fixed rate, so that a slow answer does not delay the next request. Each has
    its own TLS connection, through a bare HTTP client that adds almost nothing to the time.
    """
    with server.client(token) as client:
        request = wire.Sync(format=FORMAT)
        request.cursors = client.sync(request).cursors
    pinned = ssl.create_default_context(cadata=client.link.certificate)
    pinned.check_hostname = False
    address = server.url.removeprefix("http://")
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def read() -> float:
        start = time.perf_counter()
        with closing(http.client.HTTPSConnection(address, context=pinned)) as connection:
            connection.request("POST", f"{wire.API}/sync", request.model_dump_json(), headers)
            response = connection.getresponse()
            assert response.status == 200, response.read()
            answer = response.read()
        seconds = time.perf_counter() - start
        request.cursors = json.loads(answer)["cursors"]
        return seconds

    reads: list[Future[float]] = []
    with ThreadPoolExecutor(64) as readers:
        while not is_over():
            reads.append(readers.submit(read))
            time.sleep(1 / READS_PER_SECOND)
    return [future.result() for future in reads]


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1] * 1000


def send_slowest(url: str, code: str) -> None:
    """Keeps sending the server the machine that is slowest to check, until the server stops.

    The machine has as many ropes as are allowed. It goes both as a submission and as the solution
    of an uploaded stage.
    """
    ropes = [
        {"kind": "rope", "from": [x * 18, y * 12], "to": [x * 18 + 16, y * 12]}
        for x in range(1, 51)
        for y in range(1, MAX_PIECES // 50 + 1)
    ]
    machine = json.dumps({"pieces": ropes}).encode()
    stage = replace(STAGE, id=str(uuid4()), gravity=0.05, budget=0, solution=None)
    stage = stage.with_properties(Kind.ROPE, number=MAX_PIECES, minlength=0)
    slowest = bundle_to_upload(replace(stage, solution=machine))
    with Computer(url, code) as computer:
        token = computer.sign_in(
            wire.SigningIn(records=Page.of(PLAYERS, [computer.pupil]), proof="")
        )
        info = computer.upload(bundle_to_upload(stage), token)

    def keep_sending(number: int) -> None:
        with suppress(Unreachable), Computer(url, code) as another:
            another.pupil = computer.pupil
            while True:
                with suppress(Refusal):
                    if number % 2:
                        another.upload(slowest, token)
                    else:  # An illegal machine would be quick.
                        assert "no es válida" not in another.verdict_on(
                            another.submit(info, machine)
                        )

    with ThreadPoolExecutor(SLOW_REQUESTS) as senders:
        list(senders.map(keep_sending, range(SLOW_REQUESTS)))


def submission_times(pupils: list[Computer], info: ClassStage, at_once: int) -> list[float]:
    def submit(pupil: Computer) -> float:
        with pupil:
            start = time.perf_counter()
            assert pupil.verdict_on(pupil.submit(info), at_once * FINEST_SECONDS) == ""
            return time.perf_counter() - start

    with ThreadPoolExecutor(at_once) as threads:
        return list(threads.map(submit, pupils))


def is_fair(home: Path, classroom: ProcessPoolExecutor) -> bool:
    with Server(home / "fair") as server:
        info = teacher_of(server).upload(STAGE)
        pupils = [Computer(server.url, server.code) for _ in range(PUPILS)]
        submission_times(pupils, info, PUPILS)  # It starts the workers.
        without = {at_once: submission_times(pupils, info, at_once) for at_once in (1, PUPILS)}
        slow = classroom.submit(send_slowest, server.url, server.code)
        time.sleep(3)
        beside = {at_once: submission_times(pupils, info, at_once) for at_once in without}
    slow.result()
    ratios = []
    for at_once in without:
        for name, figure in (("median", statistics.median), ("longest", max)):
            before, after = figure(without[at_once]), figure(beside[at_once])
            ratios.append(after / before)
            print(
                f"{name} wait, {at_once} at once: {before:.2f} s, and {after:.2f} s beside "
                f"the slowest machines; ratio {after / before:.1f} (limit {WAIT_LIMIT})"
            )
    return max(ratios) <= WAIT_LIMIT


def wins_on(server: Server, info: ClassStage) -> set[UUID]:
    runs = verdicts(server).values()
    return {run["id"] for run in runs if run["stage_id"] == info.id and not run["problem"]}


def serves_a_class(home: Path, classroom: ProcessPoolExecutor) -> bool:
    idle, busy, took, is_whole = [], [], [], True
    with Server(home / "class") as server:
        teacher, token = teacher_of(server), guest_of(server).token
        for _round in range(ROUNDS):
            info = teacher.upload(replace(STAGE, id=str(uuid4())))
            start, load = time.monotonic(), classroom.submit(whole_class, server.url, server.code)
            busy += ranking_times(server, token, load.done)
            took.append(time.monotonic() - start)
            ranked = wins_on(server, info)
            is_whole &= len(ranked) == PUPILS and ranked == set(load.result())
            idle += ranking_times(server, token, classroom.submit(time.sleep, 4).done)
            teacher.remove(info)
        info = teacher.upload(STAGE)
        load = classroom.submit(whole_class, server.url, server.code)
        with server.client(server.token) as client:
            request, count = wire.Sync(format=FORMAT), -ROUNDS * PUPILS
            while count < PUPILS / 2:
                request.cursors = (answer := client.sync(request)).cursors
                count += sum(len(p.rows) for p in answer.pages if p.table == SUBMISSIONS.name)
                time.sleep(FINEST_SECONDS)
    acknowledged = set(load.result())
    with server:  # Started again, it runs the machines that it had only stored.
        deadline = time.monotonic() + 120
        while (lost := acknowledged - wins_on(server, info)) and time.monotonic() < deadline:
            time.sleep(1)
    print(f"{PUPILS} pupils served in {statistics.median(took):.1f} s, all ranked: {is_whole}")
    print(f"ranking p95: idle {p95(idle):.1f} ms, busy {p95(busy):.1f} ms ({len(busy)} reads)")
    print(f"ratio {p95(busy) / p95(idle):.1f} (limit {LIMIT}); slowest {max(busy) * 1000:.0f} ms")
    print(f"killed with {len(load.result())} acknowledged, of which {len(lost)} lost")
    return is_whole and not lost and p95(busy) <= LIMIT * p95(idle)


if __name__ == "__main__":
    spawn = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, spawn) as elsewhere:
        elsewhere.submit(int).result()  # started before any clock
        results = [check(Path(folder), elsewhere) for check in (serves_a_class, is_fair)]
        sys.exit(not all(results))
