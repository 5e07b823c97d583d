"""The adapter over Box2D 3. It takes pixels, kilograms, newtons and game seconds.

The binding has no stiffness setting for rigid joints, and at its own pace a bridge sags by metres.
Running its clock SPEED_UP times faster makes them stiff, so speeds are divided by SPEED_UP and
forces by its square on the way in. Stored machines depend on every number here.

The engine crashes the process if a destroyed joint or a dead world's body is touched, or if more
than 128 worlds are alive. So a world is destroyed exactly once, when
neither it nor any of its bodies can be reached.
"""

import math
from collections.abc import Iterable, Iterator
from enum import IntFlag
from typing import Any, NamedTuple

import pyb2d3 as b2

from recreo.maquinas.geometry import PIXELS_PER_METRE, Capsule, Point

STEPS_PER_SECOND = 240
SPEED_UP = 16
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

Constraint = Any  # Box2D calls it a joint, which here means a place where pieces meet.


class Layer(IntFlag):
    OBSTACLES = 1
    MOVING = 2
    ALL = 3


class Surface(NamedTuple):
    friction: float
    restitution: float = 0


class Motion(NamedTuple):
    """A velocity in m/s and a spin in rad/s."""

    vx: float
    vy: float
    spin: float


def _metres(point: Point) -> tuple[float, float]:
    return point.x / PIXELS_PER_METRE, point.y / PIXELS_PER_METRE


class Body:
    """A body of the engine. It starts unrotated, with its centre of mass at `origin`."""

    def __init__(self, world: Any, raw: Any, origin: Point) -> None:
        self._world = world  # This keeps the world alive.
        self.raw = raw
        self.origin = origin

    def pin(self, point: Point) -> "Pin":
        """Returns the spot of this body that is now at `point`."""
        return Pin(self, self.raw.local_point(_metres(point)))

    @property
    def position(self) -> Point:
        position = self.raw.position
        return Point(position.x * PIXELS_PER_METRE, position.y * PIXELS_PER_METRE)

    @property
    def angle(self) -> float:
        return math.degrees(self.raw.angle)

    @property
    def motion(self) -> Motion:
        velocity = self.raw.linear_velocity
        return Motion(
            velocity.x * SPEED_UP, velocity.y * SPEED_UP, self.raw.angular_velocity * SPEED_UP
        )

    def set_motion(self, motion: Motion) -> None:
        self.raw.linear_velocity = (motion.vx / SPEED_UP, motion.vy / SPEED_UP)
        self.raw.angular_velocity = motion.spin / SPEED_UP

    def energy(self, gravity: float, floor: float) -> tuple[float, float]:
        """Returns kinetic and potential energy in joules, with heights from the row `floor`."""
        vx, vy, spin = self.motion
        kinetic = (
            self.raw.mass * (vx * vx + vy * vy) + self.raw.rotational_inertia() * spin * spin
        ) / 2
        return kinetic, self.raw.mass * gravity * (floor - self.position.y) / PIXELS_PER_METRE

    def apply_torque(self, torque: float) -> None:
        """Applies a torque, clockwise on screen, during the next step."""
        self.raw.apply_torque(torque / NEWTONS, True)

    def apply_thrust(self, direction: tuple[float, float], force: float) -> None:
        """Pushes along a unit vector that turns with the body, during the next step."""
        push = (direction[0] * force / NEWTONS, direction[1] * force / NEWTONS)
        self.raw.apply_force_to_center(self.raw.world_vector(push), True)


class Pin(NamedTuple):
    body: Body
    local: Any

    @property
    def position(self) -> Point:
        position = self.body.raw.world_point(self.local)
        return Point(position.x * PIXELS_PER_METRE, position.y * PIXELS_PER_METRE)


class Impact(NamedTuple):
    """A sudden impulse on a constraint, in newton-seconds.

    The engine reports a constraint's force in only the last of each step's substeps, and an impact
    lasts about one. So impacts are worked out from speeds instead.
    """

    constraint: Constraint
    impulse: float


class _Rope:
    def __init__(self, constraint: Constraint, length: float, masses: tuple[float, float]) -> None:
        self._constraint = constraint
        self._taut = length - _SLACK
        self._folded = min(_FOLDED, length / 2)
        self._length = length
        self._growth = 0.0
        self._mass = 1 / sum(1 / mass for mass in masses if mass)  # A fixed end has none.

    def after_step(self) -> Impact | None:
        before, length = self._length, self._constraint.current_length
        self._length = length
        if length >= self._taut:
            jerk = max(0, self._growth, length - before) if before < self._taut else 0
            self._growth = 0
            return Impact(self._constraint, self._mass * jerk * STEPS_PER_SECOND) if jerk else None
        self._growth = length - before
        if min(before, length) < self._folded:
            # The engine's ropes have a least length, and would push when their ends meet head on.
            self._constraint.limit_enabled = length >= self._folded
        return None


