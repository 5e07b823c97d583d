"""Exact answers about dice, as fractions."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product
from math import ceil, comb

from recreo.combate.duel.rules import FAIL, SPELL_BONUS, Faces
from recreo.combate.lessons.dice import FACES, Dice, points

ONE_FACE = Fraction(1, len(FACES))


def distribution(count: int, outcome: Callable[[Dice], int]) -> dict[int, Fraction]:
    """Returns each outcome's chance, by counting all the throws of a few dice."""
    ways = Counter(map(outcome, product(FACES, repeat=count)))
    return {each: Fraction(ways[each], ways.total()) for each in sorted(ways)}


def chance_given(
    count: int, event: Callable[[Dice], bool], given: Callable[[Dice], bool]
) -> Fraction:
    throws = list(filter(given, product(FACES, repeat=count)))
    return Fraction(sum(map(event, throws)), len(throws))


def successes(tries: int, chance: Fraction) -> dict[int, Fraction]:
    return {n: comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in range(tries + 1)}


def no_one(dice: int) -> Fraction:
    return (1 - ONE_FACE) ** dice


def mean_spell(dice: int) -> Fraction:
    mean_face = Fraction(sum(FACES[1:]), len(FACES[1:]))
    return no_one(dice) * (dice * mean_face + SPELL_BONUS)


def mean_roll(faces: Faces) -> Fraction:
    return Fraction(sum(map(points, faces)), len(faces))


@cache  # Every listing of the lessons asks for the same turns.
def mean_turn(faces: Faces, goal: int, *, armour: int = 0, thorns: int = 0) -> Fraction:
    """Returns what a turn is worth to a Guerrero who rolls until the charge reaches `goal`.

    That is the mean damage that gets through the rival's armour, less the mean life lost to the
    rival's thorns. Every face is FAIL or above 0.
    """
    worth = {charge: Fraction(max(0, charge - armour)) for charge in range(goal, goal + max(faces))}
    for charge in reversed(range(goal)):
        outcomes = (Fraction(-thorns) if face == FAIL else worth[charge + face] for face in faces)
        worth[charge] = sum(outcomes, Fraction()) / len(faces)
    return worth[0]


def best_goal(faces: Faces, *, armour: int = 0, thorns: int = 0) -> int:
    """Returns the goal that makes `mean_turn` highest, for a die that can fail.

    One more roll pays while the points on the faces exceed what its failing faces would cost.
    Each costs the blow that was ready, and the thorns.

    It takes one rule at a time. Against both, it can be best to give up before the charge gets
    through the armour, which this reasoning does not see.
    """
    if armour and thorns:
        raise ValueError((armour, thorns))
    return max(1, ceil(Fraction(sum(map(points, faces)), faces.count(FAIL))) + armour - thorns)
