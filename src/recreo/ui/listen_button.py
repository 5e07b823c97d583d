"""A button that plays a recording, or has the computer's voice read something aloud."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent

from recreo.core.i18n import _
from recreo.core.voices import voice_for
from recreo.ui.background import Task
from recreo.ui.dialogs import reporting, tell
from recreo.ui.icons import icon
from recreo.ui.sound import can_play, speaker
from recreo.ui.widgets import Button, shortcut

_PAUSE_MILLISECONDS = 250


class Phrase(NamedTuple):
    text: str
    language: str


def can_speak(language: str) -> bool:
    return can_play() and bool(voice_for(language))


class ListenButton(Button):
    """A button, with the shortcut F3, that plays recordings or reads phrases aloud.

    It is hidden unless its first phrase can be heard on this computer. Later phrases in a language
    with no voice are skipped.
    """

    def __init__(self) -> None:
        super().__init__(_("Escuchar (F3)"))
        self.setIcon(icon("account-voice"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keyboard has its key.
        self._phrases: Sequence[Phrase | bytes] = ()
        self._recordings: list[bytes] = []
        self._task: Task | None = None
        self._next = QTimer(self)
        self._next.setSingleShot(True)
        self._next.timeout.connect(self._play_next)
        self.clicked.connect(self.speak)
        shortcut(self, "F3", self.click)
        speaker().changed.connect(self._refresh)
        self.hide()

    def offer(self, *phrases: Phrase | bytes) -> None:
        """Sets the phrases or recordings that the button plays, in order.

        Add the button to a layout first, or it would show as a window of its own.
        """
        self._stop()
        self._phrases = phrases
        self._refresh()

    def speak(self) -> None:
        self._stop()
        if speaker().is_on:
            phrases = self._phrases
            self._task = Task(
                self, lambda _channel: _record(phrases), self._play, partial(tell, self)
            )

    def _refresh(self) -> None:
        self.setVisible(any(map(_can_be_heard, self._phrases[:1])))
        self.setEnabled(speaker().is_on)
        self.setToolTip("" if speaker().is_on else _("Activa el sonido con F8."))

    def _play(self, recordings: list[bytes]) -> None:
        self._recordings = recordings
        self._play_next()

    def _play_next(self) -> None:
        if self._recordings:
            with reporting(self):
                seconds = speaker().speak(self._recordings.pop(0))
                self._next.start(round(1000 * seconds) + _PAUSE_MILLISECONDS)

    def _stop(self) -> None:
        if self._task:
            self._task.discard()
            self._task = None
            self._next.stop()
            speaker().stop_speaking()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()


def _can_be_heard(phrase: Phrase | bytes) -> bool:
    return can_speak(phrase.language) if isinstance(phrase, Phrase) else can_play()


def _record(phrases: Sequence[Phrase | bytes]) -> list[bytes]:
    recordings = []
    for phrase in phrases:
        if isinstance(phrase, bytes):
            recordings.append(phrase)
        elif phrase.text and (voice := voice_for(phrase.language)):
            recordings.append(voice.recording_of(phrase.text))
    return recordings
