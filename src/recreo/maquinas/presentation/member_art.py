"""Draws bars, platforms, ropes and tapes, so that their strength and their load can be seen.

Each look is drawn once, into a long thin image called a strip, which is then stretched between a
piece's ends. That is several times quicker than stroking hundreds of wide lines.
"""

import math
from bisect import bisect
from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from recreo.core.i18n import _
from recreo.maquinas.geometry import Point
from recreo.maquinas.presentation.sprites import new_sprite, sharpness_for
from recreo.maquinas.serialization.model import Kind, Setting, Stage
from recreo.ui.art import pen

TENSION, COMPRESSION, BENDING = "#E0301E", "#2F62F0", "#8E2BC4"
SHADES = 10
_STEEL_FROM, _SOUND_FROM = 1500, 450  # Breaking forces in newtons, at the usual weight.
_STRIP_LENGTHS = (14, 40, 80, 140, 240, 420)
# A piece uses the next strip when it would stretch this one by more than about a third.
_STRETCH_LIMITS = tuple(length * 1.35 for length in _STRIP_LENGTHS[:-1])
# Up to this sharpness, a strip is smoothed once, by doubling its size, and is then copied with no
# smoothing. That looks the same and takes a third less time. Sharper strips would grow too large.
_MOST_PRESMOOTHED = 2


class Strength(IntEnum):
    """How strong a piece looks: for a bar, cracked wood, sound wood or steel."""

    FRAIL = auto()
    SOUND = auto()
    STEEL = auto()


def strength_of(kind: Kind, stage: Stage | None) -> Strength:
    """Returns how strong that kind of piece should look, from the force that breaks it."""
    limit = stage.breakforce_of(kind) if stage else None
    usual = limit / (stage.heft or 1) if stage and limit else math.inf
    if usual >= _STEEL_FROM:
        return Strength.STEEL
    return Strength.SOUND if usual >= _SOUND_FROM else Strength.FRAIL


def material_of(kind: Kind, stage: Stage) -> str:
    """Returns the translated name of the material that the piece seems made of, such as "Acero"."""
    strength = strength_of(kind, stage)
    if kind in (Kind.BAR, Kind.PLATFORM):
        names = (_("Madera agrietada"), _("Madera"), _("Acero"))
    elif kind is Kind.ROPE:
        names = (_("Cuerda deshilachada"), _("Cáñamo"), _("Cable de acero"))
    else:
        names = (_("Lona remendada"), _("Lona"), _("Lona reforzada"))
    return names[list(Strength).index(strength)]


class Look(NamedTuple):
    """The appearance of a bar, platform, rope or tape: its kind, and how strong it should seem.

    Together they choose its colours and texture. Steel is dark, to stand out against a sky, unless
    `is_on_dark` says that what lies behind it is dark too.
    """

    kind: Kind
    strength: Strength = Strength.STEEL
    is_on_dark: bool = False

    @property
    def is_dark(self) -> bool:
        return self.strength is Strength.STEEL and not (self.is_on_dark or self.kind is Kind.TAPE)


def look_of(kind: Kind, stage: Stage | None) -> Look:
    """Returns how that kind of piece is drawn on the stage."""
    return Look(kind, strength_of(kind, stage), bool(stage and stage.setting is Setting.SPACE))


# A straight part of a piece: its start and its end, as x + yj, and its shade. A shade goes from
# -SHADES, for full compression, to SHADES, for full tension.
Segment = tuple[complex, complex, int]

_WIDTHS = {Kind.BAR: 6, Kind.PLATFORM: 11, Kind.ROPE: 4, Kind.TAPE: 8}
# Each pair is the colour of a material's edge, and that of its core.
_STEEL, _PALE_STEEL = ("#141922", "#3E4652"), ("#44505E", "#C9D4DF")
_WOOD, _OLD_WOOD = ("#5A3A1C", "#D9A45F"), ("#5E5142", "#CDBB9B")
_ROPES = {
    Strength.SOUND: ("#6B4420", "#E2B878"),
    Strength.FRAIL: ("#7A6746", "#E6D5AC"),
}
_GLINT = "#A9B6C6"
_MARGIN = 3  # A strip is this much wider on each side, for soft edges and loose threads.


def draw_member(painter: QPainter, look: Look, points: Sequence[Point]) -> None:
    """Draws one bar, platform, rope or tape through the points, without any tint for its load."""
    ends = pairwise(complex(*point) for point in points)
    draw_segments(painter, look, [(start, end, 0) for start, end in ends])


def draw_segments(painter: QPainter, look: Look, segments: Iterable[Segment]) -> None:
    """Draws straight lengths of bar, platform, rope or tape, all of one kind and strength.

    Each segment is a start, an end and a tint that shows its load. The painter must not be skewed.
    """
    sharpness, world = sharpness_for(painter), painter.transform()
    zoom, origin = complex(world.m11(), world.m12()), complex(world.dx(), world.dy())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, sharpness > _MOST_PRESMOOTHED)
    for start, end, shade in segments:
        if length := abs(end - start):
            at, span = origin + start * zoom, (end - start) * zoom
            dx, dy = span.real, span.imag
            painter.setTransform(QTransform(dx, dy, -dy / length, dx / length, at.real, at.imag))
            strip_length = _STRIP_LENGTHS[bisect(_STRETCH_LIMITS, length)]
            painter.drawImage(*_strip(look, shade, strip_length, sharpness))
    painter.restore()