class World:
    def __init__(self, gravity: float) -> None:
        self.raw = b2.World(
            gravity=(0, gravity / NEWTONS),
            restitution_threshold=_BOUNCE_THRESHOLD / SPEED_UP,
            hit_event_threshold=_SLOWEST_IMPACT / SPEED_UP,
            maximum_linear_speed=_TOP_SPEED / SPEED_UP,
        )
        self.raw.sleeping_enabled = False
        self.raw.set_contact_tuning(_CONTACT_HERTZ, _CONTACT_DAMPING, _SEPARATION_SPEED / SPEED_UP)
        self.ground = Body(self.raw, self.raw.create_static_body(), Point(0, 0))
        # It is not the ground, since what is hinged to a body does not collide with it.
        self._scenery = Body(self.raw, self.raw.create_static_body(), Point(0, 0))
        self._ropes: dict[Constraint, _Rope] = {}
        self._struck: dict[int, Constraint] = {}

    def step(self) -> list[Impact]:
        """Advances one step, and returns the impacts that ropes and watched bodies took."""
        self.raw.step(ENGINE_STEP, SUBSTEPS)
        impacts = [impact for rope in self._ropes.values() if (impact := rope.after_step())]
        if self._struck:
            for hit in self.raw.get_contact_events().hit_events():
                impacts += self._impacts_of(hit)
        return impacts

    def watch_for_impacts(self, body: Body, constraint: Constraint) -> None:
        """Counts what strikes the body against the constraint: half, since it has two ends."""
        body.raw.user_data = len(self._struck) + 1
        self._struck[body.raw.user_data] = constraint
        for shape in body.raw.shapes:
            shape.hit_events_enabled = True

    def _impacts_of(self, hit: Any) -> Iterator[Impact]:
        bodies = hit.shape_a.body, hit.shape_b.body
        for struck, striker in (bodies, bodies[::-1]):
            if struck.user_data:
                mass = striker.mass or struck.mass  # An obstacle has none.
                yield Impact(
                    self._struck[struck.user_data], mass * hit.approach_speed * SPEED_UP / 2
                )

    def add_obstacle(self, shape: Capsule, surface: Surface) -> None:
        self.add_shape(self._scenery, shape, surface, Layer.MOVING, layer=Layer.OBSTACLES)

    def add_particle(self, at: Point, mass: float, *, damping: float = 0) -> Body:
        """Adds a point mass that touches nothing."""
        raw = self.raw.create_dynamic_body(
            position=_metres(at), fixed_rotation=True, linear_damping=damping / SPEED_UP
        )
        return self.set_mass(Body(self.raw, raw, at), mass, 0)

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
        """Adds a uniform disc or rod. Solids that share a non-zero `group` ignore each other."""
        center = shape.start.towards(shape.end, 0.5)
        body = Body(
            self.raw,
            self.raw.create_dynamic_body(position=_metres(center), is_bullet=bullet),
            center,
        )
        whole = against_obstacles == shape
        self.add_shape(body, shape, surface, Layer.ALL if whole else Layer.MOVING, group=group)
        if against_obstacles and not whole:
            self.add_shape(body, against_obstacles, surface, Layer.OBSTACLES)
        length, radius = math.dist(shape.start, shape.end), shape.radius
        return self.set_mass(
            body, mass, mass * (length**2 / 12 + radius**2 / 2) / PIXELS_PER_METRE**2
        )

    @staticmethod
    def set_mass(body: Body, mass: float, inertia: float) -> Body:
        data = body.raw.mass_data
        data.mass, data.center, data.rotational_inertia = mass, (0, 0), inertia
        body.raw.mass_data = data
        return body

    @staticmethod
    def add_shape(
        body: Body,
        shape: Capsule,
        surface: Surface,
        meets: Layer,
        *,
        layer: Layer = Layer.MOVING,
        group: int = 0,
    ) -> None:
        definition = b2.shape_def(
            material=b2.surface_material(
                friction=surface.friction, restitution=surface.restitution
            ),
            filter=b2.make_filter(
                category_bits=int(layer), mask_bits=int(meets), group_index=-group
            ),
        )
        start, end = (_metres(point.minus(body.origin)) for point in shape[:2])
        radius = shape.radius / PIXELS_PER_METRE
        if math.dist(shape.start, shape.end) < 1:  # It is too short for the engine's capsule.
            body.raw.create_circle_shape(definition, b2.circle(start, radius))
        else:
            body.raw.create_capsule_shape(definition, b2.capsule(start, end, radius))

    def hinge(self, first: Pin, second: Pin) -> Constraint:
        return self.raw.create_revolute_joint(**_ends(first, second))

    def rod(self, first: Pin, second: Pin, *, slack: bool) -> Constraint:
        """Keeps the pins as far apart as they are now or, with `slack`, no farther."""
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
        if slack:
            self._ropes[constraint] = _Rope(
                constraint, length, (first.body.raw.mass, second.body.raw.mass)
            )
        return constraint

    def let_overlap(self, first: Body, second: Body) -> None:
        self.raw.create_filter_joint(first.raw, second.raw)

    def cut(self, constraint: Constraint) -> None:
        self._ropes.pop(constraint, None)
        constraint.destroy()

    @staticmethod
    def remove(body: Body) -> None:
        """Destroys the body, and its constraints with it."""
        body.raw.destroy()


def _ends(first: Pin, second: Pin) -> dict[str, Any]:
    return {
        "body_a": first.body.raw,
        "body_b": second.body.raw,
        "local_anchor_a": first.local,
        "local_anchor_b": second.local,
    }


def force_sizes(constraints: Iterable[Constraint]) -> Iterator[float]:
    """Returns each force in the engine's units.

    It runs at every step, so it calls no Python code for each constraint.
    """
    return map(b2.length, map(b2.Joint.get_constraint_force, constraints))


def pull_along(constraint: Constraint, direction: Point) -> float:
    """Returns a number that is positive if the constraint pulls its first body that way."""
    force = constraint.get_constraint_force()
    return -float(force.x * direction.x + force.y * direction.y)
