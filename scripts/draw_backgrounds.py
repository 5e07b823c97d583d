"""Paints each chapter's fondo.png: .venv/bin/python scripts/draw_backgrounds.py

They are pale and hazy, so that nothing in them is taken for part of the stage.
"""

import math
from random import Random

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from recreo.maquinas.play.campaign import CHAPTERS, DATA


def disc(x, y, radius, color):
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{color}"/>'


def oval(x, y, across, down, color):
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="{color}"/>'


def box(x, y, width, height, color, corner=0):
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" fill="{color}"/>'


def polygon(points, color):
    return f'<polygon points="{" ".join(f"{x},{y}" for x, y in points)}" fill="{color}"/>'


def ridge(profile, color):
    return polygon([(0, 600), *((x, profile(x)) for x in range(0, 1001, 5)), (1000, 600)], color)


def hills(level, height, length, color):
    return ridge(
        lambda x: level + height * (math.sin(x / length + level) + math.sin(x / 57) / 5), color
    )


def peaks(level, height, length, color):
    def tooth(x, span):
        return abs((x + level) / span % 2 - 1)

    return ridge(lambda x: level - height * tooth(x, length) - height / 5 * tooth(x, 47), color)


def cloud(x, y):
    return (
        box(x - 50, y, 110, 24, "#FBFDFF", 12)
        + disc(x - 10, y, 22, "#FBFDFF")
        + disc(x + 22, y + 4, 16, "#FBFDFF")
    )


def palm(x, y, color):
    leaves = (
        f'<g transform="rotate({turn} {x} {y})">{oval(x + 34, y, 36, 7, color)}</g>'
        for turn in (25, -15, -60, -120, -165, 155)
    )
    return box(x - 3, y, 6, 600 - y, color) + "".join(leaves)


def gear(x, y, radius, color, hole):
    teeth = [(radius * (1 if step % 4 < 2 else 0.82), step * math.tau / 48) for step in range(48)]
    outline = [(x + reach * math.cos(angle), y + reach * math.sin(angle)) for reach, angle in teeth]
    return polygon(outline, color) + disc(x, y, radius * 0.35, hole)


def skyline(level, color, windows, random):
    for x in range(-10, 1000, 68):
        top = level - random.randint(0, 110)
        yield box(x, top, 60, 600, color, 4)
        yield from (
            box(x + dx, y, 10, 13, windows) for dx in (12, 38) for y in range(top + 14, 600, 30)
        )


def scenes():
    """Yields each chapter's sky, from top to bottom, and what stands before it."""
    random = Random(1)
    clouds = [cloud(210, 90), cloud(560, 60), cloud(800, 190)]
    stars = [
        disc(random.randint(0, 1000), random.randint(0, 400), random.uniform(1, 2.2), "#FFF")
        for _star in range(70)
    ]
    yield (
        "#BFE3F5",
        "#F4F8EC",
        [
            disc(890, 80, 44, "#FFF1B8"),
            *clouds,
            hills(440, 30, 130, "#D6EAD6"),
            hills(525, 22, 170, "#C2E0BE"),
        ],
    )
    yield (
        "#C6DFF7",
        "#F6F3EA",
        [
            *clouds[:2],
            peaks(430, 190, 170, "#DAE2EF"),
            peaks(530, 130, 230, "#C9D8E4"),
            hills(565, 5, 40, "#B5D9EE"),
        ],
    )
    palms = [
        palm(x, y, "#C3E0C6")
        for x, y in ((90, 250), (220, 370), (640, 400), (800, 280), (930, 360))
    ]
    yield (
        "#D2EFE6",
        "#F7F8E4",
        [clouds[1], hills(420, 45, 110, "#DDEED8"), *palms, hills(545, 18, 60, "#B7DABB")],
    )
    yield (
        "#FBE0C8",
        "#FFF6E2",
        [
            disc(500, 400, 130, "#FFF0C4"),
            hills(455, 24, 150, "#F6DFC0"),
            hills(535, 26, 210, "#EFD0AC"),
        ],
    )
    yield (
        "#CFE2F3",
        "#FBF1E6",
        [
            *clouds,
            *skyline(450, "#E1E4EE", "#EDEEF3", random),
            *skyline(570, "#D2D7E5", "#F3EEDD", random),
        ],
    )
    craters = [oval(x, y, 46, 9, "#C9C4DE") for x, y in ((170, 570), (520, 583), (850, 565))]
    yield (
        "#AFB4E6",
        "#EBDDF0",
        [
            *stars,
            disc(830, 120, 56, "#CFD9F5"),
            disc(150, 170, 20, "#F0D5DD"),
            hills(525, 14, 140, "#D8D4E8"),
            *craters,
        ],
    )
    gears = [
        gear(x, y, r, "#E9DCC6", "#F4EBDA")
        for x, y, r in (
            (110, 500, 150),
            (315, 570, 90),
            (900, 110, 130),
            (735, 35, 72),
            (930, 540, 80),
        )
    ]
    yield "#F2E7D3", "#F8F1E3", gears


if __name__ == "__main__":
    for chapter, (top, bottom, shapes) in zip(CHAPTERS, scenes(), strict=True):
        svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 600">
            <linearGradient id="sky" x1="0" y1="0" x2="0" y2="1">
            <stop offset="0" stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>
            </linearGradient>{box(0, 0, 1000, 600, "url(#sky)")}{"".join(shapes)}</svg>"""
        image = QImage(1500, 900, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            QSvgRenderer(QByteArray(svg.encode())).render(painter)
        (DATA / chapter.folder).mkdir(parents=True, exist_ok=True)
        image.save(str(DATA / chapter.folder / "fondo.png"))
