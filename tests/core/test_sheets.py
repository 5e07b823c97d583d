from io import BytesIO

import pytest
from openpyxl import Workbook, load_workbook

from recreo.core.errors import RecreoError
from recreo.core.sheet_reader import read_spreadsheet, split_rows
from recreo.core.sheet_writer import Sheet, to_csv
from recreo.core.xlsx_writer import to_xlsx


def saved(book):
    buffer = BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def test_a_hidden_sheet_is_not_read():
    book = Workbook()
    book.active.title = "Visible"
    book.create_sheet("Oculta").sheet_state = "hidden"
    assert [grid.name for grid in read_spreadsheet(saved(book))] == ["Visible"]


def test_a_distant_cell_is_refused_with_its_place():
    book = Workbook()
    book.active["ALM20000"] = 1  # This is column 1,001, so the sheet is just over the limit.
    with pytest.raises(RecreoError, match="columna ALM y la fila 20000"):
        read_spreadsheet(saved(book))


def test_a_stray_quote_does_not_swallow_the_rows_below():
    with pytest.raises(RecreoError, match=r"Línea 2.*comillas"):
        split_rows('a,b\n"c,d\ne,"f" g\n', ",")


def test_csv_starts_with_the_mark_that_excel_needs():
    assert to_csv([Sheet("", ["año"], [])]) == b"\xef\xbb\xbfa\xc3\xb1o\r\n"


def test_several_sheets_in_a_csv_go_under_their_titles():
    text = to_csv([Sheet("Uno", ["a"], [[1]]), Sheet("Dos", ["b"], [])]).decode("utf-8-sig")
    assert text.splitlines() == ["Uno", "a", "1", "", "Dos", "b", ""]


def test_text_like_a_formula_stays_text_when_its_cell_is_edited():
    cell = load_workbook(BytesIO(to_xlsx([Sheet("Hoja", ["=1+1"], [])]))).active["A1"]
    assert cell.data_type == "s"
    assert cell.quotePrefix
