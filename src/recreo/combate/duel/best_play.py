"""The exact chances of a duel between perfect players, by value iteration.

Every table is indexed by the life of whoever moves, and then by their rival's.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from recreo.combate.duel.rules import FACES, LIFE, MOST_DICE, SPELL_BONUS, STRIKE, Kind, Position

Table = NDArray[np.float64]

_PRECISION = 1e-13


class BestPlay:
    def __init__(self, kinds: tuple[Kind, Kind], life: int = LIFE) -> None:
        self._life = life
        self._lives = np.arange(life + 1)
        self._spells = np.array([self._spell_matrix(count) for count in range(1, MOST_DICE + 1)])
        # Each side has a table for each charge. A Hechicero's only charge is 0.
        self._chances = [np.zeros((1, life + 1, life + 1)) for _side in kinds]
        change = 1.0
        while change > _PRECISION:
            before = self._chances[0][0]
            for side in (1, 0):
                self._chances[side] = self._turn(kinds[side], self._chances[1 - side][0])
            change = np.abs(self._chances[0][0] - before).max()

    def chance(self, position: Position, side: int) -> float:
        """Returns that side's chance of winning, if both play their best from here."""
        if position.winner is not None:
            return float(position.winner == side)
        turn, charge = position.turn, min(position.charge, self._life)
        own = float(self._chances[turn][charge, position.lives[turn], position.rivals_life])
        return own if side == turn else 1 - own

    def options(self, position: Position) -> dict[int, float]:
        """Returns the chance of winning that each choice leaves to whoever makes it."""
        return {choice: self._chance_after(position, choice) for choice in position.choices}

    def best_choice(self, position: Position) -> int:
        options = self.options(position)
        return max(options, key=options.__getitem__)

    def _chance_after(self, position: Position, choice: int) -> float:
        if position.kind is Kind.HECHICERO:
            damages = enumerate(spell_damages(choice))
            outcomes = [
                (position.after_dealing(damage), share) for damage, share in damages if share
            ]
        elif choice == STRIKE:
            outcomes = [(position.after(()), 1)]
        else:
            outcomes = [(position.after((face,)), 1 / len(FACES)) for face in FACES]
        return float(sum(share * self.chance(after, position.turn) for after, share in outcomes))

    def _turn(self, kind: Kind, rivals_chances: Table) -> Table:
        """Returns the best that one turn can do, given the rival's chances once it is over."""
        when_over = 1 - rivals_chances.T
        when_over[:, 0] = 1
        if kind is Kind.HECHICERO:
            return np.asarray((when_over @ self._spells).max(axis=0, keepdims=True))
        chances = np.ones((self._life + max(FACES), *when_over.shape))
        for charge in reversed(range(self._life)):
            rolling = (when_over + chances[charge + 2 : charge + 7].sum(axis=0)) / len(FACES)
            striking = when_over[:, np.maximum(self._lives - charge, 0)]
            chances[charge] = np.maximum(rolling, striking) if charge else rolling
        return chances

    def _spell_matrix(self, dice: int) -> Table:
        """Returns the chance that a spell leaves each life (the rows) from each (the columns)."""
        matrix = np.zeros((self._life + 1, self._life + 1))
        for damage, share in enumerate(spell_damages(dice)):
            matrix[np.maximum(self._lives - damage, 0), self._lives] += share
        return matrix


@cache
def spell_damages(dice: int) -> tuple[float, ...]:
    """Returns the chance of each damage, from 0 up, of a spell with that many dice."""
    no_one = np.array([0, 0, 1, 1, 1, 1, 1]) / len(FACES)
    sums = np.polynomial.polynomial.polypow(no_one, dice)
    return (float(1 - sums.sum()), *[0.0] * (SPELL_BONUS - 1), *sums.tolist())


@cache
def best_play_for(kinds: tuple[Kind, Kind]) -> BestPlay:
    return BestPlay(kinds)
