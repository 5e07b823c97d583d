"""The dialogs that change which class a computer belongs to, or its role in it.

They open a handout (a teacher's file of assignments and pupils' names), leave the class, and make a
pupil's computer a teacher's.
"""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.pupils.presentation.pin_dialog import ask_for_first_pin
from recreo.replication.membership import ResultsWaiting, join_as_teacher, leave_class
from recreo.replication.merging import AnotherSchool, open_handout, would_close_own_work
from recreo.teacher.presentation.stick import save_results
from recreo.ui.dialogs import ask_text, confirm, confirm_loss
from recreo.ui.progress import outcome_of, succeeds


def open_work(parent: QWidget, database: Database, path: Path) -> bool:
    """Imports a handout, a teacher's file of assignments and pupils, and says whether it did.

    It asks first if that would lock this computer's own teacher's area. If the handout is from
    another school, it offers to leave the present class first.
    """
    question = _(
        "Este equipo pasará a ser de estudiantes: «Docentes» y sus trabajos quedarán cerrados "
        "hasta que salga de la clase."
    )
    with suppress(RecreoError):  # Opening it says what is wrong with the file.
        if would_close_own_work(database, path) and not confirm(parent, question, _("Abrirlo")):
            return False
    outcome = outcome_of(
        parent, _("Abriendo…"), partial(open_handout, database, path), AnotherSchool
    )
    if isinstance(outcome, AnotherSchool):
        is_wanted = confirm_loss(parent, str(outcome), _("Salir de esta clase y abrirlo"))
        return is_wanted and _left(parent, database) and open_work(parent, database, path)
    return outcome is not None


def offer_to_leave(parent: QWidget, database: Database) -> bool:
    """Asks the user to confirm leaving the class, leaves it, and says whether it did."""
    question = _(
        "Este equipo dejará de tener la lista y los trabajos de la clase. "
        "Lo que se jugó aquí se queda."
    )
    return confirm_loss(parent, question, _("Salir de la clase")) and _left(parent, database)


def hand_to_teacher(parent: QWidget, database: Database, known_address: str) -> bool:
    """Asks for the teacher's token, and with it makes a pupil's computer a teacher's.

    Returns whether it did. It asks for the server's address too if `known_address` is empty.
    """
    address = known_address or ask_text(parent, _("Dirección del servidor"))
    token = address and ask_text(parent, _("Clave docente de ese servidor"), secret=True)
    if not (address and token):
        return False
    if is_hers := succeeds(
        parent, _("Conectando…"), partial(join_as_teacher, database, address, token)
    ):
        ask_for_first_pin(parent)  # Any PIN that it already has may be a pupil's.
    return is_hers


def _left(parent: QWidget, database: Database) -> bool:
    """Takes this computer out of its class, and says whether it did.

    If some results have not reached the teacher yet, it first offers to save them to a file.
    """

    def leave() -> bool:
        leave_class(database)
        return True

    outcome = outcome_of(parent, _("Conectando…"), leave, ResultsWaiting)
    if isinstance(outcome, ResultsWaiting):
        is_wanted = confirm(parent, str(outcome), _("Entregar los resultados…"))
        return is_wanted and save_results(parent, database) and _left(parent, database)
    return outcome is not None
