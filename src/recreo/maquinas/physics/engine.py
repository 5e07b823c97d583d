"""The adapter over Box2D 3. It takes pixels, kilograms, newtons and game seconds.

The binding has no stiffness setting for rigid joints, and at its own pace a bridge sags by metres.
Running its clock SPEED_UP times faster makes them stiff, so speeds are divided by SPEED_UP and
forces by its square on the way in. Stored machines depend on every number here.

The engine crashes the process if a destroyed joint or a dead world's body is touched, or if more
than 128 worlds are alive. So a world is destroyed exactly once, when neither it nor any of its
bodies can be reached.
"""

import math
from collections.abc import Iterable
from enum import IntFlag
from itertools import pairwise
from typing import Any

import pyb2d3 as b2

from recreo.maquinas.geometry import PIXELS_PER_METRE, Box, Capsule, Point, Polygon
from recreo.maquinas.physics.body import SPEED_UP, Body, Pin, Surface, metres
from recreo.maquinas.physics.mechanism import (
    Inertia,
    Link,
    LinkKind,
    Mechanism,
    Outline,
    StepLog,
)

STEPS_PER_SECOND = 240
SUBSTEPS = 16
ENGINE_STEP = SPEED_UP / STEPS_PER_SECOND
NEWTONS = SPEED_UP**2  # One unit of the engine's force is this many newtons.

_TOP_SPEED = 200  # m/s
_BOUNCE_THRESHOLD = 1  # Impacts slower than this, in m/s, do not bounce.
_SEPARATION_SPEED = 1  # Overlapping shapes are eased apart at this speed, in m/s.
_CONTACT_HERTZ, _CONTACT_DAMPING = 30, 10  # These are the engine's defaults.

_FOLDED = 0.25  # A rope whose ends are this many metres apart is folded: it is one step at 60 m/s.
_SLACK = 0.002  # metres
_SLOWEST_IMPACT = 0.3  # m/s
_BOX_SIDE_RADIUS = 5  # pixels
_AXLE_DAMPING, _AXLE_TRAVEL = 1.5, 0.3  # A damping ratio, and metres.

Constraint = Any  # Box2D calls it a joint, which here means a place where pieces meet.


class Layer(IntFlag):
    OBSTACLES = 1
    MOVING = 2
    ALL = 3


class _Rope:
    def __init__(self, constraint: Constraint, length: float) -> None:
        self._constraint = constraint
        self._taut = length - _SLACK
        self._folded = min(_FOLDED, length / 2)
        self._length = length

    def after_step(self) -> bool:
        """Returns whether the rope was taut before or after the step that has just been taken.

        It also switches the rope's constraint off while its ends nearly meet.
        """
        before, length = self._length, self._constraint.current_length
        self._length = length
        if length < self._taut and min(before, length) < self._folded:
            # The engine's ropes have a least length, and would push when their ends meet head on.
            self._constraint.limit_enabled = length >= self._folded
        return length >= self._taut or before >= self._taut


