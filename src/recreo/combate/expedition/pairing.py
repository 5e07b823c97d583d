"""Builds the two sides of an expedition's duel, from the pupil's gear and the rival's rule."""

from typing import NamedTuple

from recreo.combate.duel.rules import Kind, Side, Sides
from recreo.combate.expedition.foes import Curse, Foe, swap_dice
from recreo.combate.expedition.gear import COMMON, Charm, Die

PUPILS_LIFE = 50
LIFE_PER_STOP = 3  # A rival has this much more life at each later stop of the map.


class Load(NamedTuple):
    """The die, and perhaps the charm, that a pupil carries into one fight."""

    die: Die
    charm: Charm | None = None


def _curse_on(load: Load, foe: Foe) -> Curse | None:
    return None if load.charm and load.charm.lifts_curses else foe.curse


def looks_for(load: Load, foe: Foe) -> tuple[str, str]:
    """Returns the ids of the dice to draw for the pupil and for the rival, who may swap them."""
    looks = load.die.id, COMMON.id
    return (looks[1], looks[0]) if _curse_on(load, foe) is swap_dice else looks


def sides_for(kind: Kind, load: Load, foe: Foe, stop: int) -> Sides:
    """Returns the pupil's side and the rival's for a fight, with the charm and the rule applied.

    `stop` is the fight's place on the map, counted from 0.
    """
    die, charm = load
    own, rivals = die.faces, foe.side.faces
    if curse := _curse_on(load, foe):
        own, rivals = curse(own, rivals)
    pupil = Side(kind, own, PUPILS_LIFE)
    rival = foe.side._replace(faces=rivals, life=foe.side.life + LIFE_PER_STOP * stop)
    return (charm.on_bearer(pupil), charm.on_rival(rival)) if charm else (pupil, rival)
