"""Kills at random moments of saving, importing and migrating. Any loss raises."""

import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.support.kills import JOBS, trial

TRIALS = 200

if __name__ == "__main__":
    random, while_writing = Random(1), 0
    for job in islice(cycle(JOBS), TRIALS):
        with tempfile.TemporaryDirectory() as home:
            while_writing += trial(job, Path(home), random)
    print(f"{TRIALS} kills, {while_writing} of them inside a database write: nothing lost")
