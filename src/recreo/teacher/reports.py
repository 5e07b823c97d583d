"""How some pupils are doing, as tables that the window and every file format share."""

from collections import Counter
from collections.abc import Sequence

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.sheet_writer import Cell, Sheet
from recreo.games import GameEntry, report_builders
from recreo.pupils.game_report import GameReport
from recreo.pupils.identity import Player


def game_reports(database: Database, pupils: Sequence[Player]) -> dict[GameEntry, GameReport]:
    return {game: build(database, pupils) for game, build in report_builders().items()}


def build_report(database: Database, pupils: Sequence[Player]) -> list[Sheet]:
    """Returns a table of the pupils, and then each game's own tables."""
    parts = list(game_reports(database, pupils).values())
    return [_pupils_sheet(pupils, parts), *(sheet for part in parts for sheet in part.sheets)]


def _pupils_sheet(pupils: Sequence[Player], parts: Sequence[GameReport]) -> Sheet:
    header, charted = [_("Nombre"), _("Grupo")], None
    rows: list[list[Cell]] = [[pupil.marked_name, pupil.group] for pupil in pupils]
    for part in parts:
        if charted is None and part.charted is not None:
            charted = len(header) + part.charted
        header += part.columns
        for row, pupil in zip(rows, pupils, strict=True):
            row += part.cells[pupil]
    counts = Counter(pupil.name for pupil in pupils)
    names = [pupil.caption if counts[pupil.name] > 1 else pupil.name for pupil in pupils]
    return Sheet(_("Estudiantes"), header, list(map(tuple, rows)), charted, names)
