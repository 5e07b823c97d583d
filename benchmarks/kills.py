"""Kills Recreo at random moments while it stores data, and raises if anything is lost.

Usage: python benchmarks/kills.py [TRIALS [JOB...]]

Each job is killed TRIALS times.
"""

import sys
import tempfile
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.support.kills import ALL_JOBS, trial

TRIALS = 20


def kill(job: str, trials: int) -> int:
    """Starts and kills a job `trials` times, and returns how many kills interrupted a write."""
    random, while_writing = Random(job), 0
    for _trial in range(trials):
        with tempfile.TemporaryDirectory() as home:
            while_writing += trial(job, Path(home), random)
    print(f"{job}: {trials} kills, {while_writing} inside a write", flush=True)
    return while_writing


if __name__ == "__main__":
    each, jobs = int(sys.argv[1]) if sys.argv[1:] else TRIALS, sys.argv[2:] or ALL_JOBS
    inside = sum(kill(job, each) for job in jobs)
    print(f"{each * len(jobs)} kills, {inside} of them inside a write: nothing lost")
