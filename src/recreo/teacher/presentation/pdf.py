"""Tables as a PDF, each with a bar chart along its rows."""

import sys
import time
from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QFont, QGuiApplication, QPageLayout, QPageSize, QPdfWriter, QTextDocument

from recreo.core.i18n import _, format_moment
from recreo.core.sheet_writer import Sheet
from recreo.ui.theme import BODY_FAMILIES, LIGHT

_BAR_WIDTH = 130
# The offscreen platform finds no fonts on Windows.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


def to_pdf(title: str, sheets: Sequence[Sheet]) -> bytes:
    # Fonts need an application, and the command line has none, nor perhaps a display.
    _application = QGuiApplication.instance() or QGuiApplication(["recreo", "-platform", _PLATFORM])
    heading = (
        f"<h1>{escape(title)}</h1><p>{_('Informe de Recreo')} · {format_moment(time.time())}</p>"
    )
    document = QTextDocument()
    document.setDefaultFont(QFont(BODY_FAMILIES, 9))
    document.setHtml(heading + "".join(map(_section, sheets)))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
    writer.setPageOrientation(QPageLayout.Orientation.Landscape)  # Every game adds columns.
    writer.setTitle(title)
    document.print_(writer)
    # Qt 6.8.0 leaves the first dictionary unclosed. The fix is as long, so no offset moves.
    return bytes(buffer.data().data()).replace(b"/False\n2\nendobj", b"/False>>\nendobj", 1)


def _section(sheet: Sheet) -> str:
    heading = f'<h2 style="color: {LIGHT.accent}">{escape(sheet.title)}</h2>'
    if not sheet.rows:
        return f"{heading}<p>{_('Aquí aparecerán los datos cuando hayan jugado.')}</p>"
    charted = sheet.header[sheet.charted or 0]
    top = 100 if "%" in charted else max(1, *(value for _name, value in sheet.bars))
    legend = _("Gráfica: {name}").format(name=charted)
    titles = "".join(f'<th align="left">{escape(title)}</th>' for title in (*sheet.header, legend))
    # Inside the table's head, the heading is never left alone at the foot of a page.
    title_row = f'<tr><td colspan="{len(sheet.header) + 1}">{heading}</td></tr>'
    rows = [f'<thead>{title_row}<tr bgcolor="{LIGHT.sunken}">{titles}</tr></thead>']
    for row, (_name, value) in zip(sheet.rows, sheet.bars, strict=True):
        cells = "".join(f"<td>{escape('' if cell is None else str(cell))}</td>" for cell in row)
        rows.append(f'<tr>{cells}<td width="{_BAR_WIDTH}">{_bar(value / top)}</td></tr>')
    table = f'<table width="100%" cellspacing="0" cellpadding="3">{"".join(rows)}</table>'
    return f"{table}<p>&nbsp;</p>"  # Qt drops a margin that follows a table.


def _bar(share: float) -> str:
    width = round(share * _BAR_WIDTH)
    cell = f'<td width="{width}" bgcolor="{LIGHT.accent}"></td>'
    return f'<table cellspacing="0" cellpadding="0"><tr>{cell}</tr></table>' if width else ""
