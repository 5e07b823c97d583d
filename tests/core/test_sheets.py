import re
import tracemalloc
import zipfile
from io import BytesIO

import pytest
import xlwt
from openpyxl import Workbook, load_workbook

from recreo.core.errors import RecreoError
from recreo.core.file_kinds import SPREADSHEETS, require_kind
from recreo.core.grids import split_rows
from recreo.core.sheet_writer import Sheet, to_csv
from recreo.core.workbook_reader import read_workbook
from recreo.core.xlsx_writer import to_xlsx
from tests.support.spreadsheets import write_xls, write_xlsx
from tests.support.word_lists import zipped


def saved(book):
    buffer = BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def read(data, max_rows=100):
    return read_workbook(data, require_kind(data, SPREADSHEETS), max_rows)


def ods(rows, styles=""):
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text", "style")
    )
    table = f'<table:table table:name="A" table:style-name="ta1">{rows}</table:table>'
    content = f"<office:document {spaces}>{styles}{table}</office:document>"
    return zipped({"META-INF/manifest.xml": "<m/>", "content.xml": content})


def ods_row(*cells, repeats=1):
    """Takes (text, repeats) pairs."""
    inside = "".join(
        f'<table:table-cell table:number-columns-repeated="{count}">'
        f"<text:p>{text}</text:p></table:table-cell>"
        for text, count in cells
    )
    return f'<table:table-row table:number-rows-repeated="{repeats}">{inside}</table:table-row>'


def test_a_hidden_sheet_is_named_and_not_read():
    book = Workbook()
    book.active["A1"] = "sol"
    book.create_sheet("Oculta").sheet_state = "hidden"
    book["Oculta"]["A1"] = "mar"
    grids, (note,) = read(saved(book))
    assert [grid.rows for grid in grids] == [[(1, ["sol"])]]
    assert "«Oculta»" in note


def test_a_hidden_sheet_of_libreoffice_is_not_read():
    hidden = '<style:table-properties table:display="false"/>'
    style = f'<style:style style:name="ta1">{hidden}</style:style>'
    assert read(ods(ods_row(("sol", 1)), style)).grids == []


def far_cell_in_xlsx(reference):
    book = Workbook()
    book.active["A1"], book.active[reference] = "sol", "x"
    return saved(book)


def far_cell_in_xls(_reference):
    book, buffer = xlwt.Workbook(), BytesIO()
    page = book.add_sheet("A")
    page.write(0, 0, "sol")
    page.write(65535, 255, "x")
    book.save(buffer)
    return buffer.getvalue()


def far_cell_in_ods(_reference):
    empty = ods_row(("", 16384), repeats=1048574)
    return ods(ods_row(("sol", 1)) + empty + ods_row(("", 16383), ("x", 1)))


@pytest.mark.parametrize(
    ("write", "reference"),
    [
        (far_cell_in_xlsx, "XFD1"),
        (far_cell_in_xlsx, "A20000"),
        (far_cell_in_xlsx, "XFD50000"),
        (far_cell_in_xls, "IV65536"),
        (far_cell_in_ods, "XFD1048576"),
    ],
)
def test_a_far_cell_is_reported_and_takes_no_room(write, reference):
    data = write(reference)
    read(far_cell_in_xlsx("B1"))  # This loads the libraries, which the measurement leaves out.
    tracemalloc.start()
    try:
        (grid,), (note,) = read(data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert grid.rows == [(1, ["sol"])]
    assert reference in note
    assert peak < 30_000_000


def test_repeated_cells_of_libreoffice_are_each_read():
    (grid,), _notes = read(ods(ods_row(("", 1), ("a<text:s/>b", 2), repeats=2)))
    assert grid.rows == [(1, ["", "a b", "a b"]), (2, ["", "a b", "a b"])]


@pytest.mark.parametrize("row", [ods_row(("a", 1), repeats=10**9), ods_row(("a", 10**9))])
def test_a_filled_cell_repeated_without_end_is_refused(row):
    with pytest.raises(RecreoError, match="límite de 100 filas"):
        read(ods(row))


@pytest.mark.parametrize("write", [write_xlsx, write_xls])
def test_truth_values_are_the_words_that_were_typed(tmp_path, write):
    write(tmp_path / "book", {"A": [[True, False, 1]]})
    assert read((tmp_path / "book").read_bytes()).grids[0].rows == [
        (1, ["verdadero", "falso", "1"])
    ]


def test_a_zip_whose_two_copies_of_a_date_differ_is_read():
    data = bytearray(far_cell_in_xlsx("B1"))
    for header in re.finditer(b"PK\x03\x04", bytes(data)):
        data[header.start() + 12] ^= 1
    assert read(bytes(data)).grids[0].rows == [(1, ["sol", "x"])]


def test_styles_that_another_program_wrote_badly_do_not_matter():
    with zipfile.ZipFile(BytesIO(far_cell_in_xlsx("B1"))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts["xl/styles.xml"] = parts["xl/styles.xml"].replace(b'theme="1"', b'rgb="red"')
    assert read(zipped(parts)).grids[0].rows == [(1, ["sol", "x"])]


def test_semicolons_go_with_decimal_commas():
    data = to_csv([Sheet("", ["a;b", "c"], [[3.5, "v. 1.2"]])], semicolons=True)
    assert data.decode("utf-8-sig").splitlines() == ['"a;b";c', "3,5;v. 1.2"]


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
