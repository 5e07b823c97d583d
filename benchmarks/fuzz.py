"""Feeds corrupted data to each of Recreo's file readers, and reports any crash.

Usage: python benchmarks/fuzz.py [SECONDS [READER...]]
"""

import os
import sys
import tempfile
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.support.fuzzing import READERS, is_accepted


def fuzz(reader: str, seconds: float, folder: Path) -> int:
    """Feeds one reader corrupted files for that long, and returns how many of them crashed it.

    Refusing a file with one of Recreo's own errors is not a crash.
    """
    outcomes, slowest, deadline = Counter(), (0.0, 0), time.monotonic() + seconds
    for seed in count():
        if (start := time.monotonic()) > deadline:
            break
        try:
            outcomes[is_accepted(reader, seed, folder)] += 1
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
            if not outcomes[place]:
                print(f"{reader}, seed {seed}: {place}: {str(error)[:100]}", flush=True)
            outcomes[place] += 1
        slowest = max(slowest, (time.monotonic() - start, seed))
    accepted, refused = outcomes.pop(True, 0), outcomes.pop(False, 0)
    print(
        f"{reader}: {accepted} accepted, {refused} refused, {outcomes.total()} other errors; "
        f"the slowest took {slowest[0]:.1f} s (seed {slowest[1]})",
        flush=True,
    )
    return outcomes.total()


if __name__ == "__main__":
    duration, readers = float(sys.argv[1]) if sys.argv[1:] else 180, sys.argv[2:] or READERS
    with tempfile.TemporaryDirectory() as home:
        os.environ["RECREO_HOME"] = home
        sys.exit(sum(fuzz(each, duration, Path(home)) for each in readers) > 0)
