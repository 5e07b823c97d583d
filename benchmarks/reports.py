"""Times the class report with a school year of results, and with ten times as many."""

import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from uuid import UUID

from recreo.ahorcado.history import word_results
from recreo.core.database import Database
from recreo.maquinas.play.campaign_entries import campaign_entries
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.vocabulary import built_in_themes
from recreo.teacher import reports

PUPILS, WORDS, SCHOOL_DAYS = 40, 100_000, 280
LIMIT_SECONDS, LIMIT_GROWTH = 1, 12


def fill(database: Database, count: int) -> None:
    random, start = Random(1), datetime(2026, 2, 1, tzinfo=UTC)
    Players(database).enrol(Details(f"Estudiante {number}", group="5A") for number in range(PUPILS))
    pupils = Players(database).all()
    words = [(theme.id, word.text) for theme in built_in_themes() for word in theme.words]

    def result(number: int) -> dict[str, object]:
        theme, word = random.choice(words)
        return {
            "id": UUID(int=random.getrandbits(128)),
            "player_id": random.choice(pupils).id,
            "round_id": UUID(int=number // 5),
            "theme_id": theme,
            "word": word,
            "guesses": "aeiosnrlt",
            "misses": 3,
            "attempts": 8,
            "hint_used": False,
            "won": random.random() < 0.7,
            "played_at": start + timedelta(SCHOOL_DAYS * number / count),
        }

    with database.transaction() as connection:
        for first in range(0, count, WORDS):
            connection.execute(word_results.insert(), [*map(result, range(first, first + WORDS))])


def seconds(count: int) -> float:
    """Returns the seconds taken to build the class report over `count` Ahorcado results.

    It is the best of three runs, each with the campaign's cache empty, as when Recreo starts.
    """
    with tempfile.TemporaryDirectory() as folder:
        database, times = Database(Path(folder, "recreo.db")), []
        fill(database, count)
        for _run in range(3):
            campaign_entries.cache_clear()
            start = time.perf_counter()
            report = reports.build_report(database, Players(database).all())
            times.append(time.perf_counter() - start)
            assert sum(row[2] for row in report[0].rows) == count
    return min(times)


if __name__ == "__main__":
    year, decade = seconds(WORDS), seconds(10 * WORDS)
    print(f"{WORDS} words: {year:.2f} s; ten times as many: {decade:.2f} s ({decade / year:.1f}×)")
    sys.exit(year > LIMIT_SECONDS or decade / year > LIMIT_GROWTH)
