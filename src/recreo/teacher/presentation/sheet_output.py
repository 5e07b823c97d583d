"""Gives tables to the teacher: on the clipboard, or as a file in the format that she chooses."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QLocale, QMimeData
from PySide6.QtWidgets import QApplication, QWidget

from recreo.core.files import saved_to
from recreo.core.sheet_writer import Cell, Sheet, as_pasted, as_pasted_table
from recreo.teacher.presentation.pdf_files import local_paper
from recreo.teacher.report_files import write_report
from recreo.ui.dialogs import reporting, tell
from recreo.ui.file_dialogs import ask_where_to_export


def copy_cells(rows: Iterable[Sequence[Cell]]) -> None:
    has_comma = QLocale.system().decimalPoint() == ","  # The spreadsheet goes by the system's.
    data, text = QMimeData(), as_pasted(rows, decimal_comma=has_comma)
    data.setText(text)
    data.setHtml(as_pasted_table(text))
    QApplication.clipboard().setMimeData(data)


def save_sheets(parent: QWidget, name: str, sheets: Sequence[Sheet], title: str = "") -> None:
    """Asks for a file, and saves the sheets in it as Excel, CSV or PDF.

    `name` is the suggested file name. A PDF is headed with `title`, or with `name` if there is
    none.
    """
    if export := ask_where_to_export(
        parent, name, {".xlsx": "Excel", ".csv": "CSV", ".pdf": "PDF"}
    ):
        with reporting(parent):
            write_report(
                sheets,
                title or name,
                export.path,
                paper=local_paper(),
                semicolons=export.semicolons,
            )
            tell(parent, saved_to(export.path))
