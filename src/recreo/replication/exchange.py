"""Uploads this computer's unsent database rows to the classroom server, and downloads new ones.

A row waits on this computer until the server has acknowledged it, so sending it twice is harmless
and nothing is lost to a cut. Each answer carries a *receipt*, which names the last change that the
server has stored. A server that does not know its own receipt has been restored from a copy, and
the computer then sends and fetches everything again.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus
from uuid import UUID

from pydantic import TypeAdapter
from sqlalchemy import Connection, select, tuple_

from recreo.assignments.counting import adopt_old_answers, rank_new_sittings
from recreo.assignments.finished_answers import reopens_a_test
from recreo.assignments.tables import SITTINGS
from recreo.core.blobs import DIGEST_PATTERN, blobs
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.i18n import _
from recreo.core.local_state import forget_state, read_state, write_state
from recreo.core.replicated_table import Delivery, Key, ReplicatedTable
from recreo.exercises.answers import TYPED_ANSWERS
from recreo.pupils.identity import Player
from recreo.pupils.player_table import PLAYERS
from recreo.pupils.players import read_pupils, users_of_this_computer
from recreo.pupils.roles import Role, role_in
from recreo.replication import old_rows, outflow, school, wire
from recreo.replication.catalogue import FORMAT, TABLES, TEACHERS_TABLES, blobs_in_use
from recreo.replication.clashes import accept_noting_clashes
from recreo.replication.client import Client
from recreo.replication.errors import Refusal
from recreo.replication.intake import Sender
from recreo.replication.link import store_link
from recreo.replication.pages import BYTES_AT_ONCE, Page, size_of

_RECEIPT_STATE, _CURSORS_STATE = "receipt", "cursors"
_CURSORS = TypeAdapter(wire.Cursors)

Batch = list[tuple[ReplicatedTable, list[Row]]]


def start_over(connection: Connection) -> None:
    """Makes the next sync send and fetch every row again.

    It is needed when the server is a different one, or was restored from an older copy.
    """
    forget_state(connection, _RECEIPT_STATE, _CURSORS_STATE)
    for table in TABLES.values():
        delivered = table.table.update().filter_by(delivery=Delivery.DELIVERED)
        connection.execute(delivered.values(delivery=Delivery.WAITING))


class Exchange:
    """Runs one sync with the classroom server: uploads unsent rows, and downloads new ones.

    `received` counts the rows that have come.
    """

    def __init__(self, database: Database, client: Client) -> None:
        self._database, self._client = database, client
        self.received = 0
        self.refusal = ""  # This says why the server did not take some rows, which go on waiting.
        self._refused: set[tuple[ReplicatedTable, Key]] = set()
        self._has_new_answers = False

    def run(self) -> None:
        """Syncs this computer's database with the server's, until neither has more to send."""
        while True:
            with self._database.reading() as connection:
                batch = self._next_batch(connection)
                request = self._request(connection, batch, _CURSORS_STATE)
            answer = self._exchange(request, batch, _CURSORS_STATE)
            # News can make rows sendable: the results of a class that this computer has rejoined.
            has_unsent = (batch or answer.pages) and self._has_unsent()
            if not (answer.has_more or answer.has_lost_rows or has_unsent):
                break
        if self._has_new_answers:
            with self._database.transaction() as connection:
                adopt_old_answers(connection, is_signed_in=False)
                rank_new_sittings(connection)

    def fetch_results_of(self, pupil: Player, token: str) -> None:
        """Downloads one pupil's results, with the token that they got by signing in."""
        cursors_name, has_more = f"{_CURSORS_STATE} {pupil.id}", True
        while has_more:
            with self._database.reading() as connection:
                request = self._request(connection, [], cursors_name)
            has_more = self._exchange(request, [], cursors_name, token).has_more

    def fetch_teachers_rows(self) -> None:
        """Downloads the server's copy of what teachers write, such as the roll and assignments.

        It is for a pupil's computer that is about to become a teacher's, and uses the teacher's
        token in the client. It stores neither that token nor how far it has read, since this is
        still a pupil's computer.
        """
        request, has_more = wire.Sync(format=FORMAT), True
        while has_more:
            answer = self._client.sync(request)
            answer.pages = [
                page for page in answer.pages if TABLES.get(page.table) in TEACHERS_TABLES
            ]
            with self._database.transaction() as connection:
                self._store(connection, answer)
            request.cursors, has_more = answer.cursors, answer.has_more

    def fetch_blobs(self, large: Sequence[str]) -> None:
        """Downloads the pictures and recordings that this computer's data refers to and it lacks.

        Large files, such as packed stages, are downloaded only if their hashes are in `large`.
        """
        before = None
        while self.received != before:
            with self._database.reading() as connection:
                if role_in(connection) is Role.TEACHER:  # A teacher gets all in every sync.
                    return
                wanted = blobs_in_use(connection, with_large=False).union(large)
                missing = wanted.difference(connection.scalars(select(blobs.c.digest)))
                request = self._request(connection, [], _CURSORS_STATE)
            before = self.received
            if missing:
                usable = [digest for digest in sorted(missing) if re.match(DIGEST_PATTERN, digest)]
                request.blobs = usable[: wire.ROWS_AT_ONCE]
                self._exchange(request, [], _CURSORS_STATE)

    def has_waiting(self, *tables: ReplicatedTable) -> bool:
        """Says whether any of the tables has rows that the server has not acknowledged."""
        with self._database.reading() as connection:
            queries = (outflow.short_of(table, Delivery.DELIVERED) for table in tables)
            return any(outflow.first_page(connection, query, 1) for query in queries)

    def _has_unsent(self) -> bool:
        with self._database.reading() as connection:
            return bool(self._next_batch(connection))

    def _next_batch(self, connection: Connection) -> Batch:
        batch: Batch = []
        room, size = wire.ROWS_AT_ONCE, 0
        for table in outflow.tables_to_send(connection):
            query = outflow.short_of(table, Delivery.DELIVERED)
            if refused := [key for its_table, key in self._refused if its_table is table]:
                query = query.where(tuple_(*table.table.primary_key).not_in(refused))
            if rows := outflow.first_page(connection, query, room):
                batch.append((table, rows))
                room, size = room - len(rows), size + sum(map(size_of, rows))
            if not room or size > BYTES_AT_ONCE:
                break
        return batch

    def _request(self, connection: Connection, batch: Batch, cursors_name: str) -> wire.Sync:
        request = wire.Sync(format=FORMAT, pages=[Page.of(table, rows) for table, rows in batch])
        # From a damaged receipt or cursor it starts again. No row is ever stored twice.
        with suppress(ValueError):
            request.receipt = UUID(read_state(connection, _RECEIPT_STATE))
            request.cursors = _CURSORS.validate_json(read_state(connection, cursors_name))
        if role_in(connection) is not Role.PUPIL:
            request.keys = school.secret_keys(connection)
            return request
        if batch:
            owners = outflow.owners_of(connection, (row for _table, rows in batch for row in rows))
            request.pages.append(Page.of(PLAYERS, owners))
        request.wants_inventory = old_rows.has_unknown_rows(connection)
        users = users_of_this_computer(connection)
        here = (pupil for pupil in read_pupils(connection) if pupil.ids & users)
        audience = outflow.audience_of(here)
        request.pupils, request.groups = sorted(audience.pupil_ids), sorted(audience.group_ids)
        return request

    def _exchange(
        self, request: wire.Sync, batch: Batch, cursors_name: str, token: str = ""
    ) -> wire.Synced:
        """Sends one sync request to the server, and stores the rows that come back.

        The same transaction notes which rows of `batch` were delivered, and how far this computer
        has read. If the server has lost data, it arranges to send and fetch everything again.
        """
        answer, link = self._client.sync(request, token), self._client.link
        if answer.info.id != link.class_id:
            raise Refusal(HTTPStatus.CONFLICT, _("En esa dirección hay ahora otra clase."))
        link.learn(answer.info)
        with self._database.transaction() as connection:
            store_link(connection, link)
            if role_in(connection) is Role.PUPIL:
                school.learn_school(connection, answer.info.school)
            else:
                school.add_secret_keys(connection, answer.info.keys)
            if answer.has_lost_rows:
                start_over(connection)
            else:
                self._note_delivery(connection, batch, answer.refused)
                self._store(connection, answer)
                write_state(connection, _RECEIPT_STATE, str(answer.receipt))
                write_state(connection, cursors_name, _CURSORS.dump_json(answer.cursors).decode())
        return answer

    def _note_delivery(
        self, connection: Connection, batch: Batch, refused: list[wire.RefusedRow]
    ) -> None:
        causes = {(row.page, row.row): row.cause for row in refused}
        for page, (table, rows) in enumerate(batch):
            taken = []
            for place, row in enumerate(rows):
                if cause := causes.get((page, place)):
                    self.refusal = cause
                    self._refused.add((table, table.key_of(row)))
                else:
                    taken.append(row)
            outflow.mark_as(connection, table, taken, Delivery.DELIVERED)

    def _store(self, connection: Connection, answer: wire.Synced) -> None:
        if answer.inventory is not None:
            old_rows.settle_origins(connection, answer.inventory)
        for page in answer.pages:
            if table := TABLES.get(page.table):
                if table in (SITTINGS, TYPED_ANSWERS) and not self._has_new_answers:
                    adopt_old_answers(connection)
                    self._has_new_answers = True
                rows = list(page.read_usable().values())
                if reopens_a_test(connection, table, rows):
                    forget_state(connection, f"{_CURSORS_STATE} ")  # These are the pupils' own.
                accepted = accept_noting_clashes(connection, table, rows, Sender.SERVER)
                self.received += accepted.changed_count
                if accepted.refused:  # Their pupil has not come yet, so the next sync asks again.
                    answer.cursors.pop(page.table, None)
                    answer.has_more = False
