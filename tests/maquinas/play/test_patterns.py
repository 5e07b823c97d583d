"""Where "repeat" puts the copy of a section that has no road."""

from dataclasses import replace

import pytest

from recreo.maquinas.geometry import Point
from recreo.maquinas.piece import Kind, Piece
from recreo.maquinas.play.patterns import repetitions
from tests.support.server import own_stage


@pytest.mark.parametrize(
    ("room", "step"),
    [({"width": 900, "height": 600}, (80, 0)), ({"width": 600, "height": 600}, (0, -60))],
)
def test_it_goes_sideways_in_a_wide_stage_and_upwards_in_a_tall_one(room, step):
    corners = [Point(100, 500), Point(180, 500), Point(140, 440)]
    bay = tuple(Piece(Kind.BAR, corners[n - 1], corners[n]) for n in range(3))
    copy = next(repetitions(bay, bay, replace(own_stage(), **room)))
    assert {piece.at for piece in copy} == {corner.plus(Point(*step)) for corner in corners}
