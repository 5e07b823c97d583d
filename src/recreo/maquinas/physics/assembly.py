"""Builds the bodies and constraints of a stage and a machine in the physics engine."""

from collections import defaultdict
from dataclasses import replace
from itertools import product

from recreo.maquinas.contacts import against_obstacles
from recreo.maquinas.geometry import PIXELS_PER_METRE
from recreo.maquinas.machine import Joint, Machine, joints_of
from recreo.maquinas.physics import materials, parts
from recreo.maquinas.physics.body import Body, Pin
from recreo.maquinas.physics.damper import Damper
from recreo.maquinas.physics.engine import World
from recreo.maquinas.physics.parts import Part
from recreo.maquinas.physics.vehicle import Convoy
from recreo.maquinas.piece import LINEAR, SOLID, Piece
from recreo.maquinas.serialization.model import Ball, Kind, Stage
from recreo.maquinas.vehicle_layout import cars_of


class Assembly:
    """A physics world that holds a stage's scenery, its ball or vehicle, and a machine.

    `parts` is in the machine's order, but the parts are built in the sorted order that `order`
    gives. The engine's result depends on the order of creation, and the order in the file must not
    matter.
    """

    def __init__(self, stage: Stage, ball: Ball, machine: Machine) -> None:
        self._stage = stage
        self._joints = joints_of(machine, stage)
        self._pins: dict[Joint, Pin] = {}
        self._solids_at: defaultdict[Joint, list[Part]] = defaultdict(list)
        self._particles: list[Body] = []
        self.world = World(stage.gravity, stage.heft or 1)
        for obstacle in stage.elements.obstacles:
            self.world.add_obstacle(obstacle.shape, materials.OBSTACLE)
        # Loads decide what breaks, and machines that were stored must end as they did.
        as_released = not (stage.heft or stage.vehicle) and any(map(stage.breakforce_of, LINEAR))
        for terrain in stage.elements.terrain:
            surface = materials.TERRAIN[terrain.material]
            self.world.add_terrain(terrain.shape, surface, as_released=as_released)
        self.convoy = Convoy(self.world, stage, stage.vehicle, ball) if stage.vehicle else None
        self.ball = self.convoy.ball if self.convoy else self._add_ball(ball)
        pieces = [_canonical(piece) for piece in machine]
        # Rigid pieces come first, since they carry the joints that they sit on.
        self.order = sorted(range(len(pieces)), key=lambda i: (pieces[i].kind in LINEAR, pieces[i]))
        self._tape_groups = self._group_tapes([pieces[index] for index in self.order])
        built = {index: self._build(pieces[index]) for index in self.order}
        self.parts = [built[index] for index in range(len(pieces))]
        # Only a stage with heft has loads that ring, and any other must run as it was released.
        self.dampers = [Damper(self.world, body) for body in self._loads()] if stage.heft else []

    def _loads(self) -> list[Body]:
        """Returns the heavy bodies whose bouncing must be damped: the mass pieces and any cargo.

        A wheeled vehicle is left out, since its suspension already damps it.
        """
        masses = (part.bodies[0] for part in self.parts if part.piece.kind is Kind.MASS)
        return [*masses, *(self.convoy.hulls if self.convoy and not self.convoy.wheels else ())]

    def _add_ball(self, ball: Ball) -> Body:
        return self.world.add_solid(
            ball.shape,
            materials.BALL_MASS,
            materials.BALL,
            against_obstacles=ball.shape,
            bullet=True,
        )

    @property
    def vehicle_bodies(self) -> list[Body]:
        """Returns the bodies of the vehicle and its wagons: first the hulls, then the wheels."""
        return [*self.convoy.hulls, *self.convoy.wheels] if self.convoy else []

    @property
    def bodies(self) -> list[Body]:
        solids = (body for part in self.parts for body in part.bodies)
        return [self.ball, *self._particles, *solids, *self.vehicle_bodies]

    def heights_in_the_wind(self) -> list[tuple[Body, float]]:
        """Returns each body that the wind pushes, with the metres of height that it exposes.

        Half of the height of a bar, platform or tape counts at each of its ends, as it was built.
        Ropes catch no wind.
        """
        heights = defaultdict[Body, float](float)
        for part in (self.parts[index] for index in self.order):
            if part.piece.kind in (Kind.BAR, Kind.PLATFORM, Kind.TAPE):
                for pin in part.joints:
                    heights[pin.body] += abs(part.piece.at.y - part.piece.to.y) / 2
        for car, hull in zip(cars_of(self._stage), self.vehicle_bodies, strict=False):
            heights[hull] += car.hull.bottom - car.hull.top
        heights.pop(self.world.ground, None)
        return [(body, height / PIXELS_PER_METRE) for body, height in heights.items() if height]

    def break_in_two(self, part: Part) -> None:
        if part.break_in_two:
            part.break_in_two(part)
            part.break_in_two = None
            if part.piece.kind is Kind.PLATFORM:  # Its halves are new bodies.
                self._let_overlap_neighbours(part)

    def _build(self, piece: Piece) -> Part:
        if piece.kind is Kind.FIXED_POINT:
            return Part(piece, [[self.world.ground.pin(piece.at)]])
        joints = [self._joints[point] for point in piece.points]
        if piece.kind not in SOLID:
            return parts.rod_part(self.world, piece, [self._pin(joint) for joint in joints])
        exposed = against_obstacles(piece, self._joints, self._stage)
        if piece.kind is Kind.PLATFORM:
            part = parts.platform_part(
                self.world, piece, [self._pin(joint) for joint in joints], exposed
            )
        elif piece.kind is Kind.TAPE:
            ends = [self._pin(joint) for joint in joints]
            part = parts.tape_part(self.world, piece, ends, exposed, self._tape_groups[joints[0]])
        else:
            part = parts.rigid_part(self.world, piece, exposed, self._stage)
            for joint in dict.fromkeys(joints):
                self._mount(part.bodies[0], joint)
        self._let_overlap_neighbours(part)
        for joint in joints:
            self._solids_at[joint].append(part)
        return part

    def _pin(self, joint: Joint) -> Pin:
        if joint not in self._pins:
            body = self.world.ground
            if not joint.is_fixed:
                mass = materials.JOINT_MASS * self.world.heft
                damping = materials.HEAVY_JOINT_DAMPING if self._stage.heft else 0
                body = self.world.add_particle(joint.at, mass, damping=damping)
                self._particles.append(body)
            self._pins[joint] = body.pin(joint.at)
        return self._pins[joint]

    def _mount(self, body: Body, joint: Joint) -> None:
        """Attaches the body of a mass, a wheel or a rocket to a joint, a point where pieces meet.

        If the joint is not fixed and has no body yet, this body serves as the joint's own, so the
        joint adds no weight. Otherwise it is hinged to the joint.
        """
        if joint.is_fixed or joint in self._pins:
            self.world.hinge(self._pin(joint), body.pin(joint.at))
        else:
            self._pins[joint] = body.pin(joint.at)

    def _let_overlap_neighbours(self, part: Part) -> None:
        around = (
            solid for point in part.piece.points for solid in self._solids_at[self._joints[point]]
        )
        for other in dict.fromkeys(around):
            are_both_tapes = other.piece.kind is Kind.TAPE and part.piece.kind is Kind.TAPE
            if other is not part and not are_both_tapes:
                for pair in product(part.bodies, other.bodies):
                    self.world.let_overlap(*pair)

    def _group_tapes(self, pieces: list[Piece]) -> dict[Joint, int]:
        """Gives tapes that are joined together one collision group, so that they do not collide.

        It returns the group's number for each of their joints. A tape, a flexible strip, is made of
        too many short links to turn their collisions off pair by pair.
        """
        chains: dict[Joint, list[Joint]] = {}
        for piece in pieces:
            if piece.kind is Kind.TAPE:
                first, second = (
                    chains.setdefault(joint, [joint])
                    for joint in map(self._joints.__getitem__, piece.points)
                )
                if first is not second:
                    first += second
                    chains.update(dict.fromkeys(second, first))
        numbers = {joint: number for number, joint in enumerate(chains, 1)}
        return {joint: numbers[chain[0]] for joint, chain in chains.items()}


def _canonical(piece: Piece) -> Piece:
    """Returns the piece with its two ends sorted, so the way it was drawn cannot alter a run."""
    is_backwards = piece.kind in LINEAR and piece.to < piece.at
    return replace(piece, at=piece.to, to=piece.at) if is_backwards else piece
