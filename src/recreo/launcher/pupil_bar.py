"""The bar in the launcher that greets the current pupil, with buttons to switch to another."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _, ngettext
from recreo.core.text import shortened
from recreo.pupils.recent_pupils import RecentPupil
from recreo.ui import theme
from recreo.ui.avatar import avatar
from recreo.ui.layouts import stretched, wrapping
from recreo.ui.widgets import Action, Button, label

_LONGEST_NAME = 18
_LONGEST_OTHER_NAME = 10


class PupilActions(NamedTuple):
    choose_name: Action
    switch_to: Callable[[RecentPupil], object]
    open_shop: Action
    show_medals: Action


class PupilBar(QWidget):
    def __init__(self, pupils: Sequence[RecentPupil], actions: PupilActions) -> None:
        super().__init__()
        self._medals: Button | None = None
        self._start_exercises: Action | None = None
        if not pupils:
            question = stretched(label(_("¿A qué quieres jugar?"), "heading"))
            choose = Button(_("Elige tu nombre y tu avatar"), actions.choose_name, "primary")
            self.setLayout(wrapping(question, choose))
            return
        current, *others = pupils
        self._is_crowded = len(others) > 2
        face = self._face = _button_of(current, "", actions.open_shop, 52)
        face.setAccessibleName(_("Mi personaje"))
        face.setToolTip(face.accessibleName())
        hello = _("¡Hola, {name}!").format(name=_brief(current.name, _LONGEST_NAME))
        self._medals = Button(_("Medallas"), actions.show_medals)
        self._exercises = Button("", lambda: self._start_exercises and self._start_exercises())
        self._exercises.hide()
        switches = (
            _button_of(
                other,
                _brief(other.name, _LONGEST_OTHER_NAME),
                partial(actions.switch_to, other),
                28,
            )
            for other in others
        )
        self.setLayout(
            wrapping(
                face,
                stretched(label(hello, "heading")),
                self._exercises,
                self._medals,
                *switches,
                Button(_("Otra persona"), actions.choose_name),
                spacing=8,
            )
        )

    def offer_exercises(self, start: Action | None, due_count: int) -> None:
        if self._medals:
            self._start_exercises, badge = start, f" · {due_count}" if due_count else ""
            self._exercises.setText(_("Ejercicios") + badge)
            self._exercises.setAccessibleName(_("Ejercicios"))
            self._exercises.setVisible(start is not None)

    def show_earnings(self, medals: int, sweets: int) -> None:
        if self._medals:
            self._medals.setText(_("Medallas: {count}").format(count=medals))
            text = ngettext("{count}\ndulce", "{count}\ndulces", sweets).format(count=sweets)
            self._face.setText("" if self._is_crowded else text)
            self._face.setAccessibleDescription(text)


def _button_of(pupil: RecentPupil, text: str, action: Action, size: int) -> Button:
    button = Button(text, action, "face")
    side = theme.scaled_if_room(size)
    button.setIcon(avatar(pupil.name, side, pupil.avatar))
    button.setIconSize(QSize(side, side))
    button.setAccessibleName(_("Cambiar a {name}").format(name=pupil.name))
    button.setToolTip(button.accessibleName())
    return button


def _brief(name: str, longest: int) -> str:
    """Shortens a long name to its first word and the initial of its last, as "Ana R."."""
    first, *others = name.split() or [""]
    if len(name) <= longest or not others:
        return shortened(name, longest + 2)
    return f"{shortened(first, longest)} {others[-1][0]}."
