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


@pytest.mark.parametrize(
    ("room", "sky", "grass"),
    [
        (QSize(1000, 300), [(0, 50), (240, 190), (880, 50), (999, 190)], [(0, 210), (999, 210)]),
        (QSize(500, 900), [(0, 0), (445, 160), (445, 299)], [(0, 601), (499, 899)]),
    ],
)
def test_a_stages_picture_goes_on_to_the_edges_with_no_second_sun(qapp, room, sky, grass):
    theme.keep(Settings())
    stage = Stage(width=1000, height=600)
    shown = picture_of(stage, sunny_field(), room, scenery_only=True, fill_room=True)
    assert {shown.pixelColor(*at).name() for at in sky} == {SKY}
    assert {shown.pixelColor(*at).name() for at in grass} == {GRASS}
