"""The widget that shows a question to a pupil, with the controls to answer it.

Tests, practice, live games and the editor's preview all use it.
"""

from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _
from recreo.exercises.presentation.answer_panels import panel_for
from recreo.exercises.presentation.pictures import Photo, ReadBlob, picture_widget, stored_blob
from recreo.questions.asking import Asking, Response
from recreo.questions.question import is_digest
from recreo.ui import sound, theme
from recreo.ui.big_text import GrowingLabel
from recreo.ui.layouts import STRETCH, column, row, stretched, widget_with
from recreo.ui.listen_button import ListenButton, Phrase
from recreo.ui.widgets import Notice, card, label

_SHORT_CLUE, _LONG_CLUE = 70, 200


class Aid(NamedTuple):
    """Extra widgets that a game shows beside a question, to help the pupil answer it.

    `picture` is shown if the question has no picture of its own, and `line` goes under the
    question's text.
    """

    picture: QWidget | None
    line: QWidget | None


class AskingView(QWidget):
    def __init__(
        self,
        asking: Asking,
        read: ReadBlob = stored_blob,
        *,
        spoken: Phrase | None = None,
        aid: Aid | None = None,
    ) -> None:
        """Builds the widget that shows a question to a pupil, with the controls to answer it.

        `read` loads a photo or a recording by the hash under which it is stored. `spoken` is a
        phrase for the computer's voice to read aloud if the question has no recording.
        """
        super().__init__()
        self.panel = panel_for(asking, read)
        self._listen, self._no_sound = ListenButton(), Notice()
        self._heard = (read(asking.recording) if asking.recording else None) or spoken
        self._needs_sound = bool(spoken) or asking.is_only_heard
        clue, instruction = asking.clue or asking.instruction, asking.clue and asking.instruction
        is_arranged = asking.response is Response.ARRANGE
        role = "title" if len(clue) < _SHORT_CLUE and not is_arranged else "heading"
        role = role if len(clue) < _LONG_CLUE else "lead"
        words = column(
            GrowingLabel(clue, role, 30 if is_arranged else 42),
            *([label(instruction, "section", centered=True)] if instruction else []),
            *([aid.line] if aid and aid.line else []),
            row(STRETCH, self._listen, STRETCH),
            self._no_sound,
            spacing=2,
        )
        words.setStretch(0, 1)
        content = row(stretched(widget_with(words)))
        own = picture_widget(asking.picture, theme.scaled_if_room(110), read)
        if picture := own or (aid.picture if aid else None):
            content.insertWidget(0, picture, 1 if isinstance(picture, Photo) else 0)
        layout = column(card(content, margin=6 if is_arranged else 12), self.panel, spacing=8)
        has_large_options = is_arranged or any(map(is_digest, asking.options))
        layout.setStretch(0, 3 if isinstance(picture, Photo) or not has_large_options else 1)
        layout.setStretch(1, 4 if has_large_options else 3 if asking.options else 0)
        self.setLayout(layout)
        self.setFocusProxy(self.panel)
        if self._heard:
            self._listen.offer(self._heard)
        sound.speaker().changed.connect(self._explain_silence)
        self._explain_silence()

    def play_soon(self) -> None:
        if self._heard:
            QTimer.singleShot(0, self._listen, self._listen.speak)

    def _explain_silence(self) -> None:
        if not self._needs_sound or (self._heard and sound.speaker().is_on):
            self._no_sound.say("")
        elif not self._heard:
            self._no_sound.say(_("El sonido aún no ha llegado a este equipo."), "note")
        elif sound.can_play():
            self._no_sound.say(_("Esta pregunta se escucha. Activa el sonido con F8."), "note")
        else:
            self._no_sound.say(_("Esta pregunta se escucha, y este equipo no suena."), "note")
