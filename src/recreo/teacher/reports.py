"""Builds the report on some pupils, as sheets that the window and every file format share."""

from collections import Counter
from collections.abc import Sequence

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.sheet_writer import Cell, Sheet
from recreo.games import GameEntry, report_builders
from recreo.pupils.game_report import GameReport
from recreo.pupils.identity import Player
from recreo.teacher.learning import Learning


def game_reports(database: Database, pupils: Sequence[Player]) -> dict[GameEntry, GameReport]:
    return {game: build(database, pupils) for game, build in report_builders().items()}


def build_report(database: Database, pupils: Sequence[Player]) -> list[Sheet]:
    """Returns a report's sheets: who needs help, all the pupils, hard questions, and each game's.

    Empty sheets and columns are left out.
    """
    learning, parts = Learning(database, pupils), list(game_reports(database, pupils).values())
    everybody = _pupils_sheet(pupils, learning, parts)
    sheets = [learning.who_needs_help(), everybody, learning.hardest_questions()]
    sheets += [sheet for part in parts for sheet in part.sheets]
    return [_without_empty_columns(sheet) for sheet in sheets if sheet.rows or sheet is everybody]


def _pupils_sheet(
    pupils: Sequence[Player], learning: Learning, parts: Sequence[GameReport]
) -> Sheet:
    """Returns a sheet with a row for each pupil, and columns for each game that somebody has
    played.
    """
    header = [_("Nombre"), _("Grupo"), *learning.titles()]
    rows: list[list[Cell]] = [
        [pupil.marked_name, pupil.group, *learning.cells_of(pupil)] for pupil in pupils
    ]
    for part in (part for part in parts if any(map(any, part.cells.values()))):
        header += part.columns
        for row, pupil in zip(rows, pupils, strict=True):
            row += part.cells[pupil]
    filled = (
        column for column in range(2, len(header)) if any(row[column] is not None for row in rows)
    )
    counts = Counter(pupil.name for pupil in pupils)
    names = [pupil.caption if counts[pupil.name] > 1 else pupil.name for pupil in pupils]
    return Sheet(_("Estudiantes"), header, list(map(tuple, rows)), next(filled, None), names)


def _without_empty_columns(sheet: Sheet) -> Sheet:
    kept = [
        column
        for column in range(len(sheet.header))
        if column in (0, sheet.charted) or any(row[column] not in (None, "") for row in sheet.rows)
    ]
    return sheet._replace(
        header=[sheet.header[column] for column in kept],
        rows=[tuple(row[column] for column in kept) for row in sheet.rows],
        charted=sheet.charted and kept.index(sheet.charted),
    )
