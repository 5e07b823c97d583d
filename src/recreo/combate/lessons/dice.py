"""The dice that the lessons throw: ordinary ones, and ones with any faces."""

from random import Random
from typing import NamedTuple

from recreo.combate.duel import rules
from recreo.combate.duel.rules import FAIL, Faces

Dice = tuple[int, ...]  # The faces that came up in a throw.

FACES = range(1, 7)


class NamedDie(NamedTuple):
    name: str
    faces: Faces


def roll(random: Random, faces: Faces | range) -> int:
    return rules.throw(random, 1, faces)[0]


def throw(random: Random, count: int) -> Dice:
    """Throws that many ordinary dice."""
    return rules.throw(random, count, FACES)


def points(face: int) -> int:
    return 0 if face == FAIL else face
