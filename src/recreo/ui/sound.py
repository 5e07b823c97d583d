"""Defines the sound effects, and plays them and speech for the whole application.

The sound device is opened on first use, and closed after some seconds of silence.
"""

import time
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from recreo.core.settings import Settings, save_settings
from recreo.ui import theme

if TYPE_CHECKING:
    from recreo.ui.mixer import Mixer

IDLE_SECONDS = 8.0  # An open device keeps the processor busy, even with nothing to play.
_LEAST_GAP_SECONDS = 0.06  # An effect that repeats sooner is heard as a buzz.
_SPEECH = "speech"
_SPEECH_LEVEL = 0.9


class Effect(NamedTuple):
    name: str
    level: float

    @property
    def path(self) -> Path:
        return Path(__file__).with_name("sounds") / f"{self.name}.wav"


KEY = Effect("key", 0.15)
PLACE = Effect("place", 0.35)
RIGHT = tuple(Effect(f"right-{number}", 0.4) for number in range(1, 6))  # Each is higher.
WRONG = Effect("wrong", 0.45)
WIN = Effect("win", 0.5)
LOSE = Effect("lose", 0.4)
FANFARE = Effect("fanfare", 0.6)
STARS = tuple(Effect(f"star-{number}", 0.35) for number in range(1, 4))
MEDAL = Effect("medal", 0.5)
DICE = Effect("dice", 0.35)
BLOW = Effect("blow", 0.6)
BLOCK = Effect("block", 0.35)
IMPACT = Effect("impact", 0.7)
BREAK = Effect("break", 0.7)
ROLLING = Effect("rolling", 0.35)
CREAKING = Effect("creaking", 0.4)
ROCKET = Effect("rocket", 0.45)


class Speaker(QObject):
    """The application's single sound output. Without a sound device, playing does nothing."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.has_device = True  # It is presumed until the first sound is tried.
        self.is_held = False  # While the microphone is open, nothing sounds.
        self._mixer: Mixer | None = None
        self._last_played: dict[Effect, float] = {}
        self._idle = QTimer(self)
        self._idle.timeout.connect(self._close_if_silent)

    @property
    def is_on(self) -> bool:
        settings = theme.settings()
        return self.has_device and not (settings.muted or settings.silenced)

    def adopt(self, settings: Settings) -> None:
        """Applies changed volume or mute settings, and saves them."""
        theme.keep(settings)
        if not self.is_on:
            self.close()
        elif self._mixer:
            self._mixer.set_volume(_gain())
        self.changed.emit()
        save_settings(settings)

    def get_ready(self) -> None:
        """Opens the sound device, or keeps it open, so that the next sound starts with no delay.

        Opening it takes several frames, which an animation would show as a jerk.
        """
        self._open()

    def play(self, effect: Effect, strength: float = 1) -> None:
        is_too_soon = time.monotonic() - self._last_played.get(effect, 0) < _LEAST_GAP_SECONDS
        if not is_too_soon and (mixer := self._open()):
            self._last_played[effect] = time.monotonic()
            mixer.play(effect.path, effect.level * min(1, strength))

    def hold(self, effect: Effect, strength: float) -> None:
        """Plays a sound effect in a loop at the given strength. A strength of 0 stops it."""
        if strength > 0 and (mixer := self._open()):
            mixer.loop(effect.path, effect.level * min(1, strength))
        elif self._mixer:
            self._mixer.stop(effect.path)

    def speak(self, recording: bytes) -> float:
        """Plays a WAV or an MP3, and returns how many seconds it lasts."""
        mixer = self._open()
        return mixer.play(recording, _SPEECH_LEVEL, _SPEECH) if mixer else 0

    def stop_speaking(self) -> None:
        if self._mixer:
            self._mixer.stop(_SPEECH)

    def close(self) -> None:
        self._idle.stop()
        if self._mixer:
            self._mixer.close()
            self._mixer = None

    def _open(self) -> "Mixer | None":
        if self.is_held or not self.is_on:
            return None
        if self._mixer is None:
            from recreo.ui.mixer import Mixer, NoSoundDevice

            try:
                self._mixer = Mixer()
            except NoSoundDevice:
                self.has_device = False
                self.changed.emit()
                return None
            self._mixer.set_volume(_gain())
        self._idle.start(round(IDLE_SECONDS * 1000))
        return self._mixer

    def _close_if_silent(self) -> None:
        if not (self._mixer and self._mixer.is_playing):
            self.close()


def speaker() -> Speaker:
    application = theme.application()
    found = application.property("speaker")
    if not isinstance(found, Speaker):
        application.setProperty("speaker", found := Speaker(application))
    return found


def play(effect: Effect, strength: float = 1) -> None:
    speaker().play(effect, strength)


def can_play() -> bool:
    """Returns whether this computer has a sound device that the teacher has not silenced.

    The pupil's own mute button is not taken into account.
    """
    return speaker().has_device and not theme.settings().silenced


def _gain() -> float:
    """Returns the mixer's gain, from 0 to 1. The volume is squared so that its steps sound even."""
    return (theme.settings().volume / 100) ** 2
