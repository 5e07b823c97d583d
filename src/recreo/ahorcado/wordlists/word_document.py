"""Word documents: their tables, and their paragraphs as if they were typed lines."""

import re
from collections.abc import Iterator
from io import BytesIO
from itertools import takewhile
from typing import NamedTuple

import docx
from docx.document import Document
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph

from recreo.core.archives import check_unpacked_size, refusing_damage
from recreo.core.files import MEGABYTE
from recreo.core.grids import Grid, Row, without_blanks
from recreo.core.text import tidy

MAX_UNPACKED = 200 * MEGABYTE
MAX_UNPACKED_TEXT = 40 * MEGABYTE
_SEPARATORS = " \t.:-–—="


class WordContent(NamedTuple):
    """Paragraphs and tables' rows are numbered together, as lines."""

    lines: list[tuple[int, str]]  # A heading starts with "# ", and an item of a list with "• ".
    tables: list[Grid]  # Each is named after the heading above it.


def read_document(data: bytes) -> WordContent:
    check_unpacked_size(data, MAX_UNPACKED)
    check_unpacked_size(data, MAX_UNPACKED_TEXT, (".xml", ".rels"))
    with refusing_damage():
        return _content_of(docx.Document(BytesIO(data)))


def _content_of(document: Document) -> WordContent:
    # Asking each paragraph for its style would search all the styles each time.
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    content = WordContent([], [])
    number, heading = 0, ""
    for block in _blocks(document):
        if isinstance(block, Table):
            rows = [Row(line, cells) for line, cells in enumerate(_cells_of(block), number + 1)]
            content.tables.append(Grid(heading, without_blanks(rows)))
            number += len(rows)
            continue
        for line in _typed(block, styles.get(block._p.style or "", "")).split("\n"):
            number += 1
            content.lines.append((number, line))
            heading = line[2:] if line.startswith("# ") else heading
    return content


def _blocks(container: Document | _Cell) -> Iterator[Paragraph | Table]:
    """Looks inside a table of one column, which is a frame or a plain list."""
    for block in container.iter_inner_content():
        if isinstance(block, Table) and all(len(row.tc_lst) == 1 for row in block._tbl.tr_lst):
            for row in block._tbl.tr_lst:
                yield from _blocks(_Cell(row.tc_lst[0], block))
        else:
            yield block


def _cells_of(table: Table) -> Iterator[list[str]]:
    """Gives a merged cell once, where `row.cells` would repeat it."""
    for row in table._tbl.tr_lst:
        yield [_Cell(cell, table).text for cell in row.tc_lst]


def _typed(paragraph: Paragraph, style: str) -> str:
    text = paragraph.text.strip()
    if not text:
        return ""
    if style.startswith(("heading", "title", "subtitle")):
        return f"# {tidy(text)}"
    bold = "".join(run.text for run in takewhile(lambda run: run.bold, paragraph.runs)).strip()
    rest = text.removeprefix(bold)
    if bold and rest.strip() and text.startswith(bold):
        text = _with_separator(bold, rest)
    is_item = style.startswith("list") or paragraph._p.xpath("w:pPr/w:numPr")
    return f"• {text}" if is_item else text


def _with_separator(bold: str, rest: str) -> str:
    """Takes a bold start for the word, whatever sign follows it."""
    word = bold.rstrip(_SEPARATORS)
    is_whole_word = not (bold[-1].isalnum() and rest[0].isalnum())
    if is_whole_word and any(map(str.isalpha, word)) and not re.match(r"\s*[,;(]", rest):
        return f"{word}: {rest.lstrip(_SEPARATORS)}"
    return bold + rest
