"""Suggests which page of the teacher's area to open next, from the stored roll and assignments."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.pupils.players import Players
from recreo.replication.clashes import describe_clashes, open_clashes
from recreo.replication.void_cards import describe_void_cards, pupils_with_void_cards
from recreo.teacher.presentation.pupils import PupilsActivity
from recreo.teacher.presentation.work.activity import WorkActivity

# A page is the class of its screen, which takes the database and the way back to the menu.
Page = Callable[[Database, Callable[[], None]], QWidget]


class NextStep(NamedTuple):
    page: Page
    advice: str


def next_step(database: Database) -> NextStep:
    if clashes := describe_clashes(len(open_clashes(database))):
        return NextStep(WorkActivity, f"{clashes} {_('Revísalo en «Trabajos y notas».')}")
    if void_cards := describe_void_cards(pupils_with_void_cards(database)):
        advice = _("Imprímelas en «Estudiantes y grupos», «Claves y tarjetas».")
        return NextStep(PupilsActivity, f"{void_cards} {advice}")
    if newest := Assignments(database).all(limit=1):
        advice = _("Mira cómo va «{name}», o pon otro trabajo, en «Trabajos y notas».")
        return NextStep(WorkActivity, advice.format(name=newest[0].name))
    pupils = Players(database).all()
    grouped = [pupil for pupil in pupils if pupil.group]
    if grouped and all(pupil.is_of_closed_year for pupil in grouped):
        return NextStep(
            PupilsActivity, _("Importa la lista del año nuevo, en «Estudiantes y grupos».")
        )
    if len(pupils) > 1:  # A lone name is the teacher's, from trying a game.
        return NextStep(
            WorkActivity, _("Ya puedes poner el primer trabajo, en «Trabajos y notas».")
        )
    return NextStep(
        PupilsActivity, _("Empieza por importar la lista de la clase, en «Estudiantes y grupos».")
    )
