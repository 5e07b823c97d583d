"""Asks for the names and the comments that go on the families' pages, and saves those pages."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from recreo.assignments.school_settings import change_settings, settings_of
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.text import MAX_NAME_LENGTH
from recreo.pupils.identity import Player
from recreo.teacher import comments
from recreo.teacher.families import family_letters
from recreo.teacher.presentation.fields import titled
from recreo.teacher.presentation.pdf_files import local_paper, save_pdf
from recreo.ui.dialogs import ask_with, reporting
from recreo.ui.layouts import column, side_by_side
from recreo.ui.progress import wait_for
from recreo.ui.widgets import label, text_field

_MOST_COMMENTED = 60  # Nobody comments on a whole school at once.


def ask_for_letters(
    parent: QWidget, database: Database, name: str, pupils: Sequence[Player]
) -> None:
    school, teacher = (
        text_field(title, longest=MAX_NAME_LENGTH) for title in (_("Colegio"), _("Tu nombre"))
    )
    school.setText(school_name := settings_of(database).name)
    teacher.setText(comments.teachers_name(database))
    written, lines = comments.comments_on(database, pupils), column(spacing=2)
    edited: dict[Player, str] = {}
    for pupil in pupils if len(pupils) <= _MOST_COMMENTED else ():
        field = text_field(pupil.caption, longest=comments.MAX_COMMENT_LENGTH)
        field.setPlaceholderText(_("Tu comentario"))
        field.setText(written.get(pupil, ""))
        field.textChanged.connect(partial(edited.__setitem__, pupil))
        lines.addLayout(side_by_side(label(pupil.marked_name), field, shares=(1, 2)))

    def store_names() -> bool:
        if school.text() != school_name:
            change_settings(database, name=school.text())
        comments.set_teachers_name(database, teacher.text())
        return True

    form = column(side_by_side(titled(school), titled(teacher)), lines)
    question = _("Cada página lleva estos nombres y tu comentario, que queda guardado.")
    wants_pages = ask_with(parent, question, form, store_names, _("Guardar el PDF…"), scrolls=True)
    with reporting(parent):  # Comments are stored even after Cancelar: there may be forty.
        for pupil, text in edited.items():
            comments.comment_on(database, pupil, text)
    make = partial(family_letters, database, pupils, local_paper())
    if wants_pages and (pdf := wait_for(parent, _("Preparando…"), make)):
        save_pdf(parent, f"{_('Para las familias')} - {name}", pdf)
