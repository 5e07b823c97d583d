"""Reads themes from files, and exports them for other programs or for a colleague's Recreo."""

from collections.abc import Sequence
from pathlib import Path

from recreo.core.blobs import BLOBS
from recreo.core.bulk import in_batches
from recreo.core.database import Database
from recreo.core.edits import UNEDITED
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.importing.listing import Entry, Listing
from recreo.importing.reading import read_list
from recreo.importing.writing import QUESTION_SUFFIXES, write_questions
from recreo.questions.library import Library, theme_row
from recreo.questions.tables import QUESTION_COLUMNS, THEME_WORDS, THEMES, question_in, row_of
from recreo.questions.vocabulary import Theme
from recreo.replication.archive import ROWS_AT_ONCE, SUFFIX, Archive, Kind, Rows, writing_archive
from recreo.replication.exporting import sparing_others


def read_themes(path: Path, encoding: str | None = None) -> list[Listing]:
    return _from_a_colleague(path) if path.suffix.lower() == SUFFIX else read_list(path, encoding)


def export_themes(
    database: Database, themes: Sequence[Theme], path: Path
) -> tuple[Path, list[str]]:
    """Writes themes to a file, in the format that its extension names.

    Returns the path that was written, and notes on anything that the format could not hold.
    """
    if path.suffix.lower() not in (*QUESTION_SUFFIXES, SUFFIX):
        message = _("«{path}» debe terminar en .gift, .xml, .xlsx o .recreo.")
        raise RecreoError(message.format(path=path))
    media = Library(database).media_of(question for theme in themes for question in theme.questions)
    if path.suffix.lower() != SUFFIX:
        return path, write_questions(themes, path, media)
    with writing_archive(path := sparing_others(database, path, Kind.THEMES), Kind.THEMES) as add:
        for digest, data in media.items():
            add(Rows(BLOBS, [{"digest": digest, "data": data}]))
        add(Rows(THEMES, [{**theme_row(theme), **UNEDITED, "hidden": False} for theme in themes]))
        rows = (
            {**row_of(theme.id, question), **UNEDITED, "position": position}
            for theme in themes
            for position, question in enumerate(theme.questions, 1)
        )
        for batch in in_batches(rows, ROWS_AT_ONCE):
            add(Rows(THEME_WORDS, batch))
    return path, []


def _from_a_colleague(path: Path) -> list[Listing]:
    archive = Archive(path)
    if archive.kind is not Kind.THEMES:
        message = _(
            "«{path}» es una copia, unos trabajos o unos resultados, y no un archivo de temas."
        )
        raise RecreoError(message.format(path=path))
    pages = list(archive.pages())
    themes, stored, blobs = (
        [row for page in pages if page.table is table for row in page.rows]
        for table in (THEMES, THEME_WORDS, BLOBS)
    )
    media = {row["digest"]: row["data"] for row in blobs}
    entries: dict[object, list[Entry]] = {theme["id"]: [] for theme in themes}
    for line, row in enumerate(stored, 1):
        question = question_in(*(row[name] for name in QUESTION_COLUMNS))
        entries.get(row["theme_id"], []).append(Entry(line, question._replace(id="")))
    return [
        Listing(
            [],
            [],
            name=theme["name"],
            languages=(theme["language"],),
            is_fixed=True,
            entries=entries[theme["id"]],
            media=media,
        )
        for theme in themes
    ]
