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
NEWTONS = SPEED_UP**2  # in one unit of the engine's force

_TOP_SPEED = 200  # m/s
_BOUNCE_THRESHOLD = 1  # m/s; slower impacts do not bounce
_SEPARATION_SPEED = 1  # m/s at which overlapping shapes are eased apart
_CONTACT_HERTZ, _CONTACT_DAMPING = 30, 10  # the engine's defaults

_FOLDED = 0.25  # metres between a rope's ends: one step at 60 m/s
_SLACK = 0.002  # metres
_LIGHTEST_BLOW = 0.3  # m/s

Link = Any  # one of the engine's joints


class Layer(IntFlag):
    OBSTACLES = 1
    MOVING = 2
    ALL = 3


class Surface(NamedTuple):
    friction: float
    restitution: float = 0


class Motion(NamedTuple):
    """In m/s and rad/s."""

    vx: float
    vy: float
    spin: float


def _metres(point: Point) -> tuple[float, float]:
    return point.x / PIXELS_PER_METRE, point.y / PIXELS_PER_METRE


class Body:
    """Starts unrotated, with its centre of mass at `origin`."""

    def __init__(self, world: Any, raw: Any, origin: Point) -> None:
        self._world = world  # keeps the world alive
        self.raw = raw
        self.origin = origin

    def pin(self, point: Point) -> "Pin":
        """The spot of this body that is now at `point`."""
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
        """Kinetic and potential, in joules, with heights from the pixel row `floor`."""
        vx, vy, spin = self.motion
        kinetic = (
            self.raw.mass * (vx * vx + vy * vy) + self.raw.rotational_inertia() * spin * spin
        ) / 2
        return kinetic, self.raw.mass * gravity * (floor - self.position.y) / PIXELS_PER_METRE

    def twist(self, torque: float) -> None:
        """Clockwise on screen, during the next step."""
        self.raw.apply_torque(torque / NEWTONS, True)

    def thrust(self, direction: tuple[float, float], force: float) -> None:
        """Along a unit vector that turns with the body, during the next step."""
        push = (direction[0] * force / NEWTONS, direction[1] * force / NEWTONS)
        self.raw.apply_force_to_center(self.raw.world_vector(push), True)


class Pin(NamedTuple):
    body: Body
    local: Any

    @property
    def position(self) -> Point:
        position = self.body.raw.world_point(self.local)
        return Point(position.x * PIXELS_PER_METRE, position.y * PIXELS_PER_METRE)


class Shock(NamedTuple):
    """A blow, in newton-seconds.

    The engine reports a link's force in only the last of each step's substeps, and a blow lasts
    about one. So blows are worked out from speeds instead.
    """

    link: Link
    impulse: float


class _Rope:
    def __init__(self, link: Link, length: float, masses: tuple[float, float]) -> None:
        self._link = link
        self._taut = length - _SLACK
        self._folded = min(_FOLDED, length / 2)
        self._length = length
        self._growth = 0.0
        self._mass = 1 / sum(1 / mass for mass in masses if mass)  # a fixed end has none

    def follow(self) -> Shock | None:
        before, length = self._length, self._link.current_length
        self._length = length
        if length >= self._taut:
            jerk = max(0, self._growth, length - before) if before < self._taut else 0
            self._growth = 0
            return Shock(self._link, self._mass * jerk * STEPS_PER_SECOND) if jerk else None
        self._growth = length - before
        if min(before, length) < self._folded:
            # The engine's ropes have a least length, and would push when their ends meet head on.
            self._link.limit_enabled = length >= self._folded
        return None


