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
    """Stops a heavy body from bouncing on the pieces that hold it, without slowing its fall.

    Half of the body's mass is simulated here as loose, like the sand in a mallet, and follows the
    body after a short lag. Call `push` before every physics step.
    """

    def __init__(self, world: World, body: Body) -> None:
        self._world, self._body = world, body
        world.loosen_mass(body, _LOOSE_SHARE)
        self._velocity = 0j

    def push(self) -> None:
        """Applies the force that calms the body's shaking during the next physics step.

        It drags the body and the loose part of its mass, which lags behind like the sand in a
        mallet, towards each other's velocity.
        """
        vx, vy, _spin = self._body.motion
        drag = _FOLLOWING_RATE * (self._velocity - complex(vx, vy))
        self._velocity += (1j * self._world.mechanism.gravity - drag) / STEPS_PER_SECOND
        force = self._body.loose_mass * drag
        self._world.apply_push(self._body, force.real, force.imag)
