"""Which page of the teacher's area to open next, going by what is stored."""

from enum import Enum, auto
from typing import NamedTuple

from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.pupils.players import Players


class Page(Enum):
    PUPILS = auto()
    THEMES = auto()
    SHARING = auto()
    WORK = auto()
    LIVE = auto()
    CHALLENGE = auto()
    PAPER = auto()
    REPORTS = auto()
    BACKUPS = auto()


class NextStep(NamedTuple):
    page: Page
    advice: str


def next_step(database: Database) -> NextStep:
    if newest := Assignments(database).all(limit=1):
        advice = _("Mira cómo va «{name}», o pon otro trabajo, en «Trabajos y notas».")
        return NextStep(Page.WORK, advice.format(name=newest[0].name))
    pupils = Players(database).all()
    if (
        pupils
        and all(each.is_of_closed_year or not each.group for each in pupils)
        and any(x.group for x in pupils)
    ):
        return NextStep(
            Page.PUPILS, _("Importa la lista del año nuevo, en «Estudiantes y grupos».")
        )
    if len(pupils) > 1:  # A lone name is the teacher's, from trying a game.
        return NextStep(Page.WORK, _("Ya puedes poner el primer trabajo, en «Trabajos y notas»."))
    return NextStep(
        Page.PUPILS, _("Empieza por importar la lista de la clase, en «Estudiantes y grupos».")
    )
