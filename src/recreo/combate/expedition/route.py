"""Generates from a seed the rivals of an expedition (a run of five duels), and the prizes on offer.

They do not depend on what the pupil picks, so the expedition of the day is the same for everybody.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from recreo.combate.expedition.foes import BOSSES, FOES, Foe
from recreo.combate.expedition.gear import CHARMS, COMMON, DICE, Die, Gear

STOPS = 5
T = TypeVar("T")


class Offer(NamedTuple):
    """The dice and charms from which a pupil picks one prize after a win."""

    three: tuple[Gear, ...]
    fourth: Gear  # Offered only after a right answer to the teacher's question.


class Route(NamedTuple):
    foes: tuple[Foe, ...]  # The last is a boss.
    first_dice: tuple[Die, Die]
    offers: tuple[Offer, ...]  # One after each fight but the last. No prize is offered twice.


def route_of(seed: int) -> Route:
    random = Random(seed)
    foes = _shuffled(random, FOES)
    # With only two dice, a curse could leave a pupil with no way to win the first fight.
    first = next(foe for foe in foes if not foe.curse)
    foes.remove(first)
    dice = _shuffled(random, [die for die in DICE if die is not COMMON])
    charms = _shuffled(random, CHARMS)
    first_dice = (COMMON, dice.pop())
    offers = [
        Offer((dice.pop(), dice.pop(), charms.pop()), charms.pop())
        if stop % 2 == 0
        else Offer((dice.pop(), charms.pop(), charms.pop()), dice.pop())
        for stop in range(STOPS - 1)
    ]
    boss = _shuffled(random, BOSSES)[0]
    return Route((first, *foes[: STOPS - 2], boss), first_dice, tuple(offers))


def _shuffled(random: Random, items: Sequence[T]) -> list[T]:
    """Returns the items in a random order that is the same for a seed in every version of Python.

    `Random.shuffle` makes no such promise, so this uses only `random()`.
    """
    return sorted(items, key=lambda _item: random.random())
