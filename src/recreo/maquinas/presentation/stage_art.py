"""How the fixed elements look, in the stage's pixels."""

from collections.abc import Iterable
from heapq import nlargest
from itertools import groupby
from operator import attrgetter

from PySide6.QtGui import QPainter

from recreo.maquinas.geometry import Box
from recreo.maquinas.machine import Machine
from recreo.maquinas.presentation import goal_art
from recreo.maquinas.presentation.area_art import continued, draw_terrain, draw_zone
from recreo.maquinas.presentation.ball_art import draw_ball
from recreo.maquinas.presentation.machine_art import draw_at_rest, draw_exit_locks
from recreo.maquinas.presentation.obstacle_art import draw_backing, draw_obstacles
from recreo.maquinas.presentation.piece_art import draw_fixed_point
from recreo.maquinas.presentation.vehicle_art import draw_vehicle, draw_wind
from recreo.maquinas.serialization.model import (
    Ball,
    Checkpoint,
    Element,
    ExitArea,
    FixedPoint,
    GivenPiece,
    Material,
    Obstacle,
    Setting,
    Stage,
    Terrain,
    Zone,
)
from recreo.maquinas.serialization.model.areas import region_of

_MOST_PADLOCKS = 2


def draw_elements(
    painter: QPainter, elements: Iterable[Element], stage: Stage | None = None
) -> None:
    """The `stage` gives the ground and the given pieces their looks, and the ball its vehicle."""
    for kind, group in groupby(elements, type):
        if kind is Obstacle:
            draw_obstacles(painter, [each.shape for each in group if isinstance(each, Obstacle)])
        elif kind is GivenPiece:
            pieces = tuple(each.piece for each in group if isinstance(each, GivenPiece))
            _draw_given(painter, pieces, stage)
        else:
            for element in group:
                _draw_element(painter, element, stage)


def draw_stage(painter: QPainter, stage: Stage, view: Box, *, scenery_only: bool = False) -> None:
    """Draws it for a player. The scenery is what stays as it is during a run."""
    left_out = (Ball, GivenPiece, Checkpoint, Zone) if scenery_only else ()
    draw_backing(painter, stage)
    if stage.wind and not scenery_only:
        draw_wind(painter, stage.wind, stage.box, None)
    shown = (each for each in stage.elements if not isinstance(each, left_out))
    for kind, group in groupby(shown, type):
        if kind is Terrain:
            _draw_land(painter, stage, view)
        else:
            draw_elements(painter, group, stage)
    if stage.elements.checkpoints and not scenery_only:
        draw_exit_locks(painter, stage)


def draw_rock(painter: QPainter, stage: Stage, view: Box) -> None:
    """Draws what bars and ropes pass behind, with the fixed points that are on it."""
    _draw_land(painter, stage, view)
    draw_elements(painter, (*stage.elements.obstacles, *stage.elements.fixed_points), stage)


def _draw_land(painter: QPainter, stage: Stage, view: Box) -> None:
    """Joins each material's polygons, so that no seam shows where they meet."""
    for material in Material:
        alike = (each for each in stage.elements.terrain if each.material is material)
        if outlines := region_of(continued(each, stage.box, view) for each in alike).outlines():
            draw_terrain(painter, outlines, material, stage.setting)


def _draw_element(painter: QPainter, element: Element, stage: Stage | None) -> None:
    match element:
        case Terrain():
            setting = stage.setting if stage else Setting.MEADOW
            draw_terrain(painter, [element.shape.points], element.material, setting)
        case Zone():
            draw_zone(painter, element)
        case Ball():
            if stage and stage.vehicle:  # The editor draws a ball that is being dragged.
                draw_vehicle(painter, stage.with_elements(stage.elements.adding(element)))
            draw_ball(painter, element.center, element.radius)
        case ExitArea():
            goal_art.draw_exit(painter, element.center, element.radius)
        case Checkpoint():
            goal_art.draw_ring(painter, element.center, element.radius)
        case FixedPoint():
            draw_fixed_point(painter, element.center, element.radius)


def _draw_given(painter: QPainter, pieces: Machine, stage: Stage | None) -> None:
    """Puts a padlock on the largest few, which says enough without hiding the joints."""
    draw_at_rest(painter, pieces, stage)
    for piece in nlargest(_MOST_PADLOCKS, pieces, key=attrgetter("size")):
        goal_art.draw_padlock(painter, piece.shape.box.center, 13)
