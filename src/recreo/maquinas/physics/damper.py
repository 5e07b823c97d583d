"""Stops heavy masses and cargo from ringing and bouncing on the pieces that hold them.

The engine's joints are stiff springs with almost no damping. Drag would calm a load, but would
also slow a falling one and a counterweight. So half of the load's mass is made loose, like the sand
in a mallet: it follows the body after a short lag, which absorbs quick shaking and leaves weight
and slow motion as they are.
"""

from recreo.maquinas.physics.body import Body
from recreo.maquinas.physics.engine import STEPS_PER_SECOND, World

_LOOSE_SHARE = 0.5
_FOLLOWING_RATE = 30  # per second. Shaking of about this many radians a second is damped most.


class Damper:
    """The loose half of one body's mass. Call `push` before every step."""

    def __init__(self, world: World, body: Body) -> None:
        self._world, self._body = world, body
        world.loosen_mass(body, _LOOSE_SHARE)
        self._velocity = 0j

    def push(self) -> None:
        """Drags the body and its loose mass towards each other's velocity during the next step."""
        vx, vy, _spin = self._body.motion
        drag = _FOLLOWING_RATE * (self._velocity - complex(vx, vy))
        self._velocity += (1j * self._world.mechanism.gravity - drag) / STEPS_PER_SECOND
        force = self._body.loose_mass * drag
        self._world.apply_push(self._body, force.real, force.imag)
