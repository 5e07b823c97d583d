"""Writes tables as an Excel (.xlsx) workbook, with their charts and photos."""

import re
from collections.abc import Sequence
from io import BytesIO

from recreo.core.sheet_writer import FORMULA_STARTS, Sheet
from recreo.core.text import printable

_PHOTO_PIXELS = 90


def to_xlsx(sheets: Sequence[Sheet]) -> bytes:
    # openpyxl is imported late because it loads slowly, and imports NumPy.
    from openpyxl import Workbook
    from openpyxl.chart import BarChart, Reference
    from openpyxl.drawing.image import Image
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for sheet in sheets:
        page = book.create_sheet(re.sub(r"[\\/*?:\[\]']", " ", printable(sheet.title))[:31])
        page.freeze_panes = "A2"
        for line, row in enumerate((sheet.header, *sheet.rows), 1):
            for place, value in enumerate(row, 1):
                cell = page.cell(line, place, printable(value) if isinstance(value, str) else value)
                if isinstance(value, str):
                    cell.data_type = "s"
                    if value.startswith(FORMULA_STARTS):
                        cell.quotePrefix = True  # It stays text when edited, too.
        for place, texts in enumerate(zip(sheet.header, *sheet.rows[:200], strict=True), 1):
            page.cell(1, place).font = Font(bold=True)
            longest = max(len(str(text)) for text in texts)
            page.column_dimensions[get_column_letter(place)].width = min(70, 3 + longest)
        for row_place, column_place, data in sheet.photos:
            photo, letter = Image(BytesIO(data)), get_column_letter(column_place + 1)
            scale = _PHOTO_PIXELS / max(photo.width, photo.height)
            photo.width, photo.height = round(photo.width * scale), round(photo.height * scale)
            page.add_image(photo, f"{letter}{row_place + 2}")
            page.row_dimensions[row_place + 2].height = _PHOTO_PIXELS * 0.8  # It is in points.
            page.column_dimensions[letter].width = _PHOTO_PIXELS / 6
        if sheet.charted and sheet.rows:
            column, last = sheet.charted + 1, len(sheet.rows) + 1
            chart = BarChart()
            chart.add_data(Reference(page, column, 1, column, last), titles_from_data=True)
            chart.set_categories(Reference(page, 1, 2, 1, last))
            chart.legend = None
            chart.x_axis.delete = chart.y_axis.delete = False
            page.add_chart(chart, f"{get_column_letter(len(sheet.header) + 2)}2")
    buffer = BytesIO()
    book.save(buffer)
    return buffer.getvalue()
