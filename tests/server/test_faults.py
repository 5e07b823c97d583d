import json
import shutil
import signal
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from urllib.parse import urlsplit
from uuid import uuid4

import httpx
import psutil
import pytest

from recreo.maquinas.class_stages import bundle_to_upload
from recreo.maquinas.serialization.model import Kind, StageIdentity
from recreo.maquinas.tables import SUBMISSIONS
from recreo.replication.client import Client
from recreo.replication.errors import Refusal, Unreachable
from recreo.replication.link import Link
from recreo.replication.wire import API
from recreo.server.checking import MOST_CRASHES
from recreo.server.store import Store
from tests.support.callers import (
    Caller,
    guest_of,
    pupil_of,
    ranking,
    submission,
    teacher_of,
    verdict_on,
    verdicts,
)
from tests.support.command import RECREO, environment, eventually, recreo
from tests.support.postgres import PASSWORD, free_port, new_database
from tests.support.server import Server, own_stage, refused
from tests.support.stages import valid_stage

# Together these take many seconds: they are hundreds of ropes falling slowly.
SLOW_STAGE = valid_stage(gravity=0.05).with_properties(Kind.ROPE, number=900)
_ROPES = [
    {"kind": "rope", "from": [200 + x * 24, 10 + y * 12], "to": [222 + x * 24, 10 + y * 12]}
    for x in range(30)
    for y in range(30)
]
SLOW_MACHINE = json.dumps({"pieces": _ROPES}).encode()
SLOW_BUNDLE = bundle_to_upload(replace(SLOW_STAGE, solution=SLOW_MACHINE))


def endless(server):
    teacher_of(server).upload(SLOW_STAGE)  # This starts the workers.
    return lambda: teacher_of(server).upload(SLOW_BUNDLE)


def start_in_a_worker(server, threads, request):
    """Returns the request's future and its worker, once that is running it."""
    workers = server.workers()
    eventually(lambda: all(map(has_loaded, workers)))
    idle = {worker: worker.cpu_times().user for worker in workers}
    future = threads.submit(request)
    busy = eventually(lambda: [w for w in idle if w.cpu_times().user > idle[w] + 0.1])
    return future, busy[0]


def has_loaded(worker):
    return worker.cpu_percent(0.1) == 0 and worker.status() == psutil.STATUS_SLEEPING


def is_gone(worker):
    with suppress(psutil.NoSuchProcess):
        return worker.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_crash_of_the_engine_costs_one_request(server):
    with ThreadPoolExecutor() as threads:
        doomed, worker = start_in_a_worker(server, threads, endless(server))
        worker.send_signal(signal.SIGSEGV)
        with refused(500, "La simulación falló"):
            doomed.result()
    assert teacher_of(server).upload(own_stage()).par


def test_a_machine_is_given_up_at_its_third_crash_and_the_pupils_next_one_is_run(server):
    def running_worker():
        with suppress(psutil.NoSuchProcess):  # The one that crashed may not have gone yet.
            used = {worker: worker.cpu_times().user for worker in server.workers()}
            time.sleep(0.1)
            # One that is only starting has not used this much.
            return [w for w in used if w.cpu_times().user > max(used[w], start_up + 0.5)]

    teacher, ana, stage = teacher_of(server), pupil_of(server, "Ana"), own_stage()
    slow, quick = teacher.upload(SLOW_STAGE), teacher.upload(stage)
    eventually(lambda: all(map(has_loaded, server.workers())))
    start_up = max(worker.cpu_times().user for worker in server.workers())
    doomed, sound = ana.submit(slow, SLOW_MACHINE), ana.submit(quick, stage.solution)
    for _crash in range(MOST_CRASHES):
        (worker,) = eventually(running_worker)
        assert verdicts(server) == {}
        worker.send_signal(signal.SIGSEGV)
        eventually(partial(is_gone, worker))
    assert "La simulación falló" in verdict_on(server, doomed)["problem"]
    assert verdict_on(server, sound)["problem"] == ""


