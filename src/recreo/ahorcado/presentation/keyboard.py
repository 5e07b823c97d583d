"""The on-screen keyboard, whose keys show which letters were right and which were wrong."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.ahorcado.puzzle import Puzzle
from recreo.core.i18n import _
from recreo.questions.letters import capital
from recreo.ui import theme
from recreo.ui.layouts import grid
from recreo.ui.widgets import Button, set_role

_ROWS = 3


class Keyboard(QWidget):
    def __init__(self, puzzle: Puzzle, pressed: Callable[[str], object]) -> None:
        super().__init__()
        self._puzzle = puzzle
        self._keys = {
            key: Button(capital(key), partial(pressed, key), "key") for key in puzzle.alphabet.keys
        }
        for button in self._keys.values():
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Whoever types uses the real key.
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            button.setMinimumSize(theme.scaled(24), theme.scaled_if_room(20) + theme.scaled(22))
        self.setLayout(grid(self._keys.values(), ceil(len(self._keys) / _ROWS), spacing=6))
        self.setMaximumHeight(theme.scaled(210))

    def refresh(self) -> None:
        for keys, role, name in (
            (self._puzzle.right, "right", _("{letter}, acertada")),
            (self._puzzle.wrong, "wrong", _("{letter}, fallada")),
        ):
            for key in keys:
                set_role(self._keys[key], role)
                self._keys[key].setAccessibleName(name.format(letter=capital(key)))