class World:
    """A Box2D physics simulation, to which bodies, hinges, bars and ropes are added.

    It also keeps its own description of them, from which the forces in a machine are worked out.
    """

    def __init__(self, gravity: float, heft: float = 1) -> None:
        self.heft = heft  # Callers multiply the masses of pieces and joints by this.
        self.raw = b2.World(
            gravity=(0, gravity / NEWTONS),
            restitution_threshold=_BOUNCE_THRESHOLD / SPEED_UP,
            hit_event_threshold=_SLOWEST_IMPACT / SPEED_UP,
            maximum_linear_speed=_TOP_SPEED / SPEED_UP,
        )
        self.raw.sleeping_enabled = False
        self.raw.set_contact_tuning(_CONTACT_HERTZ, _CONTACT_DAMPING, _SEPARATION_SPEED / SPEED_UP)
        self.mechanism = Mechanism(gravity)
        self._moving: dict[int, Any] = {}
        self._ropes: dict[Constraint, _Rope] = {}
        self._touching: set[tuple[int, int]] = set()
        self._log: StepLog | None = None
        self.ground = self._add_body(self.raw.create_static_body(), Point(0, 0))
        # Obstacles need a body apart from `ground`, or pieces hinged to it would pass through them.
        self._scenery = self._add_body(self.raw.create_static_body(), Point(0, 0))

    def step(self) -> None:
        self.raw.step(ENGINE_STEP, SUBSTEPS)
        taut = [constraint for constraint, rope in self._ropes.items() if rope.after_step()]
        if self._log:
            self._log.taut_ropes.update(taut)
            self._note_contacts(self._log)

    def start_log(self) -> None:
        """Starts logging contacts, taut ropes and drives, from which forces are worked out.

        Call it before the first step. Logging does not change the motion.
        """
        self._log = StepLog()

    def take_log(self) -> StepLog:
        """Returns the contacts, taut ropes and applied forces logged since the last call.

        The forces in the pieces are worked out from them. A new log is started.
        """
        log, self._log = self._log or StepLog(), StepLog()
        log.touching |= self._touching
        return log

    def states(self) -> list[tuple[float, ...]]:
        """Returns each body's x, y, cosine, sine, velocity and spin, in metres and seconds.

        It reads them one by one, since the binding's calls for many bodies corrupt its memory.
        """
        states: list[tuple[float, ...]] = [(0, 0, 1, 0, 0, 0, 0)] * len(self.mechanism.bodies)
        for number, raw in self._moving.items():
            at, turn, velocity = raw.position, raw.rotation, raw.linear_velocity
            vx, vy = velocity.x * SPEED_UP, velocity.y * SPEED_UP
            states[number] = at.x, at.y, turn.c, turn.s, vx, vy, raw.angular_velocity * SPEED_UP
        return states

    def apply_torque(self, body: Body, torque: float) -> None:
        """Applies a torque, clockwise on screen, during the next step."""
        body.raw.apply_torque(torque / NEWTONS, True)
        self._note_drive(body, 0, 0, torque)

    def apply_push(self, body: Body, right: float, down: float = 0) -> None:
        """Applies a force at the body's centre during the next step."""
        body.raw.apply_force_to_center((right / NEWTONS, down / NEWTONS), True)
        self._note_drive(body, right, down, 0)

    def apply_thrust(self, body: Body, direction: tuple[float, float], force: float) -> None:
        """Applies a force during the next step, along a unit vector that turns with the body."""
        push = body.raw.world_vector(
            (direction[0] * force / NEWTONS, direction[1] * force / NEWTONS)
        )
        body.raw.apply_force_to_center(push, True)
        self._note_drive(body, push.x * NEWTONS, push.y * NEWTONS, 0)

    def _note_drive(self, body: Body, x: float, y: float, torque: float) -> None:
        if self._log:
            so_far = self._log.drives.get(body.number, (0, 0, 0))
            self._log.drives[body.number] = so_far[0] + x, so_far[1] + y, so_far[2] + torque

    def _note_contacts(self, log: StepLog) -> None:
        events = self.raw.get_contact_events()
        if events.end_count:
            ended = _pairs(events.end_events())
            self._touching -= ended
            log.touching |= ended
        if events.begin_count:
            self._touching |= _pairs(events.begin_events())
        if events.hit_count:
            log.struck |= _pairs(events.hit_events())

    def _add_body(self, raw: Any, origin: Point, inertia: Inertia | None = None) -> Body:
        body = Body(self.raw, raw, origin, len(self.mechanism.bodies))
        self.mechanism.bodies.append(inertia or Inertia())
        if inertia:
            self._moving[body.number] = raw
        return body

    def add_obstacle(self, shape: Capsule, surface: Surface) -> None:
        self.add_shape(self._scenery, shape, surface, Layer.MOVING, layer=Layer.OBSTACLES)

    def add_terrain(self, polygon: Polygon, surface: Surface, *, as_released: bool) -> None:
        """Adds a static polygon, as a chain of segments whose corners do not snag.

        `as_released` keeps a fault of Recreo 0.1.0, so that machines stored then end as they did.
        Each side is recorded with its neighbour's position, and the measured forces then miss most
        of what the terrain carries.
        """
        corners = _chain_corners(polygon)
        if not corners:
            return
        definition = b2.chain_def(list(map(metres, corners)), material=_material(surface))
        definition.is_loop = True
        definition.filter = _filter(Layer.OBSTACLES, Layer.MOVING)
        segments = self._scenery.raw.create_chain(definition).get_segments()
        for raw, ends in zip(segments, pairwise(map(metres, [*corners, corners[0]])), strict=True):
            if as_released:  # The binding gives the ends of the segment before.
                start, end = raw.segment.point1, raw.segment.point2
                ends = (start.x, start.y), (end.x, end.y)
            self._record_shape(raw, Outline(self._scenery.number, *ends, 0, surface.friction))

    def add_particle(self, at: Point, mass: float, *, damping: float = 0) -> Body:
        """Adds a point mass that collides with nothing."""
        raw = self.raw.create_dynamic_body(
            position=metres(at), fixed_rotation=True, linear_damping=damping / SPEED_UP
        )
        return self._set_mass(self._add_body(raw, at, Inertia(mass, 0, damping)))

    def add_solid(
        self,
        shape: Capsule,
        mass: float,
        surface: Surface,
        *,
        against_obstacles: Capsule | None,
        group: int = 0,
        bullet: bool = False,
    ) -> Body:
        """Adds a moving disc or rod of uniform density.

        `against_obstacles` is the part of it that collides with obstacles and terrain. Solids that
        share a non-zero `group` do not collide with each other.
        """
        center = shape.start.towards(shape.end, 0.5)
        length, radius = math.dist(shape.start, shape.end), shape.radius
        inertia = Inertia(mass, mass * (length**2 / 12 + radius**2 / 2) / PIXELS_PER_METRE**2)
        raw = self.raw.create_dynamic_body(position=metres(center), is_bullet=bullet)
        body = self._add_body(raw, center, inertia)
        whole = against_obstacles == shape
        self.add_shape(body, shape, surface, Layer.ALL if whole else Layer.MOVING, group=group)
        if against_obstacles and not whole:
            self.add_shape(body, against_obstacles, surface, Layer.OBSTACLES)
        return self._set_mass(body)

    def add_box(self, box: Box, mass: float, surface: Surface, group: int) -> Body:
        """Adds a uniform box. Only its four sides are solid, since all shapes are capsules."""
        diagonal = math.dist(box.corners[0], box.corners[2]) / PIXELS_PER_METRE
        raw = self.raw.create_dynamic_body(position=metres(box.center))
        body = self._add_body(raw, box.center, Inertia(mass, mass * diagonal**2 / 12))
        corners = Box.around(*box.corners, margin=-_BOX_SIDE_RADIUS).corners
        for ends in pairwise((*corners, corners[0])):
            self.add_shape(body, Capsule(*ends, _BOX_SIDE_RADIUS), surface, Layer.ALL, group=group)
        return self._set_mass(body)

    def loosen_mass(self, body: Body, share: float) -> None:
        """Makes a body lighter in the engine by a share of its mass, so its shaking can be damped.

        A `Damper` then simulates that share as loose, like the sand in a mallet.
        """
        inertia = self.mechanism.bodies[body.number]
        body.loose_mass = inertia.mass * share
        self.mechanism.bodies[body.number] = inertia._replace(mass=inertia.mass - body.loose_mass)
        self._set_mass(body)

    def _set_mass(self, body: Body) -> Body:
        """Gives the body its recorded mass, in place of the one the engine derives from shapes."""
        data, (mass, moment, _damping) = body.raw.mass_data, self.mechanism.bodies[body.number]
        data.mass, data.center, data.rotational_inertia = mass, (0, 0), moment
        body.raw.mass_data = data
        return body

    def add_shape(
        self,
        body: Body,
        shape: Capsule,
        surface: Surface,
        meets: Layer,
        *,
        layer: Layer = Layer.MOVING,
        group: int = 0,
    ) -> None:
        definition = b2.shape_def(material=_material(surface), filter=_filter(layer, meets, group))
        start, end = (metres(point.minus(body.origin)) for point in shape[:2])
        radius = shape.radius / PIXELS_PER_METRE
        if math.dist(shape.start, shape.end) < 1:  # It is too short for the engine's capsule.
            raw = body.raw.create_circle_shape(definition, b2.circle(start, radius))
        else:
            raw = body.raw.create_capsule_shape(definition, b2.capsule(start, end, radius))
        outline = Outline(body.number, start, end, radius, surface.friction, surface.firmness)
        self._record_shape(raw, outline)

    def _record_shape(self, raw: Any, outline: Outline) -> None:
        self.mechanism.outlines.append(outline)
        raw.user_data = len(self.mechanism.outlines)
        raw.contact_events_enabled = raw.hit_events_enabled = True

    def hinge(self, first: Pin, second: Pin) -> Constraint:
        constraint = self.raw.create_revolute_joint(**_ends(first, second))
        self.mechanism.links[constraint] = _link(LinkKind.HINGE, first, second)
        return constraint

    def spring_axle(self, chassis: Pin, wheel: Pin, hertz: float) -> None:
        """Attaches a vehicle's wheel to its chassis with a suspension, a damped vertical spring.

        The spring is at rest when the wheel is at the `chassis` pin.
        """
        constraint = self.raw.create_wheel_joint(
            **_ends(chassis, wheel),
            local_axis_a=(0, 1),
            enable_spring=True,
            hertz=hertz / SPEED_UP,
            damping_ratio=_AXLE_DAMPING,
            enable_limit=True,
            lower_translation=-_AXLE_TRAVEL,
            upper_translation=0,
        )
        # For the balance of forces it is a hinge: it too can push the wheel either way.
        self.mechanism.links[constraint] = _link(LinkKind.HINGE, chassis, wheel)

    def rod(self, first: Pin, second: Pin, *, slack: bool) -> Constraint:
        """Links the pins at their present distance with a bar or, if `slack`, with a rope."""
        length = math.dist(first.position, second.position) / PIXELS_PER_METRE
        rope = {
            "enable_spring": True,
            "hertz": 0,
            "enable_limit": True,
            "min_length": 0,
            "max_length": length,
        }
        constraint = self.raw.create_distance_joint(
            **_ends(first, second), length=length, collide_connected=True, **(rope if slack else {})
        )
        kind = LinkKind.ROPE if slack else LinkKind.BAR
        self.mechanism.links[constraint] = _link(kind, first, second, length)
        if slack:
            self._ropes[constraint] = _Rope(constraint, length)
        return constraint

    def let_overlap(self, first: Body, second: Body) -> None:
        self.raw.create_filter_joint(first.raw, second.raw)

    def cut(self, constraint: Constraint) -> None:
        self._ropes.pop(constraint, None)
        del self.mechanism.links[constraint]
        constraint.destroy()

    def remove(self, body: Body) -> None:
        """Destroys the body and every constraint that is attached to it."""
        mechanism, number = self.mechanism, body.number
        mechanism.bodies[number] = Inertia()
        mechanism.links = {
            key: link for key, link in mechanism.links.items() if number not in link.bodies
        }
        self._touching = {
            pair
            for pair in self._touching
            if all(mechanism.outlines[outline].body != number for outline in pair)
        }
        del self._moving[number]
        body.raw.destroy()


