"""Times merging a million results, and then a tiny file, while a pupil plays. Needs Linux."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import NamedTuple

from sqlalchemy import Connection

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks.reports import fill
from recreo.core.database import Database
from recreo.replication.exporting import export_progress
from tests.support.classroom import play_words
from tests.support.command import RECREO

RESULTS, RUNS = 1_000_000, 5
LIMIT_MEGABYTES, LIMIT_SLOWER, LIMIT_WAIT_SECONDS = 400, 2, 1


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def cost_of(home: Path, *args: str | Path) -> Cost:
    """Runs `recreo progress` with `args` on a data folder, and returns its time and peak memory.

    The time includes the command's start-up and its backup.
    """
    environment = {**os.environ, "RECREO_HOME": str(home)}
    start, kilobytes = time.perf_counter(), 0
    command = [RECREO, "progress", *args]
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            if peak := re.search(
                r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text()
            ):
                kilobytes = int(peak[1])
            time.sleep(0.01)
    assert process.returncode == 0
    return Cost(time.perf_counter() - start, kilobytes / 1024)


class TimedDatabase(Database):
    """A database that notes how long each save and each read takes, with its wait for the lock."""

    def __init__(self, path: Path) -> None:
        self.seconds: list[float] = []
        super().__init__(path)

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        start = time.perf_counter()
        with super().connect() as connection:
            yield connection
        self.seconds.append(time.perf_counter() - start)


@contextmanager
def playing(database: Database) -> Iterator[list[float]]:
    """Keeps winning and saving Ahorcado words in a thread, for as long as the block runs.

    Yields a list that grows with the seconds that each word took.
    """
    turns, stop = [], Event()

    def play() -> None:
        while not stop.wait(0.2):
            start = time.perf_counter()
            play_words(database, "Eva", won=["pera"])
            turns.append(time.perf_counter() - start)

    with ThreadPoolExecutor(1) as pool:
        player = pool.submit(play)
        try:
            yield turns
        finally:
            stop.set()
        player.result()


def home_in(folder: Path, name: str) -> Database:
    (folder / name).mkdir()
    return Database(folder / name / "recreo.db")


def stored_results(database: Database) -> int:
    with database.reading() as connection:
        return connection.exec_driver_sql("SELECT count(*) FROM word_results").scalar_one()


def is_within_limits(folder: Path) -> bool:
    school, large = home_in(folder, "school"), home_in(folder, "large")
    fill(school, RESULTS)
    export = cost_of(school.path.parent, "export", folder / "million.recreo")
    with playing(timed := TimedDatabase(large.path)) as first_turns:
        million = cost_of(large.path.parent, "merge", folder / "million.recreo")
    into_large, into_empty, turns = [], [], []
    for run in range(RUNS):
        pupils, empty = home_in(folder, f"pupils-{run}"), home_in(folder, f"empty-{run}")
        play_words(pupils, "Ana", won=["pera"])
        tiny = export_progress(pupils, folder / "tiny.recreo")
        with playing(empty):
            into_empty.append(cost_of(empty.path.parent, "merge", tiny))
        with playing(large) as more_turns:
            into_large.append(cost_of(large.path.parent, "merge", tiny))
        turns += more_turns
    assert stored_results(large) == RESULTS + RUNS + len(first_turns) + len(turns)
    tiny_large, tiny_empty = map(statistics.median_low, (into_large, into_empty))
    slower = tiny_large.seconds / tiny_empty.seconds
    print(f"Exporting {RESULTS} results: {export}")
    print(f"Merging them: {million}")
    print(f"The longest of {len(timed.seconds)} saves and reads: {max(timed.seconds):.2f} s")
    print(f"The longest of {len(first_turns)} turns, of several each: {max(first_turns):.2f} s")
    print(f"A tiny file: {tiny_large}; into an empty database: {tiny_empty} ({slower:.2f}×)")
    print(f"The longest of {len(turns)} turns meanwhile: {max(turns):.2f} s")
    return (
        max(export.megabytes, million.megabytes) < LIMIT_MEGABYTES
        and slower <= LIMIT_SLOWER
        and max(*timed.seconds, *turns) <= LIMIT_WAIT_SECONDS
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not is_within_limits(Path(scratch)))
