"""Extracts the pictures placed over the cells of an .xlsx or .ods workbook."""

import posixpath
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from io import BytesIO

from lxml import etree

from recreo.core.archives import refusing_damage
from recreo.core.i18n import _
from recreo.importing.attachments import Attachments

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_LINK = "{http://www.w3.org/1999/xlink}href"

Pictures = dict[int, dict[int, str]]  # These are digests by line, from 1, and by column, from 0.
_Place = tuple[str, int, int, str]  # This is a sheet, a line, a column and a member of the ZIP.


def pictures_in(data: bytes, attachments: Attachments) -> dict[str, Pictures]:
    """Imports the pictures in a spreadsheet file, and returns the hashes under which they are
    stored, by sheet name, row and column.

    A picture that is not anchored to a cell is reported in the notes of `attachments`.
    """
    found = defaultdict[str, Pictures](lambda: defaultdict(dict))
    with refusing_damage(), zipfile.ZipFile(BytesIO(data)) as archive:
        members = {n for n in archive.namelist() if n.startswith(("xl/media/", "Pictures/"))}
        unplaced = {name for name in members if not name.endswith("/")}
        read = _of_ods if "content.xml" in archive.namelist() else _of_xlsx
        for sheet, line, column, member in read(archive) if unplaced else ():
            if member in members:
                unplaced.discard(member)
                size, name = archive.getinfo(member).file_size, posixpath.basename(member)
                if digest := attachments.take(name, size, partial(archive.read, member)):
                    found[sheet][line].setdefault(column, digest)
    for member in sorted(unplaced):
        cause = _("No se sabe de qué fila son. Colócalas sobre las celdas, y no dentro.")
        attachments.leave_out(posixpath.basename(member), cause)
    return found


def _parsed(archive: zipfile.ZipFile, member: str) -> etree._Element:
    return etree.fromstring(archive.read(member), etree.XMLParser(resolve_entities=False))


def _relations(archive: zipfile.ZipFile, member: str) -> dict[str | None, str]:
    folder, name = posixpath.split(member)
    if (listed := f"{folder}/_rels/{name}.rels") not in archive.namelist():
        return {}
    targets = {node.get("Id"): node.get("Target", "") for node in _parsed(archive, listed)}
    return {
        id: posixpath.normpath(posixpath.join(folder, to)).lstrip("/") for id, to in targets.items()
    }


def _of_xlsx(archive: zipfile.ZipFile) -> Iterator[_Place]:
    sheets = _relations(archive, "xl/workbook.xml")
    for sheet in _parsed(archive, "xl/workbook.xml").iter("{*}sheet"):
        parts = _relations(archive, sheets[sheet.get(_RELATION + "id")]).values()
        for drawing in (part for part in parts if "/drawings/" in part and part.endswith(".xml")):
            images = _relations(archive, drawing)
            for anchor in _parsed(archive, drawing):
                rows = [int(node.text or 0) for node in anchor.iterfind("*/{*}row")]
                column = int(anchor.findtext("{*}from/{*}col") or 0)
                for blip in anchor.iter("{*}blip") if rows else ():
                    # One that spills over both edges belongs to the row in its middle.
                    member = images.get(blip.get(_RELATION + "embed"), "")
                    yield sheet.get("name", ""), sum(rows) // len(rows) + 1, column, member


def _of_ods(archive: zipfile.ZipFile) -> Iterator[_Place]:
    for table in _parsed(archive, "content.xml").iter(_TABLE + "table"):
        line = 1
        for row in table.iter(_TABLE + "table-row"):
            column = 0
            for cell in row:
                for image in cell.iter("{*}image"):
                    yield table.get(_TABLE + "name", ""), line, column, image.get(_LINK, "")
                column += int(cell.get(_TABLE + "number-columns-repeated", 1))
            line += int(row.get(_TABLE + "number-rows-repeated", 1))
