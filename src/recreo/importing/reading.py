"""Chooses a word list's reader by the file's content."""

import re
import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from recreo.core.bulk import in_bulk
from recreo.core.decoding import decode
from recreo.core.errors import opening
from recreo.core.file_kinds import SPREADSHEETS, FileKind, require_kind, unreadable
from recreo.core.files import MEGABYTE, read_limited
from recreo.core.grids import Grid, read_delimited, unwrapped
from recreo.core.workbook_reader import read_workbook
from recreo.core.xml import parse_xml
from recreo.importing.anki_package import read_anki_package
from recreo.importing.anki_text import is_anki_text, read_anki_text
from recreo.importing.columns import listing_of, theme_name_of
from recreo.importing.decorations import without_decorations
from recreo.importing.definitions import pair_definitions
from recreo.importing.kahoot import read_quiz
from recreo.importing.kvtml import read_kvtml
from recreo.importing.line_signs import Lines, are_phrases
from recreo.importing.listing import MAX_WORDS, Listing, check_word_count, left_out
from recreo.importing.moodle import read_glossary
from recreo.importing.plain_text import looks_typed, read_plain_text
from recreo.importing.surrounding_lines import HEAD_FIELD
from recreo.importing.word_document import read_document

MAX_SIZE = 80 * MEGABYTE
PATTERNS = "*.txt *.csv *.tsv *.xlsx *.xls *.ods *.docx *.apkg *.colpkg *.kvtml *.xml"
_SPARE_ROWS = 1000  # Titles and headers are rows too.
_KINDS = (
    *SPREADSHEETS,
    FileKind.TEXT,
    FileKind.DOCX,
    FileKind.ANKI,
    FileKind.KVTML,
    FileKind.MOODLE_GLOSSARY,
)


class ListFile(NamedTuple):
    listings: list[Listing]
    is_text: bool = False  # Only then is there an encoding to choose.


@in_bulk()
def read_list(path: Path, encoding: str | None = None) -> ListFile:
    data = read_limited(path, MAX_SIZE)
    with opening(path):
        kind = require_kind(data, _KINDS)
        listings = _listings(data, kind, encoding)
        check_word_count(sum(len(each.rows) for each in listings))
    stem = path.stem.replace("_", " ")
    named = [
        replace(each, name=each.name.strip() or stem[:1].upper() + stem[1:]) for each in listings
    ]
    return ListFile(named, is_text=kind is FileKind.TEXT)


def read_text(text: str) -> list[Listing]:
    """Reads a file's text, or what was pasted from a spreadsheet."""
    text = unicodedata.normalize("NFC", text)
    if is_anki_text(text):
        return read_anki_text(text)
    text, notes = without_decorations(text)
    lines = list(enumerate(text.split("\n"), 1))
    if paired := pair_definitions(lines):
        return [read_plain_text(paired.lines).with_notes(*notes, paired.note)]
    grid = None if looks_typed(text) or are_phrases(lines) else read_delimited(text)
    return [(_from_grid(grid) if grid else read_plain_text(lines)).with_notes(*notes)]


def _listings(data: bytes, kind: FileKind, encoding: str | None) -> list[Listing]:
    match kind:
        case FileKind.ANKI:
            return read_anki_package(data)
        case FileKind.DOCX:
            return _from_document(data)
        case FileKind.KVTML:
            return [read_kvtml(parse_xml(data, encoding))]
        case FileKind.MOODLE_GLOSSARY:
            return [read_glossary(parse_xml(data, encoding))]
        case FileKind.TEXT:
            decoded = decode(data, encoding)
            if len(re.findall(r"[\0-\x08]", decoded.text[:2000])) > 2 and not encoding:
                raise unreadable(FileKind.BINARY)
            # This refuses early, with room for a definition and a blank line below each word.
            check_word_count((decoded.text.count("\n") - _SPARE_ROWS) // 3)
            return [each.with_notes(*decoded.notes) for each in read_text(decoded.text)]
        case _:
            grids, notes = read_workbook(data, kind, MAX_WORDS + _SPARE_ROWS)
            return [_from_grid(grid).with_notes(*notes) for grid in grids]


def _from_grid(grid: Grid) -> Listing:
    if all(len(row.cells) == 1 for row in grid.rows):
        lines = [(row.line, " ".join(row.cells[0].splitlines())) for row in grid.rows]
        if (
            pair_definitions(lines)
            or are_phrases(lines)
            or looks_typed("\n".join(text for _line, text in lines))
        ):
            return replace(_from_lines(lines), name=theme_name_of(grid))
    return read_quiz(grid, theme_name_of(grid)) or listing_of(unwrapped(grid))


def _from_lines(lines: Lines) -> Listing:
    lines = [(number, without_decorations(line)[0]) for number, line in lines]
    if paired := pair_definitions(lines):
        return read_plain_text(paired.lines).with_notes(paired.note)
    return read_plain_text(lines)


def _from_document(data: bytes) -> list[Listing]:
    """Takes the tables, and of the paragraphs beside them those that have a definition."""
    lines, tables = read_document(data)
    typed = _from_lines(lines)
    listings = [_from_grid(table) for table in tables if _holds_words(table)]
    omitted = [
        " ".join(row.cells) for table in tables if not _holds_words(table) for row in table.rows
    ]
    if listings:
        defined = [row for row in typed.rows if row.cell(1)]
        kept = {row.line for row in defined}
        others = (line for number, line in lines if number not in kept and line.strip())
        omitted += [line for line in others if not line.lstrip().startswith("#")]
        typed = replace(typed, rows=defined, notes=())
    if typed.rows or not listings:
        listings.append(typed)
    return [each.with_notes(*left_out(omitted)) for each in listings]


def _holds_words(table: Grid) -> bool:
    """Rules out the box for a pupil's name and the date."""
    fields = sum(bool(HEAD_FIELD.match(cell)) for row in table.rows for cell in row.cells)
    return len(table.rows) > 1 and fields < len(table.rows)