@pytest.mark.parametrize(
    ("flag", "value", "cause"), [("--time-limit", 0.5, "0,5 s"), ("--memory-limit", 20, "20 MB")]
)
def test_a_run_past_a_limit_is_stopped(tmp_path, flag, value, cause):
    with Server(tmp_path) as server:
        info = teacher_of(server).upload(SLOW_STAGE)
    server.flags = [flag, value]
    with server:
        with refused(422, cause):
            teacher_of(server).upload(SLOW_BUNDLE)
        assert len(server.workers()) == 1  # Only the spare one is left.
        assert cause in pupil_of(server, "Ana").run(info, SLOW_MACHINE)["problem"]


def test_slow_work_gets_its_sender_a_retry_after_and_holds_up_nobody_else(tmp_path):
    def upload_slow_stage():
        url, headers = f"{server.url}{API}/stages", {"Authorization": f"Bearer {leo.token}"}
        return httpx.post(url, content=SLOW_BUNDLE, headers=headers, timeout=None, trust_env=False)

    with ThreadPoolExecutor(4) as threads, Server(tmp_path) as server:
        leo, ana, stage = pupil_of(server, "Leo"), pupil_of(server, "Ana"), own_stage()
        info = leo.upload(SLOW_STAGE)
        slow = {leo.submit(info, SLOW_MACHINE) for _each in range(6)}
        refusal = next(as_completed([threads.submit(upload_slow_stage) for _each in range(4)]))
        assert refusal.result().status_code == 503
        assert refusal.result().headers["Retry-After"] == "5"
        assert ana.run(ana.upload(stage), stage.solution)["problem"] == ""
        assert len(slow - verdicts(server).keys()) > 4


def test_a_kill_of_the_server_ends_a_run_in_progress(tmp_path):
    with ThreadPoolExecutor() as threads, Server(tmp_path) as server:
        _future, worker = start_in_a_worker(server, threads, endless(server))
        used = worker.cpu_times().user
    with suppress(psutil.NoSuchProcess):
        while not is_gone(worker):
            assert worker.cpu_times().user < used + 3
            time.sleep(0.02)


def test_a_kill_loses_nothing_that_was_acknowledged_and_leaves_no_worker(tmp_path):
    stage, acknowledged = own_stage(), []

    def keep_entering(pupil):
        with suppress(Unreachable):
            while True:
                acknowledged.append(pupil.submit(info, stage.solution))

    with ThreadPoolExecutor() as threads, Server(tmp_path) as server:
        info = teacher_of(server).upload(stage)
        pupils = [pupil_of(server, name) for name in "ABCD"]
        runs = [threads.submit(keep_entering, pupil) for pupil in pupils]
        eventually(lambda: len(acknowledged) > 8)
        workers = server.workers()
    assert [run.result() for run in runs] == [None] * 4
    with server:
        assert server.announced["teacher_token"] is None
        stored = teacher_of(server).rows()[SUBMISSIONS.name]
        assert {row["id"] for row in stored} >= set(acknowledged)
        assert {verdict_on(server, id)["problem"] for id in acknowledged} == {""}
    eventually(lambda: all(map(is_gone, workers)))


