"""Writes a theme in the format that a file's extension names."""

from pathlib import Path

from recreo.core.errors import RecreoError
from recreo.core.files import write_atomically
from recreo.core.i18n import _
from recreo.core.sheet_writer import Sheet, to_csv
from recreo.core.xlsx_writer import to_xlsx
from recreo.importing.kvtml import write_kvtml
from recreo.questions.vocabulary import Theme


def write_list(theme: Theme, path: Path, *, semicolons: bool = False) -> None:
    header = [_("Palabra"), _("Pista"), _("Tema"), _("Nivel"), _("Imagen")]
    rows = [(word.text, word.hint, theme.name, word.level, word.picture) for word in theme.words]
    sheets = [Sheet(theme.name, header, rows)]
    match path.suffix.lower():
        case ".csv":
            data = to_csv(sheets, semicolons=semicolons)
        case ".xlsx":
            data = to_xlsx(sheets)
        case ".kvtml":
            data = write_kvtml(theme)
        case _:
            raise RecreoError(
                _("«{path}» debe terminar en .csv, .xlsx o .kvtml.").format(path=path)
            )
    write_atomically(path, data)
