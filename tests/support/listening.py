"""Records what the real mixer sends to the sound device."""

import wave

import numpy as np
import scipy  # It loads scipy.signal, which is slow, only when that is used.

from recreo.ui import sound
from tests.support.limits import HANG_SECONDS

RATE = 44_100


class Microphone:
    def __init__(self, qtbot, path):
        self._qtbot, self._path = qtbot, path

    def heard(self):
        """Returns the left channel so far, from -1 to 1."""
        data = self._path.read_bytes() if self._path.exists() else b""
        return np.frombuffer(data[: len(data) // 4 * 4], "<i2")[::2] / 32768

    def next_seconds(self, seconds):
        """Returns that much sound, from after whatever the device has buffered."""
        start = len(self.heard()) + RATE // 10
        end = start + round(seconds * RATE)
        self._qtbot.waitUntil(lambda: len(self.heard()) >= end, timeout=HANG_SECONDS * 1000)
        return self.heard()[start:end]

    def take(self, seconds=0.4):
        """Listens for a while longer, and returns all that was played since the last take."""
        if self._path.exists():
            self.next_seconds(seconds)
        samples = self.heard()
        self.forget()
        return samples

    def forget(self):
        sound.speaker().close()
        self._path.unlink(missing_ok=True)


def peak(samples):
    return np.abs(samples).max(initial=0)


def likeness(samples, effect):
    """Returns how well the effect's own file matches some stretch of the samples, up to 1."""
    with wave.open(str(effect.path)) as file:
        own = np.repeat(np.frombuffer(file.readframes(RATE // 8), "<i2") / 32768, 2)
    energy = scipy.signal.fftconvolve(samples**2, np.ones(len(own)), "valid")
    match = scipy.signal.fftconvolve(samples, own[::-1], "valid")
    return (match / np.sqrt(np.maximum(energy, 1e-3) * (own @ own))).max()
