"""Sets both fighters' dice, life and special rules for a duel of an expedition, a run of five.

They follow from the die and the charm (a helpful item) that the pupil carries, and from the rival's
own special rule.
"""

from typing import NamedTuple

from recreo.combate.duel.rules import Kind, Side, Sides
from recreo.combate.expedition.foes import Curse, Foe, swap_dice
from recreo.combate.expedition.gear import COMMON, Charm, Die

PUPILS_LIFE = 50
LIFE_PER_STOP = 3  # A rival has this much more life at each later stop of the map.


class Load(NamedTuple):
    """A pupil's equipment for one duel: a die, and perhaps a charm, a helpful item."""

    die: Die
    charm: Charm | None = None


def _curse_on(load: Load, foe: Foe) -> Curse | None:
    return None if load.charm and load.charm.lifts_curses else foe.curse


def looks_for(load: Load, foe: Foe) -> tuple[str, str]:
    """Returns the ids of the dice to show on screen for the pupil and for the rival, in that order.

    The pupil has the die that they carry and the rival a common one, unless the rival's special
    rule swaps the two.
    """
    looks = load.die.id, COMMON.id
    return (looks[1], looks[0]) if _curse_on(load, foe) is swap_dice else looks


def sides_for(kind: Kind, load: Load, foe: Foe, stop: int) -> Sides:
    """Returns the pupil's and the rival's die, life and special rules for an expedition's duel.

    The pupil's charm and the rival's rule are already applied. `stop` is the fight's place on the
    map, counted from 0, and later rivals have more life.
    """
    die, charm = load
    own, rivals = die.faces, foe.side.faces
    if curse := _curse_on(load, foe):
        own, rivals = curse(own, rivals)
    pupil = Side(kind, own, PUPILS_LIFE)
    rival = foe.side._replace(faces=rivals, life=foe.side.life + LIFE_PER_STOP * stop)
    return (charm.on_bearer(pupil), charm.on_rival(rival)) if charm else (pupil, rival)
