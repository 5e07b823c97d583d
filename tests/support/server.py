"""A real classroom server of the tests' own, on loopback, and things to send it."""

import json
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

import psutil
import pytest

from recreo.core.database import Database
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from recreo.replication.catalogue import TABLES
from recreo.replication.client import Client
from recreo.replication.errors import Refusal
from recreo.replication.link import Link
from recreo.replication.membership import join_as_teacher, join_class
from recreo.replication.syncing import sync
from tests.support import forks
from tests.support.command import RECREO, environment, eventually
from tests.support.stages import RELEASED_STAGES


class Server:
    def __init__(self, home, *flags):
        self.home, self.flags, self._port = home, flags, "0"
        self.token = None

    def start(self):
        """Keeps its port when it is started again."""
        args = ["server", "--json", "--port", self._port, *map(str, self.flags)]
        variables = environment(RECREO_HOME=str(self.home))
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            said = Path(folder, "out")
            with said.open("wb") as out:
                self.process = (
                    forks.Fork(args, variables, {1: said})
                    if forks.can_run(args)
                    else subprocess.Popen([RECREO, *args], stdout=out, env=variables)
                )
            eventually(lambda: b"\n" in said.read_bytes() or self.process.poll() is not None)
            self.announced = json.loads(said.read_bytes())
        (self.url,), self.code = self.announced["urls"], self.announced["code"]
        self.token = self.announced["teacher_token"] or self.token
        self._port = self.url.rpartition(":")[2]
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    __enter__, close = start, kill

    def __exit__(self, *_error):
        self.kill()

    def stop(self):
        """Ends it in the orderly way."""
        self.process.terminate()
        self.process.wait()

    def client(self, token=""):
        return Client(Link(url=self.url, token=token))

    def take_as_teacher(self):
        """Makes the present data folder the teacher's, and syncs it."""
        join_as_teacher(Database(), self.url, self.token)
        sync(Database())

    def take_as_pupil(self):
        """Joins the present data folder with the class code, and syncs it."""
        join_class(Database(), self.url, self.code)
        sync(Database())

    def workers(self):
        children = psutil.Process(self.process.pid).children()
        return [each for each in children if "--multiprocessing-fork" in each.cmdline()]

    def empty(self):
        """Deletes the class's rows, which no route does. The sequences go on growing."""
        with closing(sqlite3.connect(self.home / "classroom-server.db")) as database, database:
            for name in (*TABLES, "local_state", "wrong_codes", "wrong_guesses", "result_sizes"):
                database.execute(f'DELETE FROM "{name}"')
            database.execute("UPDATE sequences SET last = last + 1")
            (self.code,) = database.execute("SELECT code FROM classroom").fetchone()


def local_pupil(name):
    return Players(Database()).find_or_add(name)


def own_stage(number=0, **changes):
    """Gives a campaign stage, with its solution, as a stage of one's own."""
    stage = BusinessDelegate().open_stage(RELEASED_STAGES[number])
    return replace(stage, **{"id": str(uuid4()), "name": "Mi rampa", **changes})


@contextmanager
def refused(status, text=None):
    with pytest.raises(Refusal, match=text) as caught:
        yield
    assert caught.value.status == status