def test_two_servers_share_one_postgresql_and_keep_nothing_of_their_own(tmp_path, postgres):
    url = new_database(postgres)
    one, two = (Server(tmp_path / name, "--db", url) for name in "ab")
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(Server.start, (one, two)))
        with closing(one), closing(two):
            assert one.code == two.code
            assert [one.token, two.token].count(None) == 1
            one.token = two.token = one.token or two.token
            stage, ana = own_stage(), pupil_of(one, "Ana")
            twins = [Caller(each, ana.token) for each in (one, two, one, two)]
            info = twins[1].upload(stage)
            entry = submission(ana.record["id"], info, stage.solution)
            assert list(threads.map(lambda twin: twin.send(SUBMISSIONS, entry), twins)) == [[]] * 4
            verdict_on(two, entry["id"])
            for by in ("score", "cost", "time"):
                assert [win.id for win in ranking(one, info, by)] == [entry["id"]]
            with one.client(ana.token) as first:
                first.class_info()
            with Client(first.link.model_copy(update={"url": two.url})) as pinned:
                assert pinned.class_info().id == teacher_of(one).class_info().id
            assert guest_of(one).blob(info.digest).startswith(b"PK")

            def guess(server):
                with pytest.raises(Refusal) as caught, server.client() as client:
                    client.join("wrong")
                return caught.value.status

            assert sorted(threads.map(guess, [one, two] * 7)) == [401] * 10 + [429] * 4
            one.kill()
            twins[1].remove(info)
            assert teacher_of(two).rows()["blobs"] == []
    assert not list(tmp_path.glob("[ab]/*"))


@pytest.mark.parametrize("way", ["SIGTERM", "SIGINT", "SIGHUP", "the window closes"])
def test_an_orderly_stop_leaves_one_whole_file(tmp_path, way):
    """It stops with a connection open and, the first time, with a machine being run."""
    (home := tmp_path / "servidor").mkdir()
    Store(f"sqlite:///{home}/classroom-server.db").close()  # This is quicker here than there.
    with subprocess.Popen(
        [RECREO, "server", "--json", "--port", "0", "--for-window"],
        env=environment(RECREO_HOME=str(home)),
        **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
    ) as process:
        try:
            server, started = Server(home), json.loads(process.stdout.readline())
            (server.url,), server.code = started["urls"], started["code"]
            ana = pupil_of(server, "Ana")
            stage = ana.upload(SLOW_STAGE) if way == "SIGTERM" else StageIdentity(uuid4(), "")
            entry = ana.submit(stage, SLOW_MACHINE)
            with ana.client() as connected:
                connected.class_info()
                if way.startswith("SIG"):
                    process.send_signal(getattr(signal, way))
                else:
                    process.stdin.close()
                assert process.wait() == (130 if way == "SIGINT" else 0)
            assert process.stderr.read() == b""
        finally:
            process.kill()
    assert [path.name for path in home.glob("*.db*")] == ["classroom-server.db"]
    with closing(sqlite3.connect(shutil.copy(home / "classroom-server.db", tmp_path))) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert copy.execute("SELECT id FROM submissions").fetchall() == [(entry.hex,)]
        assert copy.execute("SELECT problem FROM checked_runs").fetchall() == []


def test_what_stops_the_server_from_starting_is_named(server, home):
    busy = recreo("server", "--port", urlsplit(server.url).port)
    assert busy.returncode == 1
    assert "ya está en uso" in busy.stderr
    away = recreo(
        "server", "--port", 0, "--db", f"postgres://a:{PASSWORD}@127.0.0.1:{free_port()}/b"
    )
    assert "No se pudo usar la base de datos" in away.stderr
    assert PASSWORD not in away.stderr
    home.mkdir()
    with closing(sqlite3.connect(path := home / "classroom-server.db")) as database:
        database.executescript("CREATE TABLE classroom (format); INSERT INTO classroom VALUES (99)")
    before = path.read_bytes()
    assert "versión más nueva" in recreo("server", "--port", 0).stderr
    assert path.read_bytes() == before


def test_it_listens_on_loopback_says_where_and_stops_on_ctrl_c():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([RECREO, "server", "--port", "0"], env=environment(), **pipes) as process:
        try:
            url, code, token = (process.stdout.readline().split()[-1] for _line in range(3))
            assert url.startswith("http://127.0.0.1:")
            with Client(Link(url=url, token=token)) as client:
                assert client.class_info().code == code
            process.send_signal(signal.SIGINT)
            assert process.wait() == 130
            assert process.stderr.read() == ""
        finally:
            process.kill()
