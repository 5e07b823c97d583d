"""Reads a word list or a question bank in any supported format, detected from its content."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from recreo.core.bulk import in_bulk
from recreo.core.decoding import decode
from recreo.core.errors import RecreoError, opening
from recreo.core.file_kinds import SPREADSHEETS, FileKind, require_kind
from recreo.core.files import MEGABYTE, read_limited
from recreo.core.grids import Grid, read_delimited, unwrapped
from recreo.core.i18n import _
from recreo.core.text import some_of
from recreo.core.workbook_reader import read_workbook
from recreo.core.xml import parse_xml
from recreo.importing.aiken import is_aiken, read_aiken
from recreo.importing.anki_package import is_anki_package, read_anki_package
from recreo.importing.anki_text import is_anki_text, read_anki_text
from recreo.importing.attachments import Attached, Attachments
from recreo.importing.columns import listing_of, theme_name_of
from recreo.importing.decorations import without_decorations
from recreo.importing.definitions import pair_definitions
from recreo.importing.gift import is_gift, read_gift
from recreo.importing.kvtml import read_kvtml
from recreo.importing.line_signs import Lines, are_phrases
from recreo.importing.listing import MAX_WORDS, Listing, check_word_count, left_out
from recreo.importing.moodle_glossary import read_glossary
from recreo.importing.moodle_quiz import read_moodle_quiz
from recreo.importing.plain_answers import are_operations
from recreo.importing.plain_text import looks_typed, read_plain_text
from recreo.importing.quiz_sheet import read_quiz
from recreo.importing.row_question import picture_in
from recreo.importing.surrounding_lines import HEAD_FIELD
from recreo.importing.word_document import read_document
from recreo.importing.workbook_pictures import Pictures, pictures_in

MAX_SIZE = 80 * MEGABYTE
PATTERNS = "*.txt *.csv *.tsv *.xlsx *.xls *.ods *.docx *.apkg *.colpkg *.kvtml *.xml *.gift"
_SPARE_ROWS = 1000  # Titles and headers are rows too.
_QUIZ_HEADER = re.compile("correct", re.IGNORECASE)
_KINDS = (
    *SPREADSHEETS,
    FileKind.TEXT,
    FileKind.DOCX,
    FileKind.MOODLE_QUIZ,
    FileKind.KVTML,
    FileKind.MOODLE_GLOSSARY,
)


@in_bulk()
def read_list(path: Path, encoding: str | None = None) -> list[Listing]:
    attachments = Attachments(path.parent)
    data = None if is_anki_package(path) else read_limited(path, MAX_SIZE)
    with opening(path):
        if data is None:
            listings = read_anki_package(path, attachments)
        else:
            kind = require_kind(data, _KINDS)
            is_named_gift = path.suffix.lower() == ".gift"
            listings = _listings(data, kind, encoding, attachments, is_named_gift=is_named_gift)
        check_word_count(sum(len(listing.rows) + len(listing.entries) for listing in listings))
    stem = path.stem.replace("_", " ")
    named = [
        replace(listing, name=listing.name.strip() or stem[:1].upper() + stem[1:])
        for listing in listings
    ]
    return _with_media(named, attachments)


def read_text(text: str) -> list[Listing]:
    """Reads a word list or questions from pasted text, such as cells copied from a spreadsheet."""
    attachments = Attachments()
    return _with_media(_from_text(text, attachments), attachments)


def _with_media(listings: list[Listing], attachments: Attachments) -> list[Listing]:
    """Imports the picture and sound files that a word list's rows name.

    Returns the list's sheets, each with all the imported files and the notes on those left out.
    """
    listings = [_with_named_files(listing, attachments) for listing in listings]
    return [
        replace(listing, media=attachments.media).with_notes(*attachments.notes)
        for listing in listings
    ]


def _with_named_files(listing: Listing, attachments: Attachments) -> Listing:
    attached, sounds = dict(listing.attached), listing.others.get("recording")
    for row in listing.rows if (listing.picture, sounds) != (None, None) else ():
        picture, sound = attached.get(row.line, Attached())
        sound = sound or (
            row.cell(sounds) and attachments.take_from_beside(row.cell(sounds).strip())
        )
        picture = picture or picture_in(row.cell(listing.picture).strip(), attachments)
        attached[row.line] = Attached(picture, sound)
    return replace(listing, attached=attached)


def _from_text(
    text: str, attachments: Attachments, *, is_named_gift: bool = False
) -> list[Listing]:
    text = unicodedata.normalize("NFC", text)
    if is_anki_text(text) and not is_named_gift:
        return read_anki_text(text, attachments)
    if is_named_gift or is_gift(text):
        return [read_gift(text, attachments)]
    if is_aiken(text):
        return [read_aiken(text)]
    grid = None
    with suppress(RecreoError):  # A quiz's header settles it, whatever its cells look like.
        grid = read_delimited(text) if _QUIZ_HEADER.search(text[:5000]) else None
    if quiz := grid and read_quiz(grid, "", {}, attachments):
        return [quiz]
    text, notes = without_decorations(text)
    lines = list(enumerate(text.split("\n"), 1))
    if are_operations([line for _number, line in lines]):
        return [read_plain_text(lines).with_notes(*notes)]
    if paired := pair_definitions(lines):
        return [read_plain_text(paired.lines).with_notes(*notes, paired.note)]
    grid = None if looks_typed(text) or are_phrases(lines) else read_delimited(text)
    listing = _from_grid(grid, {}, attachments) if grid else read_plain_text(lines)
    return [listing.with_notes(*notes)]


def _listings(
    data: bytes,
    kind: FileKind,
    encoding: str | None,
    attachments: Attachments,
    *,
    is_named_gift: bool,
) -> list[Listing]:
    match kind:
        case FileKind.DOCX:
            return _from_document(data, attachments)
        case FileKind.KVTML:
            return [read_kvtml(parse_xml(data, encoding))]
        case FileKind.MOODLE_GLOSSARY:
            return [read_glossary(parse_xml(data, encoding))]
        case FileKind.MOODLE_QUIZ:
            return [read_moodle_quiz(parse_xml(data, encoding), attachments)]
        case FileKind.TEXT:
            text = decode(data, encoding)
            # This refuses early, with room for a definition and a blank line below each word.
            check_word_count((text.count("\n") - _SPARE_ROWS) // 3)
            return _from_text(text, attachments, is_named_gift=is_named_gift)
        case _:
            grids, notes = read_workbook(data, kind, MAX_WORDS + _SPARE_ROWS)
            if kind is FileKind.XLS and re.search(rb"\x89PNG\r\n|\xff\xd8\xff[\xe0\xe1]", data):
                notes.append(_("Las imágenes de un .xls no se importan. Guárdalo como .xlsx."))
            pictures = {} if kind is FileKind.XLS else pictures_in(data, attachments)
            listings = [
                _from_grid(grid, pictures.get(grid.name, {}), attachments) for grid in grids
            ]
            return [listing.with_notes(*notes) for listing in listings]


def _from_grid(grid: Grid, pictures: Pictures, attachments: Attachments) -> Listing:
    if all(len(row.cells) == 1 for row in grid.rows):
        lines = [(row.line, " ".join(row.cells[0].splitlines())) for row in grid.rows]
        if (
            pair_definitions(lines)
            or are_phrases(lines)
            or are_operations([text for _line, text in lines])
            or looks_typed("\n".join(text for _line, text in lines))
        ):
            return _with_pictures(replace(_from_lines(lines), name=theme_name_of(grid)), pictures)
    quiz = read_quiz(grid, theme_name_of(grid), pictures, attachments)
    return quiz or _with_pictures(listing_of(unwrapped(grid)), pictures)


def _with_pictures(listing: Listing, pictures: Pictures) -> Listing:
    """Gives each word of an imported sheet or document the picture that is on its line of the file.

    If the line has several words or none, its picture is skipped with a note.
    """
    uses = Counter(row.line for row in listing.rows) if pictures else Counter[int]()
    attached = {line: Attached(own[min(own)]) for line, own in pictures.items() if uses[line] == 1}
    lost = [str(line) for line in sorted(pictures) if line not in attached]
    note = _("No se sabe de qué palabra son las imágenes de estas líneas: {lines}.")
    notes = [note.format(lines=some_of(lost))] if lost else []
    return replace(listing, attached=attached).with_notes(*notes)


def _from_lines(lines: Lines) -> Listing:
    lines = [(number, without_decorations(line)[0]) for number, line in lines]
    if paired := pair_definitions(lines):
        return read_plain_text(paired.lines).with_notes(paired.note)
    return read_plain_text(lines)


def _from_document(data: bytes, attachments: Attachments) -> list[Listing]:
    """Reads the word lists in a Word document's tables and paragraphs.

    If a table holds words, a paragraph is imported only if it has both a word and a definition.
    """
    lines, tables, files = read_document(data)
    pictures: Pictures = {}
    for line, name, content in reversed(files):
        if digest := attachments.take(name, len(content), partial(bytes, content)):
            pictures[line] = {0: digest}

    def pictures_of(numbers: Iterable[int]) -> Pictures:
        return {number: pictures[number] for number in numbers if number in pictures}

    typed = _from_lines(lines)
    listings = [
        _from_grid(table, pictures_of(row.line for row in table.rows), attachments)
        for table in tables
        if _holds_words(table)
    ]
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
        listings.append(_with_pictures(typed, pictures_of(number for number, _text in lines)))
    return [listing.with_notes(*left_out(omitted)) for listing in listings]


def _holds_words(table: Grid) -> bool:
    """Returns whether a document's table may be a word list, unlike a box for the name and the
    date.
    """
    fields = sum(bool(HEAD_FIELD.match(cell)) for row in table.rows for cell in row.cells)
    return len(table.rows) > 1 and fields < len(table.rows)
