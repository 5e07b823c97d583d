"""Reads a Word document's tables as grids, and its paragraphs as lines of plain text."""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby, takewhile
from typing import Any, NamedTuple

import docx
from docx.document import Document
from docx.oxml.ns import qn
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph
from lxml import etree

from recreo.core.archives import check_unpacked_size, refusing_damage
from recreo.core.files import MEGABYTE
from recreo.core.grids import Grid, Row, without_blanks
from recreo.core.text import tidy
from recreo.importing.line_signs import SEPARATOR

MAX_UNPACKED = 200 * MEGABYTE
MAX_UNPACKED_TEXT = 40 * MEGABYTE
_WRAPPERS = (
    "w:ins",
    "w:moveTo",
    "w:sdt",
    "w:sdtContent",
    "w:smartTag",
    "w:customXml",
    "w:fldSimple",
)
_HIDDEN = ("w:del", "w:moveFrom", "w:sdtPr", "w:sdtEndPr")
_COPY_FOR_OLD_WORD = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_SEPARATORS = " \t.:-–—="


class WordContent(NamedTuple):
    """The paragraphs, tables and pictures of a Word document.

    Paragraphs and table rows share one sequence of line numbers.
    """

    lines: list[tuple[int, str]]  # A heading starts with "# ", and an item of a list with "• ".
    tables: list[Grid]  # Each is named after the heading above it.
    pictures: list[tuple[int, str, bytes]]  # Each has its line and its file's name.


def read_document(data: bytes) -> WordContent:
    check_unpacked_size(data, MAX_UNPACKED)
    check_unpacked_size(data, MAX_UNPACKED_TEXT, (".xml", ".rels"))
    with refusing_damage():
        document = docx.Document(BytesIO(data))
        _flatten(document)
        return _content_of(document)


def _flatten(document: Document) -> None:
    """Simplifies a document in place so that python-docx sees all of its text.

    Tracked changes are accepted, and content controls and text boxes become ordinary text.
    """
    body = document.element.body
    for prompt in body.xpath(".//w:sdt[w:sdtPr/w:showingPlcHdr]//w:t"):
        prompt.text = ""
    etree.strip_elements(body, *map(qn, _HIDDEN), _COPY_FOR_OLD_WORD)
    etree.strip_tags(body, *map(qn, _WRAPPERS))
    for box in reversed(body.xpath(".//w:p//w:txbxContent")):
        paragraph = next(box.iterancestors(qn("w:p")))
        for block in reversed(box):
            paragraph.addnext(block)


def _content_of(document: Document) -> WordContent:
    # Asking each paragraph for its style would search all the styles each time.
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    content = WordContent([], [], [])
    number, heading = 0, ""
    blocks = list(_blocks(document))
    # Where entries start in bold, bold inside a sentence is only emphasis.
    paragraphs = (block for block in blocks if isinstance(block, Paragraph))
    marks_starts = sum(bool(_bold_start(paragraph)) for paragraph in paragraphs) > 1

    def add_pictures(line: int, element: Any) -> None:
        for id in element.xpath(".//a:blip/@r:embed") if has_pictures else ():
            part = document.part.related_parts[id]
            content.pictures.append((line, part.partname.filename, part.blob))

    has_pictures = bool(document.element.body.xpath(".//a:blip"))
    for block in blocks:
        if isinstance(block, Table):
            for place, table_row in enumerate(block._tbl.tr_lst, number + 1):
                add_pictures(place, table_row)
            rows = [Row(line, cells) for line, cells in enumerate(_cells_of(block), number + 1)]
            content.tables.append(Grid(heading, without_blanks(rows)))
            number += len(rows)
            continue
        add_pictures(number + 1, block._p)
        style = styles.get(block._p.style or "", "")
        for line in _typed(block, style, marks_starts=marks_starts).split("\n"):
            number += 1
            content.lines.append((number, line))
            heading = line[2:] if line.startswith("# ") else heading
    return content


def _blocks(container: Document | _Cell) -> Iterator[Paragraph | Table]:
    for block in container.iter_inner_content():
        if isinstance(block, Table) and _is_for_layout(block):
            for row in block._tbl.tr_lst:
                for cell in row.tc_lst:
                    yield from _blocks(_Cell(cell, block))
        else:
            yield block


def _is_for_layout(table: Table) -> bool:
    """Returns whether a Word table only arranges text on the page, instead of holding columns of
    data.

    Such a table has one column, contains other tables, or has several lines in every cell, as flash
    cards do.
    """
    if all(len(row.tc_lst) == 1 for row in table._tbl.tr_lst) or table._tbl.xpath(".//w:tbl"):
        return True
    return all("\n" in text.strip() for row in _cells_of(table) for text in row if text.strip())


def _cells_of(table: Table) -> Iterator[list[str]]:
    """Yields the cell texts of each row of a Word table.

    A merged cell appears once, whereas python-docx's `row.cells` would repeat it.
    """
    for row in table._tbl.tr_lst:
        yield [_Cell(cell, table).text for cell in row.tc_lst]


def _typed(paragraph: Paragraph, style: str, *, marks_starts: bool) -> str:
    text = paragraph.text.strip()
    if not text:
        return ""
    if style.startswith(("heading", "title", "subtitle")):
        return f"# {tidy(text)}"
    bold = _bold_start(paragraph)
    rest = text.removeprefix(bold)
    if bold and rest.strip() and text.startswith(bold):
        text = _with_separator(bold, rest)
    elif not marks_starts and (word := _bold_inside(paragraph)):
        text = f"{word}: {text}"
    is_item = style.startswith("list") or paragraph._p.xpath("w:pPr/w:numPr")
    return f"• {text}" if is_item else text


def _bold_start(paragraph: Paragraph) -> str:
    return "".join(run.text for run in takewhile(lambda run: run.bold, paragraph.runs)).strip()


def _with_separator(bold: str, rest: str) -> str:
    """Joins a paragraph's bold start and the rest as "word: definition".

    They are joined unchanged if the bold part does not seem to be a whole term.
    """
    word = bold.rstrip(_SEPARATORS)
    is_whole_word = not (bold[-1].isalnum() and rest[0].isalnum())
    if is_whole_word and any(map(str.isalpha, word)) and not re.match(r"\s*[,;(]", rest):
        return f"{word}: {rest.lstrip(_SEPARATORS)}"
    return bold + rest


def _bold_inside(paragraph: Paragraph) -> str:
    """Returns the bold words in the middle of a sentence, which are taken for the term that it
    defines.

    Returns "" if there are several bold parts, or if the paragraph has a separator such as a colon.
    """
    stretches = groupby(paragraph.runs, key=lambda run: bool(run.bold))
    bold = ["".join(run.text for run in runs).strip() for is_bold, runs in stretches if is_bold]
    text = paragraph.text.strip()
    is_inside = len(bold) == 1 and not text.startswith(bold[0]) and not SEPARATOR.search(text)
    return bold[0] if is_inside and len(text.split()) > len(bold[0].split()) + 2 else ""