def _material(surface: Surface) -> Any:
    return b2.surface_material(friction=surface.friction, restitution=surface.restitution)


def _filter(layer: Layer, meets: Layer, group: int = 0) -> Any:
    return b2.make_filter(category_bits=int(layer), mask_bits=int(meets), group_index=-group)


def _chain_corners(polygon: Polygon) -> list[Point]:
    """Returns the polygon's corners as a Box2D chain needs them, or none if it is too small.

    A chain needs at least four, in clockwise order and at least a pixel apart.
    """
    points = polygon.clockwise.points
    corners = [points[0]]
    for point in points[1:]:
        if min(math.dist(point, corners[-1]), math.dist(point, corners[0])) >= 1:
            corners.append(point)
    if len(corners) == 3:
        corners.append(corners[-1].towards(corners[0], 0.5))
    return corners if len(corners) > 3 else []


def _ends(first: Pin, second: Pin) -> dict[str, Any]:
    return {
        "body_a": first.body.raw,
        "body_b": second.body.raw,
        "local_anchor_a": first.local,
        "local_anchor_b": second.local,
    }


def _link(kind: LinkKind, first: Pin, second: Pin, length: float = 0) -> Link:
    anchors = (first.local.x, first.local.y), (second.local.x, second.local.y)
    return Link(kind, (first.body.number, second.body.number), anchors, length)


def _pairs(events: Iterable[Any]) -> set[tuple[int, int]]:
    """Returns which two collision shapes, by index, each of Box2D's contact events is about.

    An event whose shape has been destroyed is skipped.
    """
    shapes = ((event.shape_a, event.shape_b) for event in events)
    numbers = ((a.user_data - 1, b.user_data - 1) for a, b in shapes if a and b)
    return {(min(pair), max(pair)) for pair in numbers}
