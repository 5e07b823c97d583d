"""A class of 40 at once, on loopback: no error, nothing lost, and rankings that stay quick.

Then one pupil keeps sending the slowest machines, which must not hold up the others.
"""

import http.client
import json
import multiprocessing
import os
import statistics
import subprocess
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

from recreo.replication.client import Client
from recreo.replication.errors import Refusal, Unreachable
from recreo.replication.wire import StageInfo, Submission
from recreo.maquinas.play.machine_file import MAX_PIECES
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Kind
from recreo.maquinas.sharing import upload_stage

PUPILS = 40
ROUNDS = 5
LIMIT = 5
WAIT_LIMIT = 3
SLOW_REQUESTS = 6  # at once, which is more than the server has workers
READS_PER_SECOND = 25
_RELEASED = Path(__file__).parent.parent / "tests/formats/v1-campaign"
STAGE = BusinessDelegate().open_stage(_RELEASED / "2-puentes/3-el-puente-del-tren.xml")  # 15 pieces


class Server:
    def __init__(self, home: str) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-m", "recreo", "server", "--port", "0", "--json", "--new-token"],
            env={**os.environ, "RECREO_HOME": home},
            stdout=subprocess.PIPE,
        )
        started = json.loads(self.process.stdout.readline())
        self.url, self.code, self.token = (
            started["urls"][0],
            started["code"],
            started["teacher_token"],
        )
        self.teacher = Client(self.url, self.token)

    def close(self) -> None:
        with self.process:
            self.process.kill()


def whole_class(url: str, code: str) -> list[UUID]:
    """Each pupil joins, lists, downloads and submits, all from the same moment."""
    start = threading.Barrier(PUPILS)

    def pupil(_number: int) -> UUID | None:
        start.wait()
        with suppress(Unreachable):
            client = Client(url, Client(url).join(code, uuid4().hex).token)
            (info,) = client.stages()
            client.thumbnail(info.id, info.version)
            client.bundle(info.id, info.version)
            win = Submission(id=uuid4(), machine=json.loads(STAGE.solution), build_seconds=60)
            return client.submit(info.id, info.version, win).id
        return None

    with ThreadPoolExecutor(PUPILS) as pupils:
        return list(filter(None, pupils.map(pupil, range(PUPILS))))


def ranking_times(server: Server, path: str, is_over: Callable[[], bool]) -> list[float]:
    """By the clock, so that a slow answer does not put off the next question.

    The bare HTTP client adds almost nothing to either side of the ratio.
    """

    def read() -> float:
        start = time.perf_counter()
        with closing(http.client.HTTPConnection(server.url.removeprefix("http://"))) as connection:
            connection.request("GET", path, headers={"Authorization": f"Bearer {server.token}"})
            response = connection.getresponse()
            assert response.status == 200, response.read()
            response.read()
        return time.perf_counter() - start

    reads: list[Future[float]] = []
    with ThreadPoolExecutor(64) as readers:
        while not is_over():
            reads.append(readers.submit(read))
            time.sleep(1 / READS_PER_SECOND)
    return [each.result() for each in reads]


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1] * 1000


def send_slowest(url: str, token: str) -> None:
    """Submits and uploads all the ropes that a machine may have, until the server is gone."""
    ropes = [
        {"kind": "rope", "from": [x * 18, y * 12], "to": [x * 18 + 16, y * 12]}
        for x in range(1, 51)
        for y in range(1, MAX_PIECES // 50 + 1)
    ]
    machine = {"pieces": ropes}
    stage = replace(STAGE, id=str(uuid4()), gravity=0.05, budget=0, solution=None)
    stage = stage.with_properties(Kind.ROPE, number=MAX_PIECES, minlength=0)
    client = Client(url, token)
    info = upload_stage(client, stage)

    def keep_sending(number: int) -> None:
        with suppress(Unreachable):
            while True:
                try:
                    if number % 2:
                        upload_stage(client, replace(stage, solution=json.dumps(machine).encode()))
                    else:
                        client.submit(
                            info.id, info.version, Submission(id=uuid4(), machine=machine)
                        )
                except Refusal as refusal:
                    if "no es válida" in str(refusal):  # An illegal machine would be quick.
                        raise

    with ThreadPoolExecutor(SLOW_REQUESTS) as senders:
        list(senders.map(keep_sending, range(SLOW_REQUESTS)))


def submission_times(pupils: list[Client], info: StageInfo, at_once: int) -> list[float]:
    def submit(pupil: Client) -> float:
        win = Submission(id=uuid4(), machine=json.loads(STAGE.solution), build_seconds=60)
        start = time.perf_counter()
        pupil.submit(info.id, info.version, win)
        return time.perf_counter() - start

    with ThreadPoolExecutor(at_once) as threads:
        return list(threads.map(submit, pupils))


def is_fair(home: str, classroom: ProcessPoolExecutor) -> bool:
    with closing(Server(home)) as server:
        info = upload_stage(server.teacher, STAGE)
        tokens = [
            Client(server.url).join(server.code, uuid4().hex).token for _ in range(PUPILS + 1)
        ]
        pupils = [Client(server.url, token) for token in tokens[1:]]
        submission_times(pupils, info, PUPILS)  # It starts the workers.
        without = {each: submission_times(pupils, info, each) for each in (1, PUPILS)}
        slow = classroom.submit(send_slowest, server.url, tokens[0])
        time.sleep(3)
        beside = {each: submission_times(pupils, info, each) for each in without}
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


def serves_a_class(home: str, classroom: ProcessPoolExecutor) -> bool:
    idle, busy, took, is_whole = [], [], [], True
    with closing(Server(home)) as server:
        for _round in range(ROUNDS):
            info = upload_stage(server.teacher, STAGE)
            path = f"/api/v1/stages/{info.id}/{info.version}/ranking"
            start, load = time.monotonic(), classroom.submit(whole_class, server.url, server.code)
            busy += ranking_times(server, path, load.done)
            took.append(time.monotonic() - start)
            ranked = {win.id for win in server.teacher.ranking(info.id, info.version)}
            is_whole &= len(ranked) == PUPILS and ranked == set(load.result())
            idle += ranking_times(server, path, classroom.submit(time.sleep, 4).done)
            server.teacher.remove_stage(info.id)
        upload_stage(server.teacher, STAGE)
        load = classroom.submit(whole_class, server.url, server.code)
        while len(server.teacher.ranking(info.id, info.version)) < PUPILS / 2:
            time.sleep(0.02)
    with closing(Server(home)) as server:
        lost = set(load.result()) - {w.id for w in server.teacher.ranking(info.id, info.version)}
    print(f"{PUPILS} pupils served in {statistics.median(took):.1f} s, all ranked: {is_whole}")
    print(f"ranking p95: idle {p95(idle):.1f} ms, busy {p95(busy):.1f} ms ({len(busy)} reads)")
    print(f"ratio {p95(busy) / p95(idle):.1f} (limit {LIMIT}); slowest {max(busy) * 1000:.0f} ms")
    print(f"killed with {len(load.result())} acknowledged, of which {len(lost)} lost")
    return is_whole and not lost and p95(busy) <= LIMIT * p95(idle)


if __name__ == "__main__":
    spawn = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, spawn) as elsewhere:
        elsewhere.submit(int).result()  # started before any clock
        results = [check(folder, elsewhere) for check in (serves_a_class, is_fair)]
        sys.exit(not all(results))
