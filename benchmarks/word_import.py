"""How an import grows: 100,000 words beside 10,000, from the file to the database."""

import sys
import tempfile
import time
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase

from recreo.core.database import Database
from recreo.importing.column_choice import Choices
from recreo.importing.extraction import extract
from recreo.importing.reading import read_list
from recreo.questions.library import Library

LIMIT = 12


def seconds(count):
    with tempfile.TemporaryDirectory() as folder:
        words = map("".join, islice(product(ascii_lowercase, repeat=4), count))
        path = Path(folder, "lista.csv")
        path.write_text(
            "palabra;pista\n" + "".join(f"ñ{each};Va tras {each}.\n" for each in words), "utf-8"
        )
        library = Library(Database(Path(folder, "recreo.db")))
        start = time.perf_counter()
        assert (
            library.import_themes(extract(read_list(path).listings, Choices()).themes.values())
            == count
        )
        return time.perf_counter() - start


if __name__ == "__main__":
    small, large = map(
        min, zip(*((seconds(10_000), seconds(100_000)) for _run in range(5)), strict=True)
    )
    print(f"10,000 words {small:.2f} s, 100,000 words {large:.2f} s")
    print(f"ratio {large / small:.1f} (limit {LIMIT})")
    sys.exit(large / small > LIMIT)
