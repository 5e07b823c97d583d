"""The volume of a run's continuous sounds at one moment, each from 0 to 1."""

import math
from typing import NamedTuple

from recreo.maquinas.geometry import PIXELS_PER_METRE
from recreo.maquinas.piece import Kind
from recreo.maquinas.play.recorder import FRAME_SECONDS
from recreo.maquinas.play.recording import Recording

CREAKS_FROM = 0.7  # This is a share of the force that breaks the piece.
_LOUDEST_ROLL = 6  # m/s
_SLOWEST_HEARD = 0.1  # m/s
_LEAST_SUPPORT = 0.5  # m/s² of acceleration that is not gravity's


class Noise(NamedTuple):
    rolling: float = 0
    creaking: float = 0
    rockets: float = 0


def noise_at(recording: Recording, seconds: float) -> Noise:
    return Noise(
        _rolling(recording, seconds), _creaking(recording, seconds), _rockets(recording, seconds)
    )


def _rolling(recording: Recording, seconds: float) -> float:
    """Returns the volume, from 0 to 1, of the sound of the ball rolling at that time of a run.

    It is 0 unless the ball is moving and spinning on a surface.
    """
    before, now = recording.sample_at(seconds - FRAME_SECONDS), recording.sample_at(seconds)
    ball = recording.stage.elements.ball
    support = math.hypot(*recording.kick_between(before, now))
    if not ball or support < _LEAST_SUPPORT * FRAME_SECONDS:
        return 0
    turn = math.radians(abs(math.remainder(now.angle - before.angle, 360)))
    speed = min(now.speed, turn / FRAME_SECONDS * ball.radius / PIXELS_PER_METRE)
    return min(1, math.sqrt(speed / _LOUDEST_ROLL)) if speed > _SLOWEST_HEARD else 0


def _creaking(recording: Recording, seconds: float) -> float:
    limits = {kind: recording.stage.breakforce_of(kind) or math.inf for kind in Kind}
    loads = recording.loads_at(seconds).items()
    share = max((load.total / limits[recording.pieces[i].kind] for i, load in loads), default=0)
    return min(1, max(0, share - CREAKS_FROM) / (1 - CREAKS_FROM))


def _rockets(recording: Recording, seconds: float) -> float:
    rocket = recording.stage.rocket_properties
    burns = rocket.strength and seconds < rocket.decaytime
    if not (burns and any(piece.kind is Kind.ROCKET for piece in recording.pieces)):
        return 0
    return 1 - seconds / rocket.decaytime
