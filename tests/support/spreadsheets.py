"""Writes sheets of rows, each by a library other than the one that reads them."""

import zipfile

import openpyxl
import xlwt


def write_xlsx(path, sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    book.save(path)


def write_xls(path, sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        page = book.add_sheet(name)
        for line, row in enumerate(rows):
            for place, value in enumerate(row):
                page.write(line, place, value)
    book.save(str(path))


def write_ods(path, sheets):
    def tag(name, inside, attributes=""):
        return f"<{name} {attributes}>{''.join(inside)}</{name}>"

    def row(cells):
        texts = (tag("text:p", str(each)) for each in cells or [""])
        return tag(
            "table:table-row",
            (tag("table:table-cell", text, 'office:value-type="string"') for text in texts),
        )

    tables = (
        tag("table:table", map(row, rows), f'table:name="{name}"') for name, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            tag(
                "office:document-content",
                tag("office:body", tag("office:spreadsheet", tables)),
                spaces,
            ),
        )
