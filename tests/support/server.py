"""A real classroom server of the tests' own, on loopback, and things to send it."""

import json
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from dataclasses import replace
from uuid import uuid4

import psutil
import pytest

from recreo.classroom.client import Client
from recreo.classroom.errors import Refusal
from recreo.classroom.wire import Submission
from recreo.core.database import Database
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.players import Players
from tests.support.command import RECREO, environment
from tests.support.stages import RELEASED_STAGES


class Server:
    def __init__(self, home, *flags):
        self.home, self.flags, self._port = home, flags, "0"
        self.token = None

    def start(self):
        """Keeps its port when it is started again."""
        self.process = subprocess.Popen(
            [RECREO, "server", "--json", "--port", self._port, *map(str, self.flags)],
            stdout=subprocess.PIPE,
            env=environment(RECREO_HOME=str(self.home)),
        )
        self.announced = json.loads(self.process.stdout.readline())
        (self.url,), self.code = self.announced["urls"], self.announced["code"]
        self.token = self.announced["teacher_token"] or self.token
        self._port = self.url.rpartition(":")[2]
        return self

    def kill(self):
        with self.process:
            self.process.kill()

    __enter__, close = start, kill

    def __exit__(self, *_error):
        self.kill()

    @property
    def teacher(self):
        return Client(self.url, self.token)

    def token_of(self, name):
        return Client(self.url).join(self.code, name).token

    def pupil(self, name):
        return Client(self.url, self.token_of(name))

    def workers(self):
        children = psutil.Process(self.process.pid).children()
        return [each for each in children if "--multiprocessing-fork" in each.cmdline()]

    def empty(self):
        teacher = self.teacher
        self.code = teacher.class_info().code
        for player in teacher.players():
            teacher.remove_player(player.id)
        for stage in teacher.stages():
            teacher.remove_stage(stage.id)
        for listed in teacher.lists():
            teacher.withdraw(listed.id)
        # No route empties the roll.
        with closing(sqlite3.connect(self.home / "classroom-server.db")) as database, database:
            database.execute("DELETE FROM members WHERE NOT is_teacher")
            database.execute("DELETE FROM shared_rows")


def local_pupil(name):
    return Players(Database()).find_or_add(name)


def own_stage(number=0, **changes):
    """Gives a campaign stage, with its solution, as a stage of one's own."""
    stage = BusinessDelegate().open_stage(RELEASED_STAGES[number])
    return replace(stage, **{"id": str(uuid4()), "name": "Mi rampa", **changes})


def solution(stage, build_seconds=60, extra=()):
    machine = json.loads(stage.solution)
    machine["pieces"] += extra
    return Submission(id=uuid4(), machine=machine, build_seconds=build_seconds)


@contextmanager
def refused(status, text=None):
    with pytest.raises(Refusal, match=text) as caught:
        yield
    assert caught.value.status == status
