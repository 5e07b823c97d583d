"""Plays sounds on the output device with pygame's mixer. It needs no Qt."""

import io
import os
import sys
from collections.abc import Hashable
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # SDL would swallow Ctrl+C and a shutdown.

import pygame

from recreo.core.errors import RecreoError
from recreo.core.i18n import _

if sys.platform == "win32":
    from recreo.core import windows

SDL_MODULE = pygame.base.__file__  # It links to SDL, so SDL's functions are found through it.
_RATE, _BUFFER, _CHANNELS = 44_100, 1024, 16


class NoSoundDevice(Exception):
    """The computer has no sound device that can be opened."""


class Mixer:
    """Plays several sounds at once. If their levels add up to more than 1, all are turned down."""

    def __init__(self) -> None:
        # With nothing plugged in, SDL would freeze the window for eight seconds to wait for it.
        if sys.platform == "win32" and not windows.has_sound_device():
            raise NoSoundDevice(_("no hay parlantes ni audífonos conectados"))
        try:
            pygame.mixer.init(_RATE, -16, 2, _BUFFER, allowedchanges=0)
        except pygame.error as error:
            raise NoSoundDevice(str(error)) from error
        pygame.mixer.set_num_channels(_CHANNELS)
        self._volume = 1.0
        self._levels: dict[pygame.mixer.Sound, float] = {}
        self._named: dict[Hashable, pygame.mixer.Sound] = {}

    @property
    def driver(self) -> str:
        return pygame.mixer.get_driver()

    @property
    def is_playing(self) -> bool:
        return pygame.mixer.get_busy()

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self._balance()

    def play(
        self, wav: Path | bytes, level: float, name: Hashable = None, *, loops: bool = False
    ) -> float:
        """Starts playing a sound, and returns its length in seconds.

        If `name` is given, an earlier sound with the same name is stopped first.
        """
        try:
            sound = pygame.mixer.Sound(file=io.BytesIO(wav) if isinstance(wav, bytes) else wav)
        except pygame.error as error:
            raise RecreoError(_("Ese sonido está dañado.")) from error
        if name is not None:
            self.stop(name)
            self._named[name] = sound
        self._levels = {
            playing: was for playing, was in self._levels.items() if playing.get_num_channels()
        }
        self._levels[sound] = level
        self._balance()  # The others make room before this one is heard.
        sound.play(-1 if loops else 0)
        return sound.get_length()

    def loop(self, wav: Path, level: float) -> None:
        """Plays a sound repeatedly until `stop(wav)`.

        If it is already playing, only its level changes.
        """
        if (sound := self._named.get(wav)) and sound.get_num_channels():
            self._levels[sound] = level
            self._balance()
        else:
            self.play(wav, level, wav, loops=True)

    def stop(self, name: Hashable) -> None:
        if sound := self._named.pop(name, None):
            sound.stop()

    def close(self) -> None:
        pygame.mixer.quit()

    def _balance(self) -> None:
        scale = self._volume / max(1, sum(self._levels.values()))
        # Going down before going up keeps the sum within bounds at every instant.
        changes = sorted(
            self._levels.items(), key=lambda pair: pair[1] * scale - pair[0].get_volume()
        )
        for sound, level in changes:
            sound.set_volume(level * scale)
