"""Callers of a real server that have no data folder, and so can send whatever a test needs."""

import json
import time
from collections import defaultdict
from datetime import UTC, datetime
from uuid import uuid4

from recreo.core.blobs import BLOBS
from recreo.core.database import Database
from recreo.exercises.answers import PastAnswer
from recreo.maquinas.class_stages import bundle_to_upload
from recreo.maquinas.contest import Order, read_ranking
from recreo.maquinas.tables import CHECKED_RUNS, SUBMISSIONS
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.player_table import PLAYERS
from recreo.pupils.players import read_pupils
from recreo.replication import wire
from recreo.replication.catalogue import FORMAT
from recreo.replication.link import link_of
from recreo.replication.pages import Page
from recreo.replication.syncing import sync
from tests.support.class_store import record
from tests.support.command import eventually


class Caller:
    def __init__(self, server, token, record=None):
        self.server, self.token, self.record = server, token, record

    def client(self):
        return self.server.client(self.token)

    def class_info(self):
        with self.client() as client:
            return client.class_info()

    def renew_code(self, *, disconnects=False):
        with self.client() as client:
            self.server.code = client.renew_code(disconnects=disconnects).code

    def sign_in(self, who, proof=""):
        """Returns the caller for a record, or for a new one with that name."""
        own = record(who) if isinstance(who, str) else who
        with self.client() as client:
            token = client.sign_in(wire.SigningIn(records=Page.of(PLAYERS, [own]), proof=proof))
        return Caller(self.server, token, own)

    def sync(self, *pages, **fields):
        with self.client() as client:
            return client.sync(wire.Sync(**{"format": FORMAT, "pages": list(pages), **fields}))

    def send(self, table, *rows):
        """Returns the causes for which any were refused."""
        return [each.cause for each in self.sync(Page.of(table, rows)).refused]

    def rows(self, **fields):
        """Reads all that it may, by the tables' names."""
        found, cursors, has_more = defaultdict(list), {}, True
        while has_more:
            answer = self.sync(cursors=cursors, **fields)
            for page in answer.pages:
                found[page.table] += page.read()
            cursors, has_more = answer.cursors, answer.has_more
        return found

    def blob(self, digest):
        found = self.rows(blobs=[digest])[BLOBS.name]
        return next((row["data"] for row in found if row["digest"] == digest), None)

    def upload(self, stage):
        with self.client() as client:
            return client.upload(stage if isinstance(stage, bytes) else bundle_to_upload(stage))

    def remove(self, stage):
        with self.client() as client:
            client.remove_stage(stage.id)

    def submit(self, stage, machine, build_seconds=60):
        """Returns the id of the entry, which the server has stored and may not have run yet."""
        row = submission(self.record["id"], stage, machine, build_seconds)
        assert self.send(SUBMISSIONS, row) == []
        return row["id"]

    def run(self, stage, machine, build_seconds=60):
        return verdict_on(self.server, self.submit(stage, machine, build_seconds))


def teacher_of(server):
    return Caller(server, server.token)


def guest_of(server):
    with server.client() as client:
        return Caller(server, client.join(server.code))


def pupil_of(server, who):
    return guest_of(server).sign_in(who)


def submission(player_id, stage, machine, build_seconds=60):
    return {
        "id": uuid4(),
        "player_id": player_id,
        "stage_id": stage.id,
        "version": stage.version,
        "machine": machine,
        "build_seconds": build_seconds,
    }


def typed_answer(player_id, typed="pera", **columns):
    return {
        "id": uuid4(),
        "player_id": player_id,
        "assignment_id": uuid4(),
        "sitting_id": uuid4(),
        "try_number": 1,
        "place": 0,
        "typed": typed,
        **dict.fromkeys((*PastAnswer._fields, "revision")),
        "answered_at": datetime.now(UTC),
        **columns,
    }


def solution_with(stage, *pieces):
    machine = json.loads(stage.solution)
    return json.dumps({**machine, "pieces": [*machine["pieces"], *pieces]}).encode()


def verdicts(server):
    return {row["id"]: row for row in teacher_of(server).rows()[CHECKED_RUNS.name]}


def verdict_on(server, id):
    """Waits until the server has run the entry, and returns its row of `checked_runs`."""
    return eventually(lambda: verdicts(server).get(id) or time.sleep(0.1))


def ranking(server, stage, by="score"):
    """Reads it in the present data folder, which becomes the teacher's if it has no class."""
    if link_of(database := Database()):
        sync(database)
    else:
        server.take_as_teacher()
    with database.reading() as connection:
        owners = owners_by_id(read_pupils(connection))
        return read_ranking(connection, owners, stage.id, stage.version, Order(by))


def ranked(server, stage, by="score"):
    return [win.player for win in ranking(server, stage, by)]
