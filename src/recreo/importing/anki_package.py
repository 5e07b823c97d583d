"""Reads Anki decks (.apkg) and collections (.colpkg), which are zipped SQLite databases."""

import json
import sqlite3
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from urllib.parse import unquote

import zstandard

from recreo.core.archives import ZIP_ERRORS, refusing_damage
from recreo.core.errors import writing
from recreo.core.files import MEGABYTE, check_size
from recreo.core.grids import MAX_COLUMNS, Row
from recreo.core.i18n import _
from recreo.importing.anki_notes import deck_listings, deck_names, in_one_direction
from recreo.importing.attachments import Attachments
from recreo.importing.listing import Listing, check_word_count
from recreo.questions.media import MAX_FILE_SIZE

MAX_UNPACKED = 1024 * MEGABYTE
# A newer package also holds the older names, with only a note that asks to update Anki.
_DATABASES = ("collection.anki21b", "collection.anki21", "collection.anki2")
_NOTES = """
    SELECT mid, flds, deck FROM notes LEFT JOIN
    (SELECT nid, min(coalesce(nullif(odid, 0), did)) AS deck FROM cards GROUP BY nid)
    ON nid = id ORDER BY id
"""


def is_anki_package(path: Path) -> bool:
    with suppress(*ZIP_ERRORS), zipfile.ZipFile(path) as archive:
        return any(name in _DATABASES for name in archive.namelist())
    return False


def read_anki_package(path: Path, attachments: Attachments) -> list[Listing]:
    """Reads the flash cards of an Anki package as tables of words and hints, one or more per deck.

    Only the database and the media that the cards use are unpacked, since a package can be huge.
    """
    with refusing_damage(), zipfile.ZipFile(path) as archive, TemporaryDirectory() as folder:
        name = next(name for name in _DATABASES if name in archive.namelist())
        is_packed, unpacked = name == _DATABASES[0], Path(folder, "collection")
        check_size(_("El contenido descomprimido"), archive.getinfo(name).file_size, MAX_UNPACKED)
        with (
            _member(archive, name, is_packed) as source,
            writing(unpacked),
            unpacked.open("wb") as file,
        ):
            # A zstd stream need not declare its size, so reading stops just past the limit.
            while chunk := source.read(MEGABYTE):
                check_size(_("El contenido descomprimido"), file.tell() + len(chunk), MAX_UNPACKED)
                file.write(chunk)
        members = _media_members(archive, is_packed)

        def read(member: str) -> bytes:
            with _member(archive, member, is_packed) as source:
                return source.read(MAX_FILE_SIZE + 1)

        def take(file: str) -> str:
            if (member := members.get(file) or members.get(unquote(file))) is None:
                attachments.leave_out(file, _("El mazo se exportó sin ellos."))
                return ""
            return attachments.take(file, archive.getinfo(member).file_size, partial(read, member))

        with closing(_opened(unpacked)) as database:
            return _listings(database, take)


def _member(archive: zipfile.ZipFile, name: str, is_packed: bool) -> IO[bytes]:
    member = archive.open(name)
    return zstandard.ZstdDecompressor().stream_reader(member) if is_packed else member


def _media_members(archive: zipfile.ZipFile, is_packed: bool) -> dict[str, str]:
    """Maps the name of each media file in an Anki package to the ZIP member that holds it."""
    present = set(archive.namelist())
    if "media" not in present:
        return {}
    with archive.open("media") as member:
        index = member.read(MAX_FILE_SIZE)
    if index.startswith(b"{"):
        numbered = json.loads(index)
    else:
        with _member(archive, "media", is_packed) as member:
            entries = _protobuf_fields(member.read(MAX_FILE_SIZE))
        names = (next(_protobuf_fields(entry), b"").decode() for entry in entries)
        numbered = {str(number): name for number, name in enumerate(names)}
    return {name: number for number, name in numbered.items() if number in present}


def _protobuf_fields(message: bytes) -> Iterator[bytes]:
    """Yields each value of field 1 at the start of a protobuf message, stopping at any other field.

    In Anki's media index, field 1 holds the entries. In an entry, it holds the file's name.
    """
    stream = BytesIO(message)
    while stream.read(1) == b"\n":
        length = 0
        for shift in range(0, 35, 7):
            length |= ((byte := stream.read(1)[0]) & 0x7F) << shift
            if byte < 0x80:
                break
        yield stream.read(length)


def _opened(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)
    database.text_factory = lambda text: text.decode(errors="replace")
    database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    return database


def _listings(database: sqlite3.Connection, take: Callable[[str], str]) -> list[Listing]:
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
    listings, themes = [], deck_names(deck for deck, _type in groups)
    for (deck, note_type), notes in groups.items():
        width = max(2, *(len(note.cells) for note in notes))
        names = [*titles.get(note_type, []), *[""] * width][:width]
        listings += deck_listings(themes[deck], notes, names, range(width), take, is_html=True)
    return in_one_direction(listings)


def _names(database: sqlite3.Connection) -> tuple[dict[int, str], dict[int, list[str]]]:
    """Returns an Anki database's deck names by deck id, and its field names by note type id."""
    titles = defaultdict(list)
    for note_type, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        titles[note_type].append(str(name))
    return dict(database.execute("SELECT id, name FROM decks")), titles


def _old_names(database: sqlite3.Connection) -> tuple[dict[int, str], dict[int, list[str]]]:
    decks, types = map(json.loads, database.execute("SELECT decks, models FROM col").fetchone())
    return (
        {int(id): deck["name"] for id, deck in decks.items()},
        {
            int(id): [str(field["name"]) for field in note_type["flds"]]
            for id, note_type in types.items()
        },
    )
