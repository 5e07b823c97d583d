"""Checks that validating a machine and re-importing a Combate roster take about linear time.

Each is timed at a large size and at a tenth of that size.
"""

import gc
import math
import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from recreo.combate.roster import Roster
from recreo.combate.roster_file import import_roster, read_roster_file
from recreo.maquinas.play.legality import require_legal
from recreo.maquinas.play.machine_file import MAX_PIECES

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.support.machines import line, sandbox_stage, wall

LIMIT = 12
RUNS = 7
OBSTACLES_PER_PIECE = 4  # With its fixed point, that reaches a stage's limit of 10,000 elements.
ROSTER_ROWS = 2400


def scattered(count):
    """Returns a machine of `count` platforms on a grid, and a stage for it.

    Each platform hangs from a fixed point, among short obstacles.
    """
    side = math.ceil(math.sqrt(count))
    corners = [(200 + n % side * 80, 200 + n // side * 80) for n in range(count)]
    walls = [
        wall((x + 15 * n, y + 25), (x + 15 * n, y + 55))
        for x, y in corners
        for n in range(OBSTACLES_PER_PIECE)
    ]
    machine = [line("platform", (x, y), (x + 60, y)) for x, y in corners]
    return machine, sandbox_stage(*walls, fixed=corners)


def stacked(count):
    """Returns a column of `count` platforms, and a stage with obstacles between them."""
    rows = range(200, 200 + count * 40, 40)
    walls = [
        wall((100 * n, y + 20), (100 * n + 90, y + 20))
        for y in rows
        for n in range(OBSTACLES_PER_PIECE)
    ]
    machine = [line("platform", (0, y), (400, y)) for y in rows]
    return machine, sandbox_stage(*walls, height=100_000)


def slanted(count):
    """Returns a machine of `count` long slanted platforms, and a stage with obstacles between them.

    Most of their bounding boxes overlap, which is the worst case for a spatial index.
    """
    starts, run, drop = range(0, count * 44, 44), 10_000, 80_000
    walls = [
        wall((x + 21 + n / 2, 200), (x + 21 + n / 2 + run, 200 + drop))
        for x in starts
        for n in range(OBSTACLES_PER_PIECE)
    ]
    machine = [line("platform", (x, 200), (x + run, 200 + drop)) for x in starts]
    return machine, sandbox_stage(*walls, width=100_000, height=100_000)


def timed(jobs):
    gc.collect()
    start = time.process_time()
    for job in jobs:
        job()
    return (time.process_time() - start) / len(jobs)


def checking(layout, count, times):
    """Returns the mean seconds taken to check that a machine of `count` pieces is legal.

    `layout` makes a new machine and stage for each of the `times` checks, so nothing is cached.
    """
    cases = [layout(count) for _time in range(times)]
    return timed([partial(require_legal, tuple(machine), stage) for machine, stage in cases])


def importing_again(count, times):
    with tempfile.TemporaryDirectory() as home:
        os.environ["RECREO_HOME"] = home
        path = Path(home, "personajes.csv")
        path.write_text("nombre,clase\n" + "".join(f"Ñusta {n},1\n" for n in range(count)), "utf-8")
        roster = Roster()
        import_roster(roster, read_roster_file(path))
        return timed([lambda: import_roster(roster, read_roster_file(path))] * times)


def ratio(name, seconds, size):
    """Prints and returns how many times longer a job takes at `size` than at a tenth of it.

    `seconds(size, times)` times the job. One large job is set beside ten small ones, so that noise
    and garbage collection affect both alike.
    """
    runs = [(seconds(size // 10, 10), seconds(size, 1)) for _run in range(RUNS)]
    small, large = map(min, zip(*runs, strict=True))
    print(f"{name}: {small:.3f} s and {large:.3f} s, ratio {large / small:.1f} (limit {LIMIT})")
    return large / small


if __name__ == "__main__":
    ratios = [
        ratio(f"legality, {layout.__name__}", partial(checking, layout), MAX_PIECES)
        for layout in (scattered, stacked, slanted)
    ]
    ratios.append(ratio("roster", importing_again, ROSTER_ROWS))
    sys.exit(max(ratios) > LIMIT)
