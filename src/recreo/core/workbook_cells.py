"""Reads the non-empty cells of .xlsx, .xls and .ods workbooks, sheet by sheet and row by row."""

import warnings
import zipfile
from collections.abc import Iterator, Sequence
from datetime import datetime
from io import BytesIO, StringIO
from typing import Any, NamedTuple

import xlrd
from lxml import etree
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from recreo.core.cell_formats import as_shown, changes_the_reading
from recreo.core.file_kinds import FileKind, unreadable
from recreo.core.grids import NumericCell
from recreo.core.i18n import _

_LAST_ROW = 1_048_576
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_MOST_REPEATED_COLUMNS = 16_384

# openpyxl remarks on features that it leaves out, but it also only warns when it drops a sheet.
warnings.filterwarnings("ignore", module="openpyxl")
warnings.filterwarnings("error", "File contains an invalid specification", module="openpyxl")

Cells = dict[int, str]  # This maps each filled column, from 0, to its text.


class Page(NamedTuple):
    name: str
    is_hidden: bool
    rows: Iterator[tuple[int, Cells]]  # Consume them before asking for the next page.


def xlsx_pages(data: bytes) -> Iterator[Page]:
    # These steps leave out the styles, which other programs often write in ways that fail.
    reader = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    if b"purl.oclc.org/ooxml" in reader.archive.read("xl/workbook.xml"):  # It is "Strict".
        raise unreadable(FileKind.OTHER_WORKBOOK)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    reader.read_worksheets()
    formats = _number_formats(reader.archive)

    def shown(cell: Any) -> object:
        code = formats.get(getattr(cell, "_style_id", 0))
        return _as_shown(cell.value, code, reader.wb.epoch) if code else cell.value

    for sheet in reader.wb.worksheets:
        sheet.reset_dimensions()
        values: Iterator[Sequence[object]] = sheet.iter_rows(values_only=True)
        if formats:
            values = (list(map(shown, row)) for row in sheet.iter_rows())
        rows = zip(range(1, _LAST_ROW + 1), values, strict=False)
        filled = ((line, _filled(row)) for line, row in rows if row)
        yield Page(sheet.title, sheet.sheet_state != "visible", filled)


def _number_formats(archive: zipfile.ZipFile) -> dict[int, str]:
    """Returns a workbook's format codes for dates, percentages and fractions, by style index."""
    try:
        styles = etree.fromstring(
            archive.read("xl/styles.xml"), etree.XMLParser(resolve_entities=False)
        )
    except (KeyError, etree.XMLSyntaxError):
        return {}
    codes = {str(id): code for id, code in BUILTIN_FORMATS.items()}
    codes |= {
        node.get("numFmtId", ""): node.get("formatCode", "") for node in styles.iter("{*}numFmt")
    }
    used = (
        codes.get(style.get("numFmtId", ""), "") for style in styles.iterfind("{*}cellXfs/{*}xf")
    )
    return {style: code for style, code in enumerate(used) if changes_the_reading(code)}


def _as_shown(value: Any, code: str, epoch: datetime) -> object:
    return (as_shown(value, code, epoch) if type(value) in (int, float) else None) or value


def xls_pages(data: bytes) -> Iterator[Page]:
    try:
        book = xlrd.open_workbook(
            file_contents=data, ragged_rows=True, formatting_info=True, logfile=StringIO()
        )
    except xlrd.biffh.XLRDError as error:
        if "encrypted" in str(error):
            raise unreadable(FileKind.LOCKED) from error
        raise
    for sheet in book.sheets():
        values = ([_xls_value(book, cell) for cell in row] for row in sheet.get_rows())
        yield Page(sheet.name, sheet.visibility != 0, enumerate(map(_filled, values), 1))


def _xls_value(book: xlrd.Book, cell: xlrd.sheet.Cell) -> object:
    if cell.ctype not in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    format = book.format_map.get(book.xf_list[cell.xf_index or 0].format_key)
    epoch = MAC_EPOCH if book.datemode else WINDOWS_EPOCH
    return _as_shown(cell.value, (format and format.format_str) or "", epoch)


def ods_pages(data: bytes) -> Iterator[Page]:
    """Yields the sheets of a LibreOffice (.ods) workbook.

    It parses the XML directly, because the libraries for .ods expand every run of repeated empty
    cells, which can be millions.
    """
    hidden_styles = set()
    with zipfile.ZipFile(BytesIO(data)) as archive:
        if b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise unreadable(FileKind.LOCKED)
        tags = [_STYLE + "table-properties", _TABLE + "table", _TABLE + "table-row"]
        events = etree.iterparse(
            archive.open("content.xml"), ("start", "end"), tag=tags, resolve_entities=False
        )
        for event, node in events:
            if node.get(_TABLE + "display") == "false":
                hidden_styles.update(node.xpath("../@*[local-name()='name']"))
            if event == "start" and node.tag == _TABLE + "table":
                is_hidden = node.get(_TABLE + "style-name") in hidden_styles
                yield Page(node.get(_TABLE + "name", ""), is_hidden, _ods_rows(events))


def _ods_rows(events: Iterator[tuple[str, etree._Element]]) -> Iterator[tuple[int, Cells]]:
    line = 1
    for event, node in events:
        if event == "end" and node.tag == _TABLE + "table":
            return
        if event == "end" and node.tag == _TABLE + "table-row":
            repeats = int(node.get(_TABLE + "number-rows-repeated", 1))
            if cells := _ods_cells(node):
                yield from ((line + repeat, cells) for repeat in range(repeats))
            line += repeats
            node.clear()


def _ods_cells(row: etree._Element) -> Cells:
    cells: Cells = {}
    column = 0
    for cell in row:
        repeats = int(cell.get(_TABLE + "number-columns-repeated", 1))
        if text := _ods_text(cell):
            last = min(column + repeats, _MOST_REPEATED_COLUMNS)
            cells.update(dict.fromkeys(range(column, last), text))
        column += max(repeats, 1)
    return cells


def _ods_text(cell: etree._Element) -> str:
    if truth := cell.get(_OFFICE + "boolean-value"):
        return _text_of(truth == "true")
    for space in cell.iter(_TEXT + "s", _TEXT + "tab", _TEXT + "line-break"):
        space.text = " "
    paragraphs = cell.findall(_TEXT + "p")  # A comment's paragraphs lie deeper.
    return "\n".join("".join(paragraph.itertext()) for paragraph in paragraphs).strip()


def _filled(values: Sequence[object]) -> Cells:
    texts = ((column, _text_of(value)) for column, value in enumerate(values) if value is not None)
    return {column: text for column, text in texts if text.strip()}


def _text_of(value: object) -> str:
    if isinstance(value, bool):  # A spreadsheet turns these two words into truth values.
        return _("verdadero") if value else _("falso")
    if isinstance(value, float):  # A spreadsheet shows 0.1 + 0.2 as 0.3.
        return str(int(value)) if value.is_integer() else NumericCell(f"{value:.15g}")
    return str(value)
