"""The masses, in kilograms, and the surfaces of everything in a run.

Never change them: stored machines would no longer end as they did.
"""

from recreo.maquinas.physics.body import Surface
from recreo.maquinas.serialization.model import Material

BALL_MASS = 5
JOINT_MASS = 1
PLATFORM_MASS = 2
WHEEL_MASS = 3
ROCKET_MASS = 2
LIGHTEST_MASS = 0.1
TAPE_MASS_PER_METRE = 1
LOOSE_END_MASS = 0.05  # Each half of a broken bar or rope has a tip of this mass.
LOOSE_END_DAMPING = 2  # per second
PASSENGER_SHARE = 0.02  # In a vehicle, the ball is this share of its mass.
HEAVY_JOINT_DAMPING = 1.5  # per second, in a stage with `heft`, so that a bridge stops swinging

TAPE_LINK_LENGTH = 12.5  # pixels
MOST_TAPE_LINKS = 40

BALL = Surface(friction=1.0, restitution=0.2)
OBSTACLE = Surface(friction=0.8)
METAL = Surface(friction=0.6)
CANVAS = Surface(friction=0.9)
HULL = Surface(friction=0.6)
TYRE = Surface(friction=1.5)
# A firm tyre that touches two platforms would be measured as carrying some of their hinge's load.
VEHICLE_TYRE = TYRE._replace(firmness=0.01)
# Two surfaces rub with the geometric mean of their frictions, and bounce as the bouncier does.
TERRAIN = {
    Material.GROUND: OBSTACLE,
    Material.ICE: Surface(friction=0.0004),
    Material.RUBBER: Surface(friction=1.0, restitution=0.9),
}
