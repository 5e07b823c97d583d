"""Records sound from the microphone, using the SDL library that comes with pygame.

It calls SDL directly and reads SDL's queue. pygame's own capture can hang on closing: it calls
Python from the audio thread, and holds the interpreter's lock while it waits for that thread.
"""

import ctypes
import sys
from ctypes import c_int, c_uint8, c_uint16, c_uint32, c_void_p

import numpy as np
from numpy.typing import NDArray

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.ui.mixer import SDL_MODULE

_AUDIO_SUBSYSTEM, _LITTLE_ENDIAN_16_BITS, _CAPTURE = 0x10, 0x8010, 1


class NoMicrophone(RecreoError):
    def __init__(self) -> None:
        super().__init__(_("Este equipo no tiene micrófono, o no deja usarlo."))


class _AudioSpec(ctypes.Structure):
    _fields_ = (
        *(("freq", c_int), ("format", c_uint16), ("channels", c_uint8), ("silence", c_uint8)),
        *(("samples", c_uint16), ("padding", c_uint16), ("size", c_uint32)),
        *(("callback", c_void_p), ("userdata", c_void_p)),
    )


class Microphone:
    """A recording from the default microphone, which starts as soon as the object is created.

    The sound output device must stay closed until `stop` is called.
    """

    def __init__(self, rate: int) -> None:
        self._sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else SDL_MODULE)
        self._rate, wanted = rate, _AudioSpec(rate, _LITTLE_ENDIAN_16_BITS, 1, samples=1024)
        if self._sdl.SDL_InitSubSystem(_AUDIO_SUBSYSTEM):
            raise NoMicrophone
        self._device = self._sdl.SDL_OpenAudioDevice(None, _CAPTURE, ctypes.byref(wanted), None, 0)
        if not self._device:
            self._sdl.SDL_QuitSubSystem(_AUDIO_SUBSYSTEM)
            raise NoMicrophone
        self._sdl.SDL_PauseAudioDevice(self._device, 0)

    @property
    def seconds(self) -> float:
        return float(self._sdl.SDL_GetQueuedAudioSize(self._device) / 2 / self._rate)

    def stop(self) -> NDArray[np.float32]:
        """Closes the microphone, and returns the recorded mono samples, from -1 to 1."""
        buffer = ctypes.create_string_buffer(self._sdl.SDL_GetQueuedAudioSize(self._device))
        size = self._sdl.SDL_DequeueAudio(self._device, buffer, len(buffer))
        self._sdl.SDL_CloseAudioDevice(self._device)
        self._sdl.SDL_QuitSubSystem(_AUDIO_SUBSYSTEM)
        return np.frombuffer(buffer.raw[:size], "<i2").astype(np.float32) / np.float32(2**15)