@lru_cache(2000)
def _strip(look: Look, shade: int, length: int, sharpness: float) -> tuple[QRectF, QImage]:
    """Paints an image of a straight bar, platform, rope or tape, to stretch between its ends.

    It returns the box to draw the image in, and the image. In the box, x goes from 0 at the piece's
    start to 1 at its end, and y is in the stage's pixels.
    """
    width = _WIDTHS[look.kind]
    reach = width / 2 + (_MARGIN if look.strength is Strength.FRAIL else 1)
    edge, core = _colors_of(look, shade)
    with new_sprite(QRectF(0, -reach, length, 2 * reach), sharpness) as (image, painter):
        painter.fillRect(QRectF(0, -width / 2, length, width), edge)
        inner = width / 2 - (1.5 if look.kind is Kind.PLATFORM else 1)
        painter.fillRect(QRectF(0, -inner, length, 2 * inner), core)
        # Pale details keep dark steel in sight where a stage's own photo is dark.
        _draw_texture(painter, look, length, inner, QColor(_GLINT) if look.is_dark else edge)
    if sharpness <= _MOST_PRESMOOTHED:
        image = image.scaled(image.size() * 2, mode=Qt.TransformationMode.SmoothTransformation)
    overlap = 0.04 if look.kind is Kind.TAPE else 0  # A tape's links would leave gaps at a bend.
    return QRectF(-overlap, -reach, 1 + 2 * overlap, 2 * reach), image


def _colors_of(look: Look, shade: int) -> tuple[QColor, QColor]:
    """Returns a piece's edge and core colours, tinted red for tension or blue for compression."""
    if look.kind is Kind.TAPE:
        colors = ("#2D6B4F", "#D8D2AE" if look.strength is Strength.FRAIL else "#EAF6E4")
    elif look.strength is Strength.STEEL:
        colors = _PALE_STEEL if look.is_on_dark else _STEEL
    elif look.kind is Kind.ROPE:
        colors = _ROPES[look.strength]
    else:
        colors = _WOOD if look.strength is Strength.SOUND else _OLD_WOOD
    tint, share = TENSION if shade > 0 else COMPRESSION, abs(shade) / SHADES
    if look.is_dark:  # A weak tint does not show on a dark colour.
        share = math.sqrt(share)
    return _mixed(colors[0], tint, share / 2), _mixed(colors[1], tint, share)


def _mixed(color: str, other: str, share: float) -> QColor:
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return QColor(*(round(own + (theirs - own) * share) for own, theirs in pairs))


def _draw_texture(painter: QPainter, look: Look, length: int, inner: float, ink: QColor) -> None:
    line = pen(ink, 0.9)
    line.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setPen(line)
    if look.kind in (Kind.ROPE, Kind.TAPE):  # The twist of a rope, or the weave of a tape.
        lean = inner if look.kind is Kind.ROPE else 0
        painter.drawLines([QLineF(x, -inner, x + 2 * lean, inner) for x in range(3, length, 7)])
    elif look.strength is not Strength.STEEL:  # This is the wood's grain.
        for number, x in enumerate(range(6, length - 12, 19)):
            y = inner * (0.45 if number % 2 else -0.4)
            painter.drawLine(QLineF(x, y, x + 13, y * 0.7))
    elif look.kind is Kind.PLATFORM:  # These are rivets.
        painter.setPen(pen(ink, 2.4))
        painter.drawPoints([QPointF(x, 0) for x in range(12, length - 8, 14)])
    else:  # This is the shine along a steel bar.
        painter.drawLine(QLineF(0, -inner / 2, length, -inner / 2))
    if look.strength is Strength.FRAIL:
        _draw_wear(painter, look.kind, length, inner, ink)


def _draw_wear(painter: QPainter, kind: Kind, length: int, inner: float, ink: QColor) -> None:
    """Draws the loose threads of a frail rope, or the cracks of any other frail piece."""
    painter.setPen(pen(ink if kind is Kind.ROPE else "#2B2018", 1.3))
    for number, x in enumerate(range(min(length // 2, 22), length - 6, 37)):
        side = 1 if number % 2 else -1
        if kind is Kind.ROPE:  # These are loose threads.
            painter.drawLines([QLineF(x, 0, x + way * 6, side * (inner + 3)) for way in (-1, 1)])
        else:
            crack = ((0, inner + 1), (3, inner * 0.3), (-1, 0), (3, -inner * 0.5))
            painter.drawPolyline([QPointF(x + dx, side * y) for dx, y in crack])
