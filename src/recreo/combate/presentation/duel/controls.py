"""The buttons and keys with which a pupil plays a duel's turn: add a die, or attack."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from recreo.combate.duel.rules import MOST_DICE, ROLL, STRIKE, Kind, Position
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.icons import glyph
from recreo.ui.layouts import row, stretched
from recreo.ui.widgets import Button, shortcut

_FIRST_HAND = 3


class Controls(QWidget):
    chosen = Signal(int)
    hand_changed = Signal()

    def __init__(self, position: Position) -> None:
        super().__init__()
        self._position = position
        self._hands = [_FIRST_HAND, _FIRST_HAND]  # How many dice each side holds, if a Hechicero.
        self._fewer = Button("−", lambda: self._hold((self.hand or 0) - 1), "large")
        self._fewer.setAccessibleName(_("Un dado menos"))
        self._more = stretched(Button("", self._risk_more, "large"))
        self._attack = stretched(Button("", self._release, "large"))
        self.setLayout(row(self._fewer, self._more, self._attack))
        for key, button in (("Down", self._fewer), ("Left", self._more), ("Right", self._attack)):
            button.setToolTip(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText))
            shortcut(self, key, button.click)
        for count in range(1, MOST_DICE + 1):
            shortcut(self, str(count % 10), partial(self._hold, count))
        self.offer(position)

    @property
    def hand(self) -> int | None:
        """How many dice the player has chosen to throw, on a Hechicero's (wizard's) turn.

        It is None on the turn of a Guerrero (warrior), who rolls one at a time.
        """
        return self._hands[self._position.turn] if self._position.kind is Kind.HECHICERO else None

    def offer(self, position: Position) -> None:
        self._position = position
        is_wizard = position.kind is Kind.HECHICERO
        self.setEnabled(True)
        self._fewer.setVisible(is_wizard)
        _dress(self._more, _("Otro dado") if is_wizard else _("Tirar"), "dice-multiple")
        _dress(
            self._attack, *((_("¡Lanzar!"), "auto-fix") if is_wizard else (_("Golpear"), "sword"))
        )
        self._more.setEnabled(is_wizard or ROLL in position.choices)
        self._attack.setEnabled(is_wizard or STRIKE in position.choices)
        suggested = self._attack if is_wizard or not self._more.isEnabled() else self._more
        self.setFocusProxy(suggested)
        suggested.setFocus()

    def _risk_more(self) -> None:
        if self.hand is None:
            self.chosen.emit(ROLL)
        else:
            self._hold(self.hand + 1)

    def _release(self) -> None:
        self.chosen.emit(self.hand or STRIKE)

    def _hold(self, count: int) -> None:
        if self.hand is not None and count in self._position.choices:
            self._hands[self._position.turn] = count
            self.hand_changed.emit()


def _dress(button: Button, text: str, icon: str) -> None:
    size = theme.scaled_if_room(44)
    button.setText(text)
    button.setIcon(glyph(icon, theme.colors().accent, size))
    button.setIconSize(QSize(size, size))
