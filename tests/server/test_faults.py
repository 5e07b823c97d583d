import signal
import socket
import sqlite3
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, suppress
from urllib.parse import urlsplit
from uuid import uuid4

import httpx
import psutil
import pytest

from recreo.replication.client import Client
from recreo.classroom.delivery import send_waiting
from recreo.replication.errors import Refusal, Unreachable
from recreo.replication.link import Link
from recreo.classroom.outbox import Outbox
from recreo.replication.wire import Submission
from recreo.maquinas.serialization.model import Kind
from recreo.maquinas.sharing import upload_stage
from tests.support.command import RECREO, environment, eventually, recreo
from tests.support.postgres import PASSWORD, free_port, running_postgres
from tests.support.server import Server, local_pupil, own_stage, refused, solution
from tests.support.stages import valid_stage


def slow_machine(server):
    """Gives a stage and a machine that take many seconds: hundreds of ropes falling slowly."""
    stage = valid_stage(gravity=0.05).with_properties(Kind.ROPE, number=900)
    info = upload_stage(server.teacher, stage)
    ropes = [
        {"kind": "rope", "from": [200 + x * 24, 10 + y * 12], "to": [222 + x * 24, 10 + y * 12]}
        for x in range(30)
        for y in range(30)
    ]
    return info, Submission(id=uuid4(), machine={"pieces": ropes})


def endless(server):
    info, submission = slow_machine(server)
    return lambda: server.teacher.submit(info.id, info.version, submission)


def stored_wins(server):
    with closing(sqlite3.connect(server.home / "classroom-server.db")) as database:
        return {id for (id,) in database.execute("SELECT id FROM wins")}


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
    assert upload_stage(server.teacher, own_stage()).par


@pytest.mark.parametrize(
    ("flag", "value", "cause"), [("--time-limit", 0.5, "0,5 s"), ("--memory-limit", 20, "20 MB")]
)
def test_a_run_past_a_limit_is_stopped(tmp_path, flag, value, cause):
    with Server(tmp_path) as server:
        request = endless(server)
    server.flags = [flag, value]
    with server:
        with refused(422, cause):
            request()
        assert len(server.workers()) == 1  # Only the spare one is left.


def test_slow_machines_get_their_sender_a_retry_after_and_hold_up_nobody_else(tmp_path):
    def submit_slow_machine():
        body = submission.model_copy(update={"id": uuid4()}).model_dump(mode="json")
        url = f"{server.url}/api/v1/stages/{info.id}/{info.version}/submissions"
        headers = {"Authorization": f"Bearer {server.token}"}
        return httpx.post(url, json=body, headers=headers, timeout=None, trust_env=False)

    with ThreadPoolExecutor(4) as threads, Server(tmp_path) as server:
        info, submission = slow_machine(server)
        slow = [threads.submit(submit_slow_machine) for _each in range(4)]
        refusal = next(as_completed(slow)).result()
        assert refusal.status_code == 503
        assert refusal.headers["Retry-After"] == "5"
        assert upload_stage(server.pupil("Ana"), own_stage()).par


def test_a_kill_of_the_server_ends_a_run_in_progress(tmp_path):
    with ThreadPoolExecutor() as threads, Server(tmp_path) as server:
        _future, worker = start_in_a_worker(server, threads, endless(server))
        used = worker.cpu_times().user
    with suppress(psutil.NoSuchProcess):
        while not is_gone(worker):
            assert worker.cpu_times().user < used + 3
            time.sleep(0.02)


def test_machines_wait_on_disk_while_the_server_is_down_and_count_once(tmp_path):
    stage = own_stage()
    with Server(tmp_path / "servidor") as server:
        info = upload_stage(server.teacher, stage)
        Link.join(server.url, server.code)
    outbox = Outbox(Link.current())
    good = outbox.add(local_pupil("Ana"), info.id, info.version, stage.solution, 30)
    outbox.add(local_pupil("Leo"), info.id, info.version, b'{"pieces": []}', 30)
    copy = good.read_bytes()
    with pytest.raises(Unreachable):
        send_waiting(Link.current())
    with server:
        assert "no gana" in send_waiting(Link.current())[0].cause
        good.write_bytes(copy)  # It is as if the answer had been lost on its way.
        assert send_waiting(Link.current()) == []
        assert outbox.waiting() == []
        assert len(stored_wins(server)) == 1
    assert len(list(good.parent.glob("refused/*"))) == 1


