"""Simulates many automatic fights between two characters, to estimate how often each wins.

It uses NumPy, in batches so that memory stays small.
"""

import math
from typing import NamedTuple

import numpy as np

from recreo.combate.odds import Stats, damages, first_attacker_chances
from recreo.core.progress import Report, unreported

MAX_FIGHTS = 1_000_000_000
_LARGEST_BATCH = 5000
_CHECKPOINTS = 200


class SimulationTotals(NamedTuple):
    fights: int
    first_wins: int
    rounds: int

    @property
    def mean_rounds(self) -> float:
        return self.rounds / self.fights


def simulate(
    a: Stats, b: Stats, fights: int, seed: int | None = None, report: Report = unreported
) -> list[SimulationTotals]:
    """Simulates that many automatic fights, and returns running totals at up to 200 checkpoints.

    The last checkpoint covers all the fights.
    """
    random = np.random.default_rng(None if seed is None else abs(seed))
    between = math.ceil(fights / _CHECKPOINTS)
    checkpoints = [SimulationTotals(0, 0, 0)]
    done = wins = rounds = 0
    while done < fights:
        size = min(_LARGEST_BATCH, fights - done, checkpoints[-1].fights + between - done)
        a_starts = int(random.binomial(size, first_attacker_chances(a, b)[0]))
        b_starts = size - a_starts
        a_wins, a_rounds = _fight_batch(a, b, a_starts, random)
        b_wins, b_rounds = _fight_batch(b, a, b_starts, random)
        done += size
        wins += a_wins + (b_starts - b_wins)
        rounds += a_rounds + b_rounds
        if done in (fights, checkpoints[-1].fights + between):
            checkpoints.append(SimulationTotals(done, wins, rounds))
        report(done / fights)
    return checkpoints[1:]


def _fight_batch(
    first: Stats, second: Stats, count: int, random: np.random.Generator
) -> tuple[int, int]:
    """Simulates `count` fights that `first` starts, and returns its wins and the total rounds."""
    tables = [damages(first.power, second.defence), damages(second.power, first.defence)]
    lives = [np.full(count, second.life), np.full(count, first.life)]
    wins = rounds = turn = 0
    while count:
        rounds += count
        lives[turn] -= tables[turn][random.integers(len(tables[turn]), size=count, dtype=np.uint16)]
        standing = lives[turn] > 0
        if fallen := count - int(np.count_nonzero(standing)):
            lives = [life[standing] for life in lives]
            if turn == 0:
                wins += fallen
            count -= fallen
        turn = 1 - turn
    return wins, rounds
