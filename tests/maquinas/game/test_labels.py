import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from recreo.core.settings import Settings
from recreo.maquinas.presentation.game.labels import write_above
from recreo.ui import theme


def painted_pixels(x, y):
    theme.keep(Settings())
    image = QImage(400, 200, QImage.Format.Format_Alpha8)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(3, 3)
        write_above(painter, QPointF(x, y), "Plataforma: tensión de 3,9 N")
    return sum(map(bool, bytes(image.constBits())))


@pytest.mark.parametrize("place", [(2, 100), (398, 100), (200, 2), (2, 2)])
def test_a_label_near_an_edge_is_whole(qapp, place):
    assert painted_pixels(*place) == pytest.approx(painted_pixels(200, 100), rel=0.02)


def test_a_label_of_something_out_of_view_stays_out(qapp):
    assert painted_pixels(-300, 100) == 0
