"""A button that shows a pupil's avatar and whole name, on as many lines as it takes."""

import re
import textwrap

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy

from recreo.pupils.identity import Player
from recreo.ui import theme
from recreo.ui.avatar import avatar
from recreo.ui.layouts import STRETCH, column, row
from recreo.ui.widgets import Action, Button, label, picture_label

# A label wraps only between words, so a very long word gets places where it may break.
_LONG_WORD = re.compile(r"\S{15,}")
_PIECE_LENGTH = 8


class PupilButton(Button):
    def __init__(
        self, pupil: Player, chosen: Action, remark: str = "", avatar_code: str = ""
    ) -> None:
        super().__init__("", chosen, "pupil")
        self.setAccessibleName(pupil.caption)
        badge = picture_label(avatar(pupil.name, theme.scaled_if_room(36), avatar_code))
        lines = [label(_breakable(pupil.name), "name")]
        if particulars := " · ".join(filter(None, (pupil.group, pupil.mark, remark))):
            lines.append(label(_breakable(particulars), "small"))
        self._content = row(badge, column(STRETCH, *lines, STRETCH, spacing=0), spacing=10)
        self._content.setContentsMargins(12, 6, 10, 8)
        self._content.setStretch(1, 1)
        self.setLayout(self._content)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()


def _breakable(text: str) -> str:
    return _LONG_WORD.sub(lambda word: "\u200b".join(textwrap.wrap(word[0], _PIECE_LENGTH)), text)
