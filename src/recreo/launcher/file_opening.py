"""What a double click on a .recreo file shows, before the launcher's cards."""

from functools import partial
from pathlib import Path

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.launcher.activity import Launcher
from recreo.pupils.presentation.pin_dialog import is_teacher
from recreo.teacher.handout import has_results, open_handout
from recreo.teacher.merging import merge_progress
from recreo.teacher.presentation.merge_review import MergeReview
from recreo.ui.art import CLASSROOM, Illustration
from recreo.ui.layouts import column
from recreo.ui.progress import run_with_progress, wait_for
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, card, label


class LauncherWithFile(Launcher):
    """Changes nothing until it is told to."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._database = Database()
        if has_results(path):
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
        if wait_for(self, _("Abriendo…"), partial(open_handout, self._database, self._path)):
            self._show_home()

    def _merge(self) -> None:
        merge = partial(merge_progress, self._database, [self._path])
        if is_teacher(self) and (summary := run_with_progress(self, _("Uniendo…"), merge)):
            self.show_screen(MergeReview(self._database, summary, self._show_home))
