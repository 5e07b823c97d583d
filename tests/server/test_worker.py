import multiprocessing.spawn
import os

import psutil
import pytest

from recreo.server.worker import Limits, Worker
from tests.support.command import eventually
from tests.support.limits import HANG_SECONDS
from tests.support.server import refused
from tests.support.worker_jobs import crawl, hang, keep_memory

LIMITS = Limits(seconds=0.4, megabytes=1024, hang_seconds=1)


@pytest.fixture(scope="module")
def worker():
    worker = Worker(LIMITS)
    yield worker
    worker.close()


def test_a_job_that_gets_little_processor_time_may_take_long(worker):
    assert worker.run_within_limits(crawl, 5 * LIMITS.seconds) == "done"


def test_a_worker_has_the_lowest_priority(worker):
    lowest = getattr(psutil, "IDLE_PRIORITY_CLASS", 19)
    assert psutil.Process(worker.run(os.getpid)).nice() == lowest


def test_a_worker_killed_between_jobs_costs_no_request(worker):
    psutil.Process(worker.run_within_limits(os.getpid)).kill()
    eventually(lambda: not worker.is_started())
    assert worker.run_within_limits(abs, -1) == 1


def test_memory_that_a_job_leaves_behind_does_not_reach_the_next():
    worker = Worker(Limits(seconds=HANG_SECONDS, megabytes=400))
    try:
        assert worker.run_within_limits(keep_memory, 200) != worker.run_within_limits(os.getpid)
    finally:
        worker.close()


def test_a_job_that_hangs_fails_as_a_crash(worker):
    with refused(500, "La simulación falló"):
        worker.run_within_limits(hang)


def test_a_worker_that_cannot_start_is_no_verdict_on_the_job(worker):
    worker.start()  # The first start also needs Python for the resource tracker.
    worker.close()
    python = multiprocessing.spawn.get_executable()
    multiprocessing.set_executable("no-such-python")
    try:
        with refused(503, "no pudo iniciar"):
            worker.run_within_limits(abs, -1)
    finally:
        multiprocessing.set_executable(python)
