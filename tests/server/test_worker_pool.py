"""Pupils take turns. The jobs here wait for the test, so no result depends on speed."""

import asyncio
import threading
from uuid import uuid4

import pytest

from recreo.replication.errors import Busy
from recreo.server.worker import Limits, Worker
from recreo.server.worker_pool import LONGEST_QUEUE, PLACES_PER_PUPIL, WORKERS, WorkerPool
from tests.support.limits import HANG_SECONDS


class Queue:
    """Sends jobs to a pool, and notes the order in which they start."""

    def __init__(self):
        self.pool = WorkerPool(Limits(1, 1))
        self.started = []
        self.may_end = threading.Semaphore(0)
        self.tasks = []

    async def add(self, pupil_id, name=None):
        def job(_worker):
            self.started.append(name)
            assert self.may_end.acquire(timeout=HANG_SECONDS)

        self.tasks.append(asyncio.create_task(self.pool.run(pupil_id, job)))
        await asyncio.sleep(0)

    async def run_quick_job(self, pupil_id):
        job = self.pool.run(pupil_id, lambda _worker: "done")
        return await asyncio.wait_for(job, HANG_SECONDS)

    async def wait_until_started(self, count):
        async with asyncio.timeout(HANG_SECONDS):
            while len(self.started) < count:
                await asyncio.sleep(0.001)

    async def finish(self):
        self.may_end.release(len(self.tasks))
        await asyncio.gather(*self.tasks)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def queue():
    queue = Queue()
    yield queue
    await queue.finish()
    queue.pool.stop()


pytestmark = pytest.mark.anyio


async def test_a_pupils_jobs_take_one_worker_and_leave_the_rest_to_the_class(queue):
    ana = uuid4()
    for _job in range(PLACES_PER_PUPIL):
        await queue.add(ana, "Ana")
    for _pupil in range(WORKERS - 1):
        await queue.add(uuid4(), "another")
    await queue.wait_until_started(WORKERS)
    assert queue.started.count("Ana") == 1


async def test_a_pupils_second_job_goes_behind_those_who_have_had_no_turn(queue):
    ana = uuid4()
    for _pupil in range(WORKERS):
        await queue.add(uuid4())
    for pupil, name in [(ana, "Ana"), (ana, "Ana"), (uuid4(), "Leo")]:
        await queue.add(pupil, name)
    await queue.wait_until_started(WORKERS)
    for count in range(1, 3):
        queue.may_end.release()
        await queue.wait_until_started(WORKERS + count)
    assert queue.started[WORKERS:] == ["Ana", "Leo"]


async def test_a_pupil_with_all_their_places_taken_is_told_to_wait(queue):
    ana = uuid4()
    for _job in range(PLACES_PER_PUPIL):
        await queue.add(ana)
    with pytest.raises(Busy):
        await queue.run_quick_job(ana)


async def test_places_are_free_again_when_their_jobs_end(queue):
    ana = uuid4()
    for _job in range(PLACES_PER_PUPIL):
        await queue.add(ana)
    await queue.finish()
    assert await queue.run_quick_job(ana) == "done"


async def test_a_full_queue_tells_everyone_to_wait(queue):
    for _pupil in range(LONGEST_QUEUE):
        await queue.add(uuid4())
    with pytest.raises(Busy):
        await queue.run_quick_job(uuid4())


async def test_the_next_pupil_finds_a_worker_already_started(queue):
    await queue.add(uuid4())
    await queue.wait_until_started(1)
    assert await queue.pool.run(uuid4(), Worker.is_started)
