import random

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from recreo.core.settings import Settings
from recreo.maquinas.geometry import Point
from recreo.maquinas.presentation.game.labels import box_beside, write_above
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


def test_the_labels_of_a_joint_stay_in_view_and_apart_wherever_it_is(qapp):
    theme.keep(Settings())
    chance, view = random.Random(1), QRectF(0, 0, 900, 440)
    for _joint in range(300):
        joint = Point(chance.choice([3, 40, 450, 897]), chance.choice([3, 40, 220, 437]))
        taken = []
        for _arrow in range(4):
            angle = chance.uniform(0, 360)
            tip = QPointF(*joint.at_angle(angle, chance.uniform(10, 90)))
            box = box_beside("peso 12,5 N", tip, angle, taken, view)
            assert view.contains(box)
            assert not box.contains(tip)
            assert not any(map(box.intersects, taken))
            taken.append(box)
