"""Saves a run as an animated GIF. The machine is simulated again, which gives the same run."""

import math
from collections.abc import Iterator
from io import BytesIO
from itertools import product
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage

from recreo.core.files import write_atomically
from recreo.core.progress import Report
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.presentation import machine_art
from recreo.maquinas.presentation.pictures import painting
from recreo.maquinas.serialization.model import Stage

_FRAME_MILLISECONDS = 40
_MOST_FRAMES = 400  # Pillow keeps them all in memory, so long runs get a lower frame rate.
_LAST_FRAME_MILLISECONDS = 1200


def write_gif(
    path: Path,
    stage: Stage,
    machine: Machine,
    seconds: float,
    scenery: QImage,
    report: Report,
) -> Path:
    """Saves the first `seconds` of the machine's run as a GIF, drawn over the `scenery` image.

    It can run in a background thread, since it paints only on QImages. `report` is called with the
    share done, and may raise to cancel.
    """
    interval = max(_FRAME_MILLISECONDS, 10 * math.ceil(seconds * 100 / _MOST_FRAMES))
    count = math.ceil(seconds * 1000 / interval) + 1
    recording = Recording(stage, machine)
    art = machine_art.RunArt(stage, recording.pieces)

    def frames() -> Iterator[Image.Image]:
        for index in range(count):
            report(index / count)
            recording.advance_to(min(seconds, index * interval / 1000))
            image = scenery.copy()
            with painting(image, stage) as painter:
                machine_art.draw_trail(painter, recording.trail_until())
                art.draw_frame(painter, recording.frame_at(recording.duration))
            size = (image.width(), image.height())
            yield Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "BGRX")

    pictures = frames()
    first = next(pictures)
    palette = _palette_for(first)
    rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    buffer = BytesIO()
    durations = [interval] * (count - 1) + [_LAST_FRAME_MILLISECONDS]
    first.quantize(palette=palette, dither=Image.Dither.NONE).save(
        buffer, "GIF", save_all=True, append_images=rest, duration=durations, loop=0, optimize=False
    )
    report(1)  # This is the last moment to cancel.
    write_atomically(path, buffer.getvalue())
    return path


def _palette_for(first: Image.Image) -> Image.Image:
    """Returns one palette for all the GIF's frames, so that colours do not flicker.

    It has the colours of the first frame, and an even spread of others for things that appear
    later.
    """
    levels = (0, 64, 128, 192, 255)
    cube = [value for color in product(levels, repeat=3) for value in color]
    palette = Image.new("P", (1, 1))
    palette.putpalette(cube + (first.quantize(256 - len(cube) // 3).getpalette() or []))
    return palette
