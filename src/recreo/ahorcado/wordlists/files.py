"""Word list files. A file's content picks its reader, and its extension picks its writer."""

import re
from dataclasses import replace
from pathlib import Path

from recreo.ahorcado.vocabulary import Theme
from recreo.ahorcado.wordlists.anki import is_anki, read_anki
from recreo.ahorcado.wordlists.columns import listing_of
from recreo.ahorcado.wordlists.kvtml import read_kvtml, write_kvtml
from recreo.ahorcado.wordlists.listing import Listing
from recreo.ahorcado.wordlists.plain_text import looks_typed, read_plain_text
from recreo.core.bulk import in_bulk
from recreo.core.decoding import decode_text
from recreo.core.errors import RecreoError, opening
from recreo.core.files import MEGABYTE, read_limited, write_atomically
from recreo.core.i18n import _
from recreo.core.sheet_reader import (
    Grid,
    is_spreadsheet,
    read_delimited,
    read_spreadsheet,
    unwrapped,
)
from recreo.core.sheet_writer import Sheet, to_csv
from recreo.core.xlsx_writer import to_xlsx

MAX_SIZE = 80 * MEGABYTE
MAX_WORDS = 500_000


@in_bulk()
def read_list(path: Path) -> list[Listing]:
    data = read_limited(path, MAX_SIZE)
    with opening(path):
        listings = _listings(data)
        _check_count(sum(len(each.rows) for each in listings))
    name = path.stem.replace("_", " ")
    return [
        replace(each, name=each.name.strip() or name[:1].upper() + name[1:]) for each in listings
    ]


def _check_count(count: int) -> None:
    if count > MAX_WORDS + 100:  # Titles and headers are lines too.
        raise RecreoError(
            _("Una lista puede tener hasta {limit} palabras.").format(limit=MAX_WORDS)
        )


def _listings(data: bytes) -> list[Listing]:
    if is_spreadsheet(data):
        return [_from_grid(grid) for grid in read_spreadsheet(data) if grid.rows]
    text = decode_text(data)
    if re.match(r"\s*<(\?xml|!|kvtml)", text, re.IGNORECASE):
        return [read_kvtml(data)]
    if len(re.findall(r"[\0-\x08]", text[:2000])) > 2 or text.startswith(("%PDF", "{\\rtf")):
        raise RecreoError(
            _("No es una lista de palabras. Guárdala como texto, CSV, hoja de cálculo o KVTML.")
        )
    _check_count(text.count("\n") // 2)  # This refuses early, with room for blank lines.
    return [read_text(text)]


def read_text(text: str) -> Listing:
    """Reads a file's text, or what was pasted from a spreadsheet."""
    # Text that was copied from a chat or a wiki may come inside a code fence.
    text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)
    if is_anki(text):
        return read_anki(text)
    grid = None if looks_typed(text) else read_delimited(text)
    return _from_grid(grid) if grid else read_plain_text(list(enumerate(text.split("\n"), 1)))


def _from_grid(grid: Grid) -> Listing:
    if all(len(row.cells) == 1 for row in grid.rows):
        lines = [(row.line, row.cells[0]) for row in grid.rows]
        if looks_typed("\n".join(text for _line, text in lines)):
            return replace(read_plain_text(lines), name=listing_of(grid).name)
    return listing_of(unwrapped(grid))


def write_list(theme: Theme, path: Path) -> None:
    header = [_("Palabra"), _("Pista"), _("Tema"), _("Nivel"), _("Imagen")]
    sheets = [
        Sheet(
            theme.name,
            header,
            [(w.text, w.hint, theme.name, w.level, w.picture) for w in theme.words],
        )
    ]
    match path.suffix.lower():
        case ".csv":
            data = to_csv(sheets)
        case ".xlsx":
            data = to_xlsx(sheets)
        case ".kvtml":
            data = write_kvtml(theme)
        case _:
            raise RecreoError(
                _("«{path}» debe terminar en .csv, .xlsx o .kvtml.").format(path=path)
            )
    write_atomically(path, data)