class World:
    def __init__(self, gravity: float) -> None:
        self.raw = b2.World(
            gravity=(0, gravity / NEWTONS),
            restitution_threshold=_BOUNCE_THRESHOLD / SPEED_UP,
            hit_event_threshold=_LIGHTEST_BLOW / SPEED_UP,
            maximum_linear_speed=_TOP_SPEED / SPEED_UP,
        )
        self.raw.sleeping_enabled = False
        self.raw.set_contact_tuning(_CONTACT_HERTZ, _CONTACT_DAMPING, _SEPARATION_SPEED / SPEED_UP)
        self.ground = Body(self.raw, self.raw.create_static_body(), Point(0, 0))
        # Not the ground: what is hinged to a body does not collide with it.
        self._scenery = Body(self.raw, self.raw.create_static_body(), Point(0, 0))
        self._ropes: dict[Link, _Rope] = {}
        self._struck: dict[int, Link] = {}

    def step(self) -> list[Shock]:
        """Returns the blows that ropes and watched bodies took."""
        self.raw.step(ENGINE_STEP, SUBSTEPS)
        shocks = (
            [shock for rope in self._ropes.values() if (shock := rope.follow())]
            if self._ropes
            else []
        )
        if self._struck:
            for hit in self.raw.get_contact_events().hit_events():
                shocks += self._blows_of(hit)
        return shocks

    def watch_for_blows(self, body: Body, link: Link) -> None:
        """What strikes the body counts against the link: half of it, since it has two ends."""
        body.raw.user_data = len(self._struck) + 1
        self._struck[body.raw.user_data] = link
        for shape in body.raw.shapes:
            shape.hit_events_enabled = True

    def _blows_of(self, hit: Any) -> Iterator[Shock]:
        bodies = hit.shape_a.body, hit.shape_b.body
        for struck, striker in (bodies, bodies[::-1]):
            if struck.user_data:
                mass = striker.mass or struck.mass  # an obstacle has none
                yield Shock(
                    self._struck[struck.user_data], mass * hit.approach_speed * SPEED_UP / 2
                )

    def add_obstacle(self, shape: Capsule, surface: Surface) -> None:
        self.add_shape(self._scenery, shape, surface, Layer.MOVING, layer=Layer.OBSTACLES)

    def add_particle(self, at: Point, mass: float, *, damping: float = 0) -> Body:
        """A point mass that touches nothing."""
        raw = self.raw.create_dynamic_body(
            position=_metres(at), fixed_rotation=True, linear_damping=damping / SPEED_UP
        )
        return self.weigh(Body(self.raw, raw, at), mass, 0)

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
        """A uniform disc or rod. Solids that share a `group` other than 0 ignore each other."""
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
        return self.weigh(body, mass, mass * (length**2 / 12 + radius**2 / 2) / PIXELS_PER_METRE**2)

    @staticmethod
    def weigh(body: Body, mass: float, inertia: float) -> Body:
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
        if math.dist(shape.start, shape.end) < 1:  # too short for the engine's capsule
            body.raw.create_circle_shape(definition, b2.circle(start, radius))
        else:
            body.raw.create_capsule_shape(definition, b2.capsule(start, end, radius))

    def hinge(self, first: Pin, second: Pin) -> Link:
        return self.raw.create_revolute_joint(**_ends(first, second))

    def rod(self, first: Pin, second: Pin, *, slack: bool) -> Link:
        """Keeps the pins as far apart as they are now or, with `slack`, no farther."""
        length = math.dist(first.position, second.position) / PIXELS_PER_METRE
        rope = {
            "enable_spring": True,
            "hertz": 0,
            "enable_limit": True,
            "min_length": 0,
            "max_length": length,
        }
        link = self.raw.create_distance_joint(
            **_ends(first, second), length=length, collide_connected=True, **(rope if slack else {})
        )
        if slack:
            self._ropes[link] = _Rope(link, length, (first.body.raw.mass, second.body.raw.mass))
        return link

    def let_overlap(self, first: Body, second: Body) -> None:
        self.raw.create_filter_joint(first.raw, second.raw)

    def cut(self, link: Link) -> None:
        self._ropes.pop(link, None)
        link.destroy()

    @staticmethod
    def remove(body: Body) -> None:
        """Its links go with it."""
        body.raw.destroy()


def _ends(first: Pin, second: Pin) -> dict[str, Any]:
    return {
        "body_a": first.body.raw,
        "body_b": second.body.raw,
        "local_anchor_a": first.local,
        "local_anchor_b": second.local,
    }


def force_sizes(links: Iterable[Link]) -> Iterator[float]:
    """In the engine's units. It runs at every step, so it calls no Python code for each link."""
    return map(b2.length, map(b2.Joint.get_constraint_force, links))


def pull_along(link: Link, direction: Point) -> float:
    """Positive if the link pulls its first body in that direction."""
    force = link.get_constraint_force()
    return -float(force.x * direction.x + force.y * direction.y)
