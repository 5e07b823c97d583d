"""Synthesises every sound effect: .venv/bin/python scripts/make_sounds.py

The notes share one pentatonic scale, so effects that overlap never clash. They are soft-edged
and have little treble, which is what tires the ear.
"""

import wave
from pathlib import Path

import numpy as np

FOLDER = Path(__file__).resolve().parent.parent / "src/recreo/ui/sounds"
RATE = 22_050
PEAK = 0.9
SCALE = (0, 2, 4, 7, 9)  # These are semitones above C.
MIDDLE_C = 261.63


def times(seconds):
    """Returns the time of each sample in a sound of that length."""
    return np.arange(round(seconds * RATE)) / RATE


def pitch(degree):
    """Returns the frequency of a degree of the scale, where 0 is middle C and 5 the C above."""
    octave, place = divmod(degree, len(SCALE))
    return MIDDLE_C * 2 ** (octave + SCALE[place] / 12)


def struck(frequency, seconds, overtones=((4, 0.12),)):
    """Returns the samples of a struck bar's sound, like a marimba's.

    Each overtone is a ratio to `frequency` and a loudness. Overtones fade sooner than the note.
    """
    t = times(seconds)
    partials = (
        share * np.sin(2 * np.pi * frequency * ratio * t) * np.exp(-6 * ratio**0.7 * t / seconds)
        for ratio, share in ((1, 1), *overtones)
    )
    return sum(partials) * np.minimum(1, t / 0.004)


def note(degree, seconds=0.35):
    return struck(pitch(degree), seconds)


def bell(degree, seconds=0.7):
    return struck(pitch(degree), seconds, ((2, 0.3), (3, 0.08)))


def glide(start, end, seconds):
    """Returns a fading tone that slides from the frequency `start` to `end`."""
    t = times(seconds)
    phase = 2 * np.pi * np.cumsum(start * (end / start) ** (t / seconds)) / RATE
    return np.sin(phase) * np.exp(-5 * t / seconds) * np.minimum(1, t / 0.004)


def noise(low, high, seconds):
    """Returns noise between two frequencies. Its end joins its start, so it can loop."""
    count = len(times(seconds))
    frequencies = np.fft.rfftfreq(count, 1 / RATE)
    band = 1 / (1 + (frequencies / high) ** 4) * (1 - 1 / (1 + (frequencies / low) ** 4))
    # NumPy promises that this generator's numbers never change.
    white = np.random.RandomState(low + high).standard_normal(count)
    filtered = np.fft.irfft(np.fft.rfft(white) * band, count)
    return filtered / np.abs(filtered).max()


def burst(low, high, seconds):
    """Returns a noise between two frequencies that starts at once and fades."""
    t = times(seconds)
    return noise(low, high, seconds) * np.exp(-6 * t / seconds) * np.minimum(1, t / 0.002)


def together(*parts):
    """Mixes sounds into one. Each argument is a starting time in seconds and a sound."""
    placed = [np.pad(sound, (round(start * RATE), 0)) for start, sound in parts]
    length = max(map(len, placed))
    return sum(np.pad(sound, (0, length - len(sound))) for sound in placed)


def melody(degrees, beat, voice=note):
    """Returns those degrees of the scale played one after another, `beat` seconds apart."""
    return together(*((place * beat, voice(degree)) for place, degree in enumerate(degrees)))


def knock(frequency, seconds=0.07):
    return struck(frequency, seconds, ((2.3, 0.4), (3.9, 0.15)))


def creak():
    """Returns the sound of creaking wood: many quick knocks, which swell and fade twice."""
    slips = np.cumsum(0.022 + 0.009 * np.sin(np.arange(52) / 52 * 4 * np.pi))
    knocks = (
        (start, knock(330 + 60 * np.sin(n / 4), 0.03) * np.sin(n / 26 * np.pi) ** 2)
        for n, start in enumerate(slips)
    )
    return together(*knocks)


def effects():
    """Returns the samples of every sound effect, by its file's name."""
    chord = together(*((0, bell(degree, 1.1) / 2) for degree in (5, 7, 8, 10)))
    bounces = ((0, 700), (0.07, 880), (0.12, 620), (0.2, 810), (0.26, 740), (0.3, 900))
    splinters = ((0.03 * n, knock(520 + 170 * (n * 2 % 5)) * 0.6 / n) for n in range(1, 6))
    return {
        "key": knock(620, 0.05),
        "place": together((0, knock(330)), (0.05, knock(440) * 0.7)),
        **{f"right-{n + 1}": melody((3 + n, 5 + n), 0.06) for n in range(5)},
        "wrong": together((0, glide(230, 165, 0.28)), (0, knock(190) * 0.5)),
        "win": together((0, melody((3, 5, 7), 0.09)), (0.27, bell(8))),
        "lose": melody((4, 2, 3), 0.16, lambda degree: note(degree, 0.5)),
        "fanfare": together((0, melody((0, 2, 3, 5, 3, 5, 7), 0.1)), (0.75, chord)),
        **{f"star-{n + 1}": bell(7 + n + n // 2) for n in range(3)},
        "medal": melody((5, 7, 8, 10, 12), 0.07, bell),
        "dice": together(
            *((start, knock(tone, 0.05) * (1 - 2 * start)) for start, tone in bounces)
        ),
        "blow": together((0, glide(190, 70, 0.22)), (0, burst(200, 1400, 0.1) * 0.6)),
        "block": struck(587, 0.3, ((1.5, 0.5), (2.76, 0.25))),
        "impact": together((0, glide(240, 110, 0.13)), (0, burst(150, 900, 0.05) * 0.5)),
        "break": together((0, burst(400, 2600, 0.14)), (0, glide(200, 90, 0.18) * 0.6), *splinters),
        "rolling": noise(90, 380, 2) * (1 + 0.25 * np.sin(2 * np.pi * 7 * times(2))),
        "creaking": creak(),
        "rocket": noise(120, 500, 2) + 0.5 * noise(500, 1800, 2),
    }


def samples_of(sound):
    """Scales a sound to the standard peak, and converts it to 16-bit samples."""
    return np.round(sound / np.abs(sound).max() * PEAK * 32767).astype("<i2")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, sound in effects().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples_of(sound).tobytes())
