from itertools import pairwise, product

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter

from recreo.core.settings import Settings
from recreo.maquinas.presentation.pictures import picture_of
from recreo.maquinas.serialization.model import Stage
from recreo.ui import theme

SKY, GRASS = "#3060c0", "#20a040"


def sunny_field():
    picture = QImage(500, 300, QImage.Format.Format_RGB32)
    picture.fill(QColor(SKY))
    with QPainter(picture) as painter:
        painter.fillRect(0, 200, 500, 100, QColor(GRASS))
        painter.fillRect(420, 30, 50, 50, QColor("yellow"))
    return picture


def shown_in(room, picture):
    theme.keep(Settings())
    stage = Stage(width=1000, height=600)
    return picture_of(stage, picture, room, scenery_only=True, fill_room=True)


@pytest.mark.parametrize(
    ("room", "sky", "grass"),
    [
        (QSize(1000, 300), [(0, 0), (240, 40), (880, 50)], [(0, 299), (999, 260)]),
        (QSize(500, 900), [(0, 0), (445, 160), (445, 299)], [(0, 601), (499, 899)]),
    ],
)
def test_a_stages_picture_lends_its_colours_to_the_edges_with_no_second_sun(qapp, room, sky, grass):
    shown = shown_in(room, sunny_field())
    assert all(difference(shown.pixelColor(*at), QColor(SKY)) < 15 for at in sky)
    assert all(difference(shown.pixelColor(*at), QColor(GRASS)) < 15 for at in grass)


@pytest.mark.parametrize("room", [QSize(1000, 300), QSize(500, 900)])
def test_a_busy_picture_leaves_no_stripes_outside_the_stage(qapp, room):
    picture = sunny_field()
    with QPainter(picture) as painter:
        for x, y in product(range(0, 500, 40), range(0, 300, 40)):
            painter.fillRect(x, y, 20, 20, QColor("white"))
    shown = shown_in(room, picture)
    edge = [(20, y) for y in range(300)] if room.width() == 1000 else [(x, 20) for x in range(500)]
    colours = [shown.pixelColor(*at) for at in edge]
    assert max(difference(*pair) for pair in pairwise(colours)) <= 3


def difference(one, other):
    return max(abs(a - b) for a, b in zip(one.getRgb(), other.getRgb(), strict=True))
