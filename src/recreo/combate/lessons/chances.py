"""Computes exact probabilities and expected values of dice throws, as fractions."""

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
    """Returns the chance of each outcome of throwing `count` dice, by listing every throw."""
    ways = Counter(map(outcome, product(FACES, repeat=count)))
    return {value: Fraction(ways[value], ways.total()) for value in sorted(ways)}


def chance_given(
    count: int, event: Callable[[Dice], bool], given: Callable[[Dice], bool]
) -> Fraction:
    throws = list(filter(given, product(FACES, repeat=count)))
    return Fraction(sum(map(event, throws)), len(throws))


def successes(tries: int, chance: Fraction) -> dict[int, Fraction]:
    """Returns the chance of each number of successes in that many independent tries."""
    return {n: comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in range(tries + 1)}


def no_one(dice: int) -> Fraction:
    """Returns the chance that none of that many dice shows a 1."""
    return (1 - ONE_FACE) ** dice


def mean_spell(dice: int) -> Fraction:
    mean_face = Fraction(sum(FACES[1:]), len(FACES[1:]))
    return no_one(dice) * (dice * mean_face + SPELL_BONUS)


def mean_roll(faces: Faces) -> Fraction:
    return Fraction(sum(map(points, faces)), len(faces))


@cache  # Every listing of the lessons asks for the same turns.
def mean_turn(faces: Faces, goal: int, *, armour: int = 0, thorns: int = 0) -> Fraction:
    """Returns the mean gain of a turn for a warrior who rolls until the dice add up to `goal`.

    That is the mean damage, after `armour` is taken off the blow, less the mean life lost to
    `thorns`, the penalty for rolling FAIL, the face that loses the turn. Every other face must be
    above 0.
    """
    worth = {charge: Fraction(max(0, charge - armour)) for charge in range(goal, goal + max(faces))}
    for charge in reversed(range(goal)):
        outcomes = (Fraction(-thorns) if face == FAIL else worth[charge + face] for face in faces)
        worth[charge] = sum(outcomes, Fraction()) / len(faces)
    return worth[0]


def best_goal(faces: Faces, *, armour: int = 0, thorns: int = 0) -> int:
    """Returns the sum at which a warrior should stop rolling and strike, to gain most per turn.

    The die must have a failing face, one that loses the turn's sum. One more roll pays while the
    points on the faces exceed what the failing faces would cost. Each of those costs the blow that
    was ready, plus `thorns`, the life lost for failing. `armour` is taken off every blow.

    It accepts armour or thorns, but not both. Against both, it can be best to give up before the
    sum gets through the armour, which this reasoning does not see.
    """
    if armour and thorns:
        raise ValueError((armour, thorns))
    return max(1, ceil(Fraction(sum(map(points, faces)), faces.count(FAIL))) + armour - thorns)
