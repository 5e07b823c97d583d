"""Anki's decks (.apkg) and collections (.colpkg): a ZIP with an SQLite database in it."""

import json
import sqlite3
import tempfile
import zipfile
from collections import defaultdict
from contextlib import closing
from io import BytesIO
from pathlib import Path

import zstandard

from recreo.core.archives import check_unpacked_size, refusing_damage
from recreo.core.files import MEGABYTE, check_size
from recreo.core.grids import MAX_COLUMNS, Row
from recreo.core.i18n import _
from recreo.importing.anki_notes import deck_listings, in_one_direction
from recreo.importing.listing import Listing, check_word_count

MAX_UNPACKED = 200 * MEGABYTE
# A newer package also holds the older names, with only a note that asks to update Anki.
_DATABASES = ("collection.anki21b", "collection.anki21", "collection.anki2")
_NOTES = """
    SELECT mid, flds, deck FROM notes LEFT JOIN
    (SELECT nid, min(coalesce(nullif(odid, 0), did)) AS deck FROM cards GROUP BY nid)
    ON nid = id ORDER BY id
"""


def read_anki_package(data: bytes) -> list[Listing]:
    check_unpacked_size(data, MAX_UNPACKED, _DATABASES)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "collection")
        path.write_bytes(_unpacked(data))
        with refusing_damage(), closing(_opened(path)) as database:
            return _listings(database)


def _unpacked(data: bytes) -> bytes:
    with refusing_damage(), zipfile.ZipFile(BytesIO(data)) as archive:
        name = next(name for name in _DATABASES if name in archive.namelist())
        if name != _DATABASES[0]:
            return archive.read(name)
        # A zstd stream need not declare its size, so reading stops just past the limit.
        content = (
            zstandard.ZstdDecompressor().stream_reader(archive.open(name)).read(MAX_UNPACKED + 1)
        )
    check_size(_("El contenido descomprimido"), len(content), MAX_UNPACKED)
    return content


def _opened(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)
    database.text_factory = lambda text: text.decode(errors="replace")
    database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    return database


def _listings(database: sqlite3.Connection) -> list[Listing]:
    kinds = dict(database.execute("SELECT name, type FROM sqlite_master"))
    if "view" in kinds.values():  # Anki makes none, and one could compute for ever.
        raise sqlite3.DatabaseError
    check_word_count(database.execute("SELECT count(*) FROM notes").fetchone()[0])
    decks, titles = _names(database) if "fields" in kinds else _old_names(database)
    groups = defaultdict(list)
    for number, (note_type, fields, deck) in enumerate(database.execute(_NOTES), 1):
        groups[decks.get(deck, ""), note_type].append(
            Row(number, fields.split("\x1f")[:MAX_COLUMNS])
        )
    listings = []
    for (deck, note_type), notes in groups.items():
        width = max(2, *(len(note.cells) for note in notes))
        names = [*titles.get(note_type, []), *[""] * width][:width]
        listings += deck_listings(deck, notes, names, range(width), is_html=True)
    return in_one_direction(listings)


def _names(database: sqlite3.Connection) -> tuple[dict[int, str], dict[int, list[str]]]:
    """Returns the name of each deck, and the fields of each type of note."""
    titles = defaultdict(list)
    for note_type, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        titles[note_type].append(str(name))
    return dict(database.execute("SELECT id, name FROM decks")), titles


def _old_names(database: sqlite3.Connection) -> tuple[dict[int, str], dict[int, list[str]]]:
    decks, types = map(json.loads, database.execute("SELECT decks, models FROM col").fetchone())
    return (
        {int(id): deck["name"] for id, deck in decks.items()},
        {int(id): [str(field["name"]) for field in each["flds"]] for id, each in types.items()},
    )
