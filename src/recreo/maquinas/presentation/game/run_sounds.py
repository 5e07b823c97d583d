"""Plays the sound effects of a machine's simulation, such as impacts, breaks and rolling.

They sound only while the simulation is played forwards.
"""

from recreo.maquinas.play.frame import Incident
from recreo.maquinas.play.noise import Noise, noise_at
from recreo.maquinas.play.recording import Recording
from recreo.ui import sound

_LOUDEST_IMPACT = 10  # m/s
_EFFECTS = {Incident.BREAK: sound.BREAK, Incident.RING: sound.STARS[0], Incident.WIN: sound.WIN}


def play_between(recording: Recording, start: float, end: float) -> None:
    """Plays the sounds of what happened between two times of a run, such as impacts and breaks.

    It also sets the volume of the lasting sounds: rolling, creaking and rockets. The sound device
    is opened at a run's first frame and stays open through its silences, since opening it for a
    creak half way across a bridge would stop the picture for a moment.
    """
    sound.speaker().get_ready()
    for moment in recording.moments_between(start, end):
        if moment.incident is Incident.IMPACT:
            sound.play(sound.IMPACT, moment.speed / _LOUDEST_IMPACT)
        else:
            sound.play(_EFFECTS[moment.incident])
    _hold(noise_at(recording, end))


def fall_silent() -> None:
    """Stops the lasting sounds: rolling, creaking and rockets."""
    _hold(Noise())


def _hold(noise: Noise) -> None:
    speaker = sound.speaker()
    speaker.hold(sound.ROLLING, noise.rolling)
    speaker.hold(sound.CREAKING, noise.creaking)
    speaker.hold(sound.ROCKET, noise.rockets)
