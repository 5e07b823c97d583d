"""The dice that the lessons throw: ordinary ones, and ones with any faces."""

from random import Random
from typing import NamedTuple

Dice = tuple[int, ...]  # These are the faces that came up in a throw.
Faces = tuple[int, ...]  # These are all the faces of one die.

FACES = range(1, 7)
FAIL = -1  # This is the face ✗, which adds nothing and loses a Guerrero's charge.
COMMON_FACES = (FAIL, *FACES[1:])


class NamedDie(NamedTuple):
    name: str
    faces: Faces


def roll(random: Random, faces: Faces | range) -> int:
    return faces[int(random.random() * len(faces))]


def throw(random: Random, count: int) -> Dice:
    """Throws that many ordinary dice."""
    return tuple(roll(random, FACES) for _die in range(count))


def points(face: int) -> int:
    return 0 if face == FAIL else face
