"""Computes each character's exact chance of winning an automatic fight, and its likely length.

How many attacks one side needs to win does not depend on the other's luck. So each side has its own
distribution of that number (a first-passage distribution), and the fight is a race between the two.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from recreo.combate.personaje import PERCENTAGES, Personaje

# The transform treats sums as periodic. Damping them by this much over one period hides that.
_ALIASING = 1e-13
_PERIOD_IN_LIVES = 4
_NEGLIGIBLE = 2e-12  # This is just above the arithmetic's noise.


class Stats(NamedTuple):
    level: int
    life: int
    power: int
    defence: int

    @classmethod
    def of(cls, personaje: Personaje) -> Self:
        return cls(
            personaje.nivel,
            personaje.puntos_de_vida,
            personaje.puntos_de_poder,
            personaje.puntos_de_defensa,
        )


@dataclass(frozen=True)
class Odds:
    win: tuple[float, float]
    lengths: tuple[float, ...]  # The chance that the fight ends in round 1, 2, 3…

    @property
    def mean_rounds(self) -> float:
        return math.fsum(rounds * chance for rounds, chance in enumerate(self.lengths, 1))


@lru_cache(maxsize=64)
def damages(power: int, defence: int) -> NDArray[np.int64]:
    """Returns the damage of every possible pair of attack and defence rolls, all equally likely."""
    percentages = np.arange(PERCENTAGES[0], PERCENTAGES[1] + 1)
    differences = np.subtract.outer(power * percentages // 100, defence * percentages // 100)
    return np.asarray(np.maximum(differences, 0).ravel(), dtype=np.int64)


def first_attacker_chances(a: Stats, b: Stats) -> tuple[float, float]:
    if a.level == b.level:
        return 0.5, 0.5
    return (1.0, 0.0) if a.level < b.level else (0.0, 1.0)


def exact_odds(a: Stats, b: Stats, *, next_to_attack: int | None = None) -> Odds:
    """Returns each fighter's chance of winning an automatic fight, and of each number of rounds.

    For a fight under way, give the life that each has left, and `next_to_attack`: 0 for `a`, or 1
    for `b`.
    """
    if not (a.life and b.life):
        return Odds((1.0 if a.life else 0.0, 1.0 if b.life else 0.0), ())
    pairs = [(1.0, 1.0)]
    for pair in zip(_survival(a, b), _survival(b, a), strict=True):
        pairs.append(pair)
        if pair[0] * pair[1] == 0:
            break
    # Both arrays are indexed by side, and then by the attacks made.
    unfinished = np.minimum.accumulate(np.array(pairs), axis=0).T
    finishing = -np.diff(unfinished)
    starts = (
        first_attacker_chances(a, b)
        if next_to_attack is None
        else (1 - next_to_attack, next_to_attack)
    )
    win, lengths = np.zeros(2), np.zeros((len(pairs) - 1, 2))
    for first, weight in enumerate(starts):
        second = 1 - first
        ends = weight * np.array(
            [finishing[first] * unfinished[second, :-1], finishing[second] * unfinished[first, 1:]]
        )
        win[[first, second]] += ends.sum(axis=1)
        lengths += ends.T
    win[win < _NEGLIGIBLE] = 0
    total = win.sum()
    # Adding 0.0 turns a negative zero into a plain one.
    return Odds(
        (float(win[0] / total) + 0.0, float(win[1] / total) + 0.0),
        tuple((lengths.ravel() / lengths.sum() + 0.0).tolist()),
    )


def _survival(attacker: Stats, defender: Stats) -> Iterator[float]:
    """Yields the chance that the defender still stands after 1, 2, 3… attacks."""
    table = damages(attacker.power, defender.defence)
    if not table.any():
        yield from repeat(1.0)
    unit = int(np.gcd.reduce(table))
    life = math.ceil(defender.life / unit)
    table = np.minimum(table // unit, life)
    certain = (life - 1) // int(table.max())  # So few attacks cannot finish, however lucky.
    yield from repeat(1.0, certain)

    # In the frequency domain another attack is one product, and "less than life" one dot product.
    period = 1 << (_PERIOD_IN_LIVES * life - 1).bit_length()
    damping = _ALIASING ** (np.arange(life + 1) / period)
    step = np.fft.rfft(np.bincount(table, minlength=life + 1) / len(table) * damping, period)
    terms = np.fft.rfft(1 / damping[:life], period).conj() / period
    terms[1:-1] *= 2
    terms *= step**certain
    while True:
        terms *= step
        chance = float(terms.real.sum())
        yield _without_noise(chance)


def _without_noise(chance: float) -> float:
    if chance < _NEGLIGIBLE:
        return 0.0
    return 1.0 if chance > 1 - _NEGLIGIBLE else chance