def test_a_taken_name_holds_back_only_its_own_machines(server):
    stage = own_stage()
    info = upload_stage(server.teacher, stage)
    server.pupil("Ana")
    outbox = Outbox(Link.join(server.url, server.code))
    for name in ("Ana", "Leo"):
        outbox.add(local_pupil(name), info.id, info.version, stage.solution, 30)
    assert [each.player.name for each in send_waiting(Link.current())] == ["Ana"]
    assert len(outbox.waiting(local_pupil("Ana"))) == 1
    assert outbox.waiting(local_pupil("Leo")) == []
    server.teacher.open_name(server.teacher.players()[0].id)
    assert send_waiting(Link.current()) == []
    assert len(server.teacher.ranking(info.id, info.version)) == 2


@pytest.mark.parametrize("answer", [b"", b'404 No\r\n\r\n{"detail": "no"}', b"200 OK\r\n\r\n<p>"])
def test_another_program_at_the_address_loses_no_machine(answer):
    def impostor():
        with listener.accept()[0] as connection:
            connection.recv(65536)
            connection.sendall(answer and b"HTTP/1.0 " + answer)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        link = Link(str(uuid4()), url, player_tokens={"ana": "token"})
        outbox = Outbox(link)
        path = outbox.add(local_pupil("Ana"), uuid4(), "0" * 32, b"{}", 1)
        threading.Thread(target=impostor).start()
        with pytest.raises(Unreachable):
            send_waiting(link)
    assert outbox.waiting() == [path]


def test_a_kill_loses_nothing_that_was_acknowledged_and_leaves_no_worker(tmp_path):
    stage, acknowledged = own_stage(), []

    def keep_winning(pupil):
        with suppress(Unreachable):
            while True:
                acknowledged.append(pupil.submit(info.id, info.version, solution(stage)).id.hex)

    with ThreadPoolExecutor() as threads, Server(tmp_path) as server:
        info = upload_stage(server.teacher, stage)
        runs = [threads.submit(keep_winning, server.pupil(name)) for name in "ABCD"]
        eventually(lambda: len(acknowledged) > 8)
        workers = server.workers()
    assert [run.result() for run in runs] == [None] * 4
    with server:
        assert server.announced["teacher_token"] is None
        assert stored_wins(server) >= set(acknowledged)
    eventually(lambda: all(map(is_gone, workers)))


def test_a_server_that_knows_no_ids_is_named_and_loses_no_machine():
    def first_release():
        with listener.accept()[0] as connection:
            connection.sendall(b'HTTP/1.0 422 No\r\nRecreo-Api: 1\r\n\r\n{"detail": "records"}')
            connection.shutdown(socket.SHUT_WR)
            while connection.recv(65536):  # Closing with some of the request unread would reset it.
                pass

    with socket.create_server(("127.0.0.1", 0)) as listener:
        link = Link(str(uuid4()), f"http://127.0.0.1:{listener.getsockname()[1]}")
        path = Outbox(link).add(local_pupil("Ana"), uuid4(), "0" * 32, b"{}", 1)
        threading.Thread(target=first_release).start()
        assert "versión anterior" in send_waiting(link)[0].cause
    assert Outbox(link).waiting() == [path]


def test_two_servers_share_one_postgresql_and_keep_nothing_of_their_own(tmp_path):
    with running_postgres() as url, ThreadPoolExecutor(8) as threads:
        one, two = (Server(tmp_path / name, "--db", f"{url}/postgres") for name in "ab")
        list(threads.map(Server.start, (one, two)))
        with closing(one), closing(two):
            assert one.code == two.code
            assert [one.token, two.token].count(None) == 1
            one.token = two.token = one.token or two.token
            stage, token = own_stage(), one.token_of("Ana")
            info = upload_stage(Client(two.url, token), stage)
            twins = [Client(each.url, token) for each in (one, two, one, two)]
            submission = solution(stage)
            wins = list(threads.map(lambda c: c.submit(info.id, info.version, submission), twins))
            for by in ("score", "cost", "time"):
                assert one.teacher.ranking(info.id, info.version, by) == wins[:1]
            assert two.teacher.bundle(info.id, info.version).startswith(b"PK")

            def guess(server):
                with pytest.raises(Refusal) as caught:
                    Client(server.url).join("wrong")
                return caught.value.status

            assert sorted(threads.map(guess, [one, two] * 7)) == [401] * 10 + [429] * 4
            one.kill()
            two.teacher.remove_player(two.teacher.players()[0].id)
            assert two.teacher.stages() == []
    assert not list(tmp_path.glob("[ab]/*"))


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
            assert Client(url, token).class_info().code == code
            process.send_signal(signal.SIGINT)
            assert process.wait() == 130
            assert process.stderr.read() == ""
        finally:
            process.kill()
