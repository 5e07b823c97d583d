"""Writes a report to a CSV, Excel or PDF file, as the file's extension says."""

from collections.abc import Sequence
from pathlib import Path

from recreo.core.errors import RecreoError
from recreo.core.files import write_atomically
from recreo.core.i18n import _
from recreo.core.sheet_writer import Sheet, to_csv
from recreo.core.xlsx_writer import to_xlsx


def write_report(
    report: Sequence[Sheet],
    title: str,
    path: Path,
    *,
    semicolons: bool = False,
    paper: str = "letter",
) -> None:
    match path.suffix.lower():
        case ".csv":
            data = to_csv(report, semicolons=semicolons)
        case ".xlsx":
            data = to_xlsx(report)
        case ".pdf":
            from recreo.paper.report_pages import report_pdf

            data = report_pdf(title, report, paper)
        case _:
            raise RecreoError(_("«{path}» debe terminar en .csv, .xlsx o .pdf.").format(path=path))
    write_atomically(path, data)


def write_pdf(path: Path, pdf: bytes) -> None:
    if path.suffix.lower() != ".pdf":
        raise RecreoError(_("«{path}» debe terminar en .pdf.").format(path=path))
    write_atomically(path, pdf)
