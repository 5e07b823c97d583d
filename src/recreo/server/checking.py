"""Runs the machines that pupils submit for a ranking, and stores the result of each run.

A pupil sends a machine and never a score. The machine is stored before it is run, so a busy or
stopped server only delays the verdict.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from uuid import UUID

from recreo.core.edits import Row
from recreo.core.i18n import _
from recreo.core.text import printable
from recreo.maquinas import checks
from recreo.maquinas.verdicts import UNCHECKED, store_verdict, submission_with_bundle
from recreo.replication.errors import Refusal
from recreo.server.roll import Roll
from recreo.server.store import Store
from recreo.server.threads import in_thread
from recreo.server.worker import Worker
from recreo.server.worker_pool import WorkerPool

MOST_CRASHES = 3
_LOOK_SECONDS = 20  # How often to look for machines that another server process stored.
_RETRY_SECONDS = 5


class Checking:
    """The background task that simulates pupils' submitted machines, to see if they really win."""

    def __init__(self, store: Store, roll: Roll, workers: WorkerPool) -> None:
        self._store, self._roll, self._workers = store, roll, workers
        self._running: dict[UUID, asyncio.Task[None]] = {}  # The check in progress for each pupil.
        self._crashes = Counter[UUID]()
        self._news = asyncio.Event()

    def wake(self) -> None:
        """Makes the task look for unchecked machines now. Call it from the event loop."""
        self._news.set()

    async def keep_checking(self) -> None:
        """Simulates the machines that pupils submit for a ranking as they arrive, until cancelled.

        It runs one at a time for each pupil, to find out whether the machine really wins its stage.
        """
        while True:
            self._news.clear()
            # A check that ends during the query may still be listed as unchecked.
            busy = set(self._running)
            with suppress(Refusal):  # The database may be back by the next look.
                for pupil, id in (await in_thread(self._oldest_by_pupil, is_urgent=False)).items():
                    if pupil not in busy:
                        self._running[pupil] = asyncio.create_task(self._check(pupil, id))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), _LOOK_SECONDS)

    def _oldest_by_pupil(self) -> dict[UUID, UUID]:
        """Maps each pupil's id to the id of their oldest machine that has yet to be simulated."""
        oldest: dict[UUID, UUID] = {}
        with self._store.snapshot() as connection:
            unchecked = connection.execute(UNCHECKED).all()
            owners = self._roll.owners(connection) if unchecked else {}
        for id, record_id in unchecked:
            oldest.setdefault(owners[record_id].id, id)
        return oldest

    async def _check(self, pupil: UUID, id: UUID) -> None:
        try:
            await self._workers.run(pupil, partial(self._run, id))
        except Refusal:  # The queue is full, or a worker or the database failed.
            await asyncio.sleep(_RETRY_SECONDS)
        finally:
            del self._running[pupil]
            self.wake()

    def _run(self, id: UUID, worker: Worker) -> None:
        with self._store.reading() as connection:
            entry, bundle = submission_with_bundle(connection, id)
        found: Row = {}
        try:
            if bundle is None:
                raise Refusal(HTTPStatus.NOT_FOUND, _("Ese escenario no está en el servidor."))
            found |= worker.run_within_limits(
                checks.check_machine, bundle, entry["machine"], entry["build_seconds"]
            )._asdict()
        except Refusal as refusal:
            if refusal.status == HTTPStatus.SERVICE_UNAVAILABLE:
                raise
            if refusal.status == HTTPStatus.INTERNAL_SERVER_ERROR:
                self._crashes[id] += 1
                if self._crashes[id] < MOST_CRASHES:
                    return
            found["problem"] = printable(str(refusal))
        with self._store.writing() as connection:
            store_verdict(connection, entry, found)
