"""The launcher as it opens after a double click on a .recreo file."""

from pathlib import Path

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.launcher.activity import Launcher
from recreo.launcher.changing_class import open_work
from recreo.pupils.presentation.pin_dialog import is_teacher
from recreo.pupils.roles import require_teachers
from recreo.replication.merging import is_handout
from recreo.teacher.presentation.merge_review import review_merge
from recreo.ui.art import CLASSROOM, Illustration
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, card, label


class LauncherWithFile(Launcher):
    """A launcher that first offers to open or merge a .recreo file, and waits for the user's
    answer.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._database = Database()
        if not is_handout(path):
            title = _("Resultados de otro equipo")
            text = _("Se suman a los de este equipo. Nada se pierde ni se cuenta dos veces.")
            action = Button(_("Unir los resultados"), self._merge, "primary")
        else:
            title = _("Trabajos para la clase")
            text = _("Ábrelos, elige tu nombre, y tus trabajos aparecerán arriba.")
            action = Button(_("Abrir los trabajos"), self._open_work, "primary")
        name = label(path.name, "heading", centered=True)
        about = card(Illustration(CLASSROOM), name, label(text, "lead", centered=True))
        screen = Screen(title, self._show_home, _("Ahora no"))
        screen.fill(column(about), action, width=900)
        self.show_screen(screen)

    def _open_work(self) -> None:
        if open_work(self, self._database, self._path):
            self._class_sync.sync_now()
            self._show_home()

    def _merge(self) -> None:
        with reporting(self):
            require_teachers(self._database)
            if is_teacher(self) and (
                review := review_merge(self, self._database, [self._path], self._show_home)
            ):
                self.show_screen(review)
