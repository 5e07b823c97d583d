"""Builds each kind of piece out of the engine's bodies and constraints, and breaks it in two."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from recreo.maquinas.contacts import trimmed
from recreo.maquinas.geometry import PIXELS_PER_METRE, Capsule, Point
from recreo.maquinas.physics import materials
from recreo.maquinas.physics.body import Body, Motion, Pin
from recreo.maquinas.physics.engine import Constraint, World
from recreo.maquinas.piece import Piece
from recreo.maquinas.serialization.model import Kind, Stage


@dataclass(eq=False)
class Part:
    """The physics bodies and constraints that simulate one piece of a machine."""

    piece: Piece
    polylines: list[list[Pin]]  # The piece is drawn as one line, or as two once it has broken.
    bodies: list[Body] = field(default_factory=list)  # Only the solid ones are listed.
    joints: Sequence[Pin] = ()  # These are where a linear piece's ends are held.
    # The force in these constraints is the piece's load.
    load_constraints: list[Constraint] = field(default_factory=list)
    # It takes the part as an argument: a cycle would keep the world alive after its run.
    break_in_two: "Callable[[Part], None] | None" = None


def rigid_part(world: World, piece: Piece, exposed: Capsule | None, stage: Stage) -> Part:
    """Creates the physics body of a mass, a wheel or a rocket, not yet joined to anything.

    `exposed` is the part of its shape that collides with obstacles and terrain.
    """
    mass, surface = {
        Kind.MASS: (max(stage.mass_properties.mass, materials.LIGHTEST_MASS), materials.METAL),
        Kind.WHEEL: (materials.WHEEL_MASS, materials.TYRE),
        Kind.ROCKET: (materials.ROCKET_MASS, materials.METAL),
    }[piece.kind]
    mass *= 1 if piece.kind is Kind.MASS else world.heft
    body = world.add_solid(piece.shape, mass, surface, against_obstacles=exposed)
    return Part(piece, [[body.pin(point) for point in piece.points]], [body])


def rod_part(world: World, piece: Piece, ends: Sequence[Pin]) -> Part:
    """Adds a bar or a rope to the physics simulation, as a distance constraint with no body."""
    first, second = ends
    part = Part(piece, [[first, second]], joints=ends)
    if first.body is second.body:
        return part
    slack = piece.kind is Kind.ROPE
    part.load_constraints = [world.rod(first, second, slack=slack)]

    def break_in_two(part: Part) -> None:
        world.cut(part.load_constraints.pop())
        middle = first.position.towards(second.position, 0.5)
        part.polylines = []
        for end in ends:
            tip = world.add_particle(
                middle, materials.LOOSE_END_MASS * world.heft, damping=materials.LOOSE_END_DAMPING
            ).pin(middle)
            world.rod(end, tip, slack=slack)
            part.polylines.append([end, tip])

    part.break_in_two = break_in_two
    return part


def platform_part(world: World, piece: Piece, ends: Sequence[Pin], exposed: Capsule | None) -> Part:
    mass = materials.PLATFORM_MASS * world.heft
    body = world.add_solid(piece.shape, mass, materials.METAL, against_obstacles=exposed)
    first, second = (body.pin(end.position) for end in ends)
    load_constraints = [world.hinge(ends[0], first), world.hinge(second, ends[1])]
    part = Part(piece, [[first, second]], [body], ends, load_constraints)

    def break_in_two(part: Part) -> None:
        middle, (vx, vy, spin) = body.position, body.motion
        world.remove(body)
        part.polylines, part.bodies, part.load_constraints = [], [], []
        for end in ends:
            half = Capsule(end.position, middle, piece.shape.radius)
            stopped = half if exposed == piece.shape else trimmed(half, True, False)
            solid = world.add_solid(half, mass / 2, materials.METAL, against_obstacles=stopped)
            dx, dy = (value / PIXELS_PER_METRE for value in solid.origin.minus(middle))
            solid.set_motion(Motion(vx - spin * dy, vy + spin * dx, spin))
            world.hinge(end, solid.pin(half.start))
            part.polylines.append([solid.pin(half.start), solid.pin(middle)])
            part.bodies.append(solid)
        world.let_overlap(*part.bodies)

    part.break_in_two = break_in_two
    return part


def tape_part(
    world: World, piece: Piece, ends: Sequence[Pin], exposed: Capsule | None, group: int
) -> Part:
    """Adds a tape, a flexible strip, to the physics simulation as a chain of short hinged links."""
    count = min(
        materials.MOST_TAPE_LINKS, max(2, math.ceil(piece.size / materials.TAPE_LINK_LENGTH))
    )
    mass = materials.TAPE_MASS_PER_METRE * piece.size / PIXELS_PER_METRE / count * world.heft
    start, end = (pin.position for pin in ends)
    points = [start.towards(end, index / count) for index in range(count + 1)]
    bodies = []
    for span in pairwise(points):
        link = Capsule(*span, piece.shape.radius)
        stopped = link if exposed and _covers(exposed, span) else None
        bodies.append(
            world.add_solid(link, mass, materials.CANVAS, against_obstacles=stopped, group=group)
        )
    heads = [body.pin(point) for body, point in zip(bodies, points, strict=False)]
    tails = [body.pin(point) for body, point in zip(bodies, points[1:], strict=True)]
    hinges = [world.hinge(*pair) for pair in zip([ends[0], *tails], [*heads, ends[1]], strict=True)]
    part = Part(piece, [[*heads, tails[-1]]], bodies, ends, [hinges[0], hinges[-1]])

    def break_in_two(part: Part) -> None:
        half = count // 2
        world.cut(hinges[half])
        part.polylines = [[*heads[:half], tails[half - 1]], [*heads[half:], tails[-1]]]
        part.load_constraints = []

    part.break_in_two = break_in_two
    return part


def _covers(capsule: Capsule, points: Sequence[Point]) -> bool:
    return all(capsule.distance_to(point) < 1 - capsule.radius for point in points)
