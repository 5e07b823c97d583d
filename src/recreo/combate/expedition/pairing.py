"""Turns what a pupil carries, and whom they meet, into the two sides of a duel."""

from typing import NamedTuple

from recreo.combate.duel.rules import Kind, Side, Sides
from recreo.combate.expedition.foes import Foe
from recreo.combate.expedition.gear import Charm, Die

PUPILS_LIFE = 50
LIFE_PER_STOP = 2  # A rival has this much more life at each later stop of the map.


class Load(NamedTuple):
    """What a pupil carries into one fight."""

    die: Die
    charm: Charm | None = None


def sides_for(kind: Kind, load: Load, foe: Foe, stop: int) -> Sides:
    """Returns the pupil's side and the rival's, for the fight at that stop, counted from 0."""
    die, charm = load
    own, rivals = die.faces, foe.side.faces
    if foe.curse and not (charm and charm.lifts_curses):
        own, rivals = foe.curse(own, rivals)
    pupil = Side(kind, own, PUPILS_LIFE)
    rival = foe.side._replace(faces=rivals, life=foe.side.life + LIFE_PER_STOP * stop)
    return (charm.on_bearer(pupil), charm.on_rival(rival)) if charm else (pupil, rival)
