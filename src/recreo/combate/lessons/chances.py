"""Exact answers about dice, as fractions."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb

from recreo.combate.duel.rules import FACES, SPELL_BONUS
from recreo.combate.lessons.experiment import Dice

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


@cache
def mean_blow(goal: int, charge: int = 0) -> Fraction:
    """Returns the mean damage of a Guerrero who rolls until the charge reaches `goal`."""
    if charge >= goal:
        return Fraction(charge)
    return sum((ONE_FACE * mean_blow(goal, charge + face) for face in FACES[1:]), Fraction())
