"""Kills a process at a random moment of its work, and checks what it leaves.

A job's `step` stores something numbered, and the worker prints the number when it is confirmed.
The job's `count` asserts that nothing is half done, and returns how many steps each of its parts
has stored. The step after the last confirmed one may be there or not.
"""

import os
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from pkgutil import resolve_name
from unittest.mock import patch

from recreo.core import backups

# They go by name, so that a worker imports only what its job needs.
ALL_JOBS = {
    "saving": "kills_computer:Saving",
    "importing": "kills_computer:Importing",
    "editing": "kills_computer:Editing",
    "merging": "kills_computer:Merging",
    "migrating": "kills_computer:Migrating",
    "playing": "kills_computer:Playing",
    "duelling": "kills_computer:Duelling",
    "characters": "kills_computer:ImportingCharacters",
    "stages": "kills_computer:SavingStages",
    "state": "kills_computer:SavingState",
    "assignments": "kills_class:Assigning",
    "handout": "kills_class:HandingOut",
    "sync": "kills_class:Syncing",
    "delivering": "kills_class:Delivering",
    "leaving": "kills_class:Leaving",
    "live": "kills_class:PlayingLive",
    "roles": "kills_class:TakingARole",
    "upgrading": "kills_class:Upgrading",
}
JOBS = ("saving", "importing", "merging", "migrating")  # The suite has time to kill only these.


def job_named(name):
    return resolve_name(f"tests.support.{ALL_JOBS[name]}")()


def trial(job, home, random):
    """Says whether the kill left a rollback journal or a scratch file, so fell inside a write."""
    command = [sys.executable, "-m", __name__, job]
    with patch.dict(os.environ, RECREO_HOME=str(home)):
        with subprocess.Popen(
            command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE
        ) as worker:
            assert worker.stdout.readline() == b"1\n"
            start = time.monotonic()
            assert worker.stdout.readline() == b"2\n"
            time.sleep(random.uniform(0, 2 * (time.monotonic() - start)))
            assert worker.poll() is None
            worker.kill()
            confirmed = 2 + worker.stdout.read().count(b"\n")
        was_writing = any(home.rglob("*-journal")) or any(home.rglob(".recreo-*.tmp"))
        counts = job_named(job).count(home)
        assert set(counts) <= {confirmed, confirmed + 1}, f"{counts} after {confirmed} steps"
        assert backups.damaged_databases() == []
    return was_writing


if __name__ == "__main__":
    folder, chosen = Path(os.environ["RECREO_HOME"]), job_named(sys.argv[1])
    folder.mkdir(exist_ok=True)
    for step in count(1):
        chosen.step(folder, step)
        print(step, flush=True)
