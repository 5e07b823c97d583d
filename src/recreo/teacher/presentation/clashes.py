"""Tells the teacher of what she and a colleague changed at once, and asks which version stays."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.replication.clashes import (
    Clash,
    describe_clashes,
    keep_as_they_are,
    open_clashes,
    take_the_other,
)
from recreo.teacher.clash_texts import texts_of
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import STRETCH, column, row, side_by_side, stretched
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, OneTapButton, card, label
from recreo.ui.window import Activity


class ClashBanner(QWidget):
    """Warns the teacher that some marks or other values have two versions, with a button to choose.

    It is hidden while none has.

    `changed` is called when the teacher comes back from them.
    """

    def __init__(self, database: Database, changed: Action = lambda: None) -> None:
        super().__init__()
        self._database, self._changed, self._note = database, changed, Notice()
        self.setLayout(row(stretched(self._note), Button(_("Ver las versiones…"), self._open)))
        self.refresh()

    def refresh(self) -> None:
        text = describe_clashes(len(open_clashes(self._database)))
        self._note.say(text, "note")
        if self.parentWidget() or not text:  # With no parent, showing it would open a window.
            self.setVisible(bool(text))

    def _open(self) -> None:
        activity = Activity.around(self)

        def back() -> None:
            activity.uncover()
            self.refresh()
            self._changed()
            ClassService.of(self).sync_now()

        if open_clashes(self._database):
            activity.cover_with(_Clashes(self._database, back))
        else:
            self.refresh()


class _Clashes(Activity):
    """Asks the teacher to choose between conflicting values, such as two marks for one test.

    It shows one pair at a time, and calls `back` when none is left.
    """

    def __init__(self, database: Database, back: Action) -> None:
        super().__init__("")
        self._database, self._back = database, back
        self._ask_next()

    def _ask_next(self) -> None:
        if clashes := open_clashes(self._database):
            self.show_screen(self._screen_for(clashes))
        else:
            self._back()

    def _screen_for(self, clashes: list[Clash]) -> Screen:
        (text,) = texts_of(self._database, clashes[:1])
        keep = OneTapButton(_("Dejar esta"), partial(self._settle, keep_as_they_are, clashes[:1]))
        swap = OneTapButton(_("Cambiar a esta"), partial(self._settle, take_the_other, clashes[0]))
        versions = side_by_side(
            _version(_("La que cuenta ahora"), text.kept, keep),
            _version(_("La otra versión"), text.other, swap),
        )
        cause = _("Se cambió en dos equipos docentes, sin que uno supiera del otro. ¿Cuál queda?")
        if clashes[0].is_from_a_join:
            cause = _("Se unieron dos nombres, y cada uno tenía una nota. ¿Cuál queda?")
        elif clashes[0].field == "deleted":
            cause = _("Otro equipo docente quitó este nombre de la lista. ¿Dónde queda?")
        subject = label(shortened(text.subject, 120), "heading")
        screen = Screen(_("Cambios por revisar: {count}").format(count=len(clashes)), self._back)
        actions = [Button(_("Decidir después"), self._back)]
        if clashes[1:]:
            keep_all = partial(self._settle, keep_as_they_are, clashes)
            actions.insert(0, Button(_("Dejar todos como están"), keep_all))
        body = column(STRETCH, subject, label(cause, "lead"), versions, STRETCH, spacing=14)
        screen.fill(body, *actions, width=900)
        return screen

    def _settle(self, settle: Callable[..., None], what: object) -> None:
        with reporting(self):
            settle(self._database, what)
            self._ask_next()


def _version(caption: str, text: str, button: Button) -> QWidget:
    value = label(text, "title" if len(text) < 16 else "", centered=True)
    return card(
        label(caption, "section", centered=True), STRETCH, value, STRETCH, button, margin=18
    )
