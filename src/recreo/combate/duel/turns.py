"""What each choice of one turn is worth, at every pair of lives at once.

This is the inner step of `best_play.py`. A table is indexed by the life of whoever moves, and then
by their rival's. The input is `when_over`: the mover's chance of winning once the turn has ended
with those lives.

A choice is worth a `Prospect`, which is two tables. `GAIN` is what it adds to the chance, over a
turn in which nothing happens. `STIR` is how likely it is that some life changes. Both are counted
from "nothing happens" so that they keep their precision when a blow lands once in a million turns.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from recreo.combate.duel.rules import FAIL, MOST_DICE, ROLL, STRIKE, Kind, Side

Table = NDArray[np.float64]
Prospect = NDArray[np.float64]
GAIN, STIR = 0, 1


class Moment(NamedTuple):
    """A point of the turn at which the mover chooses."""

    charge: int
    has_rolled: bool
    options: dict[int, Prospect]


def best_of(options: dict[int, Prospect]) -> Prospect:
    """Takes the best choice at each pair of lives. Of two equal ones, it takes the later."""
    best, *others = options.values()
    for other in others:
        best = np.where(other[GAIN] >= best[GAIN], other, best)
    return best


class Turn:
    """One side's turn. `moments` ends with its opening, before any die is thrown."""

    def __init__(self, mover: Side, target: Side) -> None:
        self._mover, self._target = mover, target
        self._lives = np.arange(mover.life + 1), np.arange(target.life + 1)
        self._failing = mover.faces.count(FAIL) / len(mover.faces)
        # These are the chances that one die shows each number, from 0 up.
        numbers = [face for face in mover.faces if face != FAIL]
        self._shares = np.bincount(numbers, minlength=1) / len(mover.faces)

    def moments(self, when_over: Table) -> Iterator[Moment]:
        raise NotImplementedError

    def _ending(self, when_over: Table, damage: int, hurt: int = 0) -> Prospect:
        """Returns the prospect of ending the turn with that much less life on each side."""
        own, other = self._lives
        after = when_over[np.maximum(own - hurt, 0)] if hurt else when_over
        prospect = np.empty((2, *when_over.shape))
        prospect[GAIN] = after[:, np.maximum(other - damage, 0)] - when_over
        prospect[STIR] = bool(damage or hurt)
        return prospect

    def _failure(self, when_over: Table) -> Prospect:
        return self._ending(when_over, self._mover.consolation, self._target.thorns)


class WarriorsTurn(Turn):
    """Works down from the largest charge, since a roll only leads to a larger one."""

    def __init__(self, mover: Side, target: Side) -> None:
        super().__init__(mover, target)
        self._steps = [(face, share) for face, share in enumerate(self._shares) if face and share]
        self._blows: dict[int, int] = {}  # These are those of the charges that do not always win.
        reached = {0}
        while reached:
            reached.remove(charge := min(reached))
            if (blow := mover.blow(charge, target)) < target.life or not charge:
                self._blows[charge] = blow
                reached |= {charge + face for face, _share in self._steps}

    def moments(self, when_over: Table) -> Iterator[Moment]:
        winning = self._ending(when_over, self._target.life)
        failure, blank = self._failing * self._failure(when_over), self._shares[0]
        best: dict[int, Prospect] = {}
        for charge, blow in reversed(self._blows.items()):
            moving_on = failure.copy()
            for face, share in self._steps:
                moving_on += share * best.get(charge + face, winning)
            striking = self._ending(when_over, blow)
            # A 0 leads back to this same choice, so whoever rolls on rolls until another face.
            rolling = moving_on / (1 - blank) if 0 < blank < 1 else moving_on
            best[charge] = best_of({STRIKE: striking, ROLL: rolling})
            best.pop(charge + len(self._shares), None)  # No smaller charge leads to that one.
            if blank:
                rolling = moving_on + blank * best[charge]
            yield Moment(charge, True, {STRIKE: striking, ROLL: rolling})
        yield Moment(0, False, {ROLL: rolling})


class WizardsTurn(Turn):
    """Has one moment, with a choice for each number of dice."""

    def __init__(self, mover: Side, target: Side) -> None:
        super().__init__(mover, target)
        self._spells = {dice: self._spell(dice) for dice in range(1, MOST_DICE + 1)}

    def _spell(self, dice: int) -> Table:
        """Returns the chance that the spell leaves each life (the rows) from each (the columns).

        A spell that fails or does no damage is left out.
        """
        lives = self._lives[1]
        matrix = np.zeros((len(lives), len(lives)))
        for total, share in enumerate(np.polynomial.polynomial.polypow(self._shares, dice)):
            if share and (blow := self._mover.blow(total, self._target)):
                matrix[np.maximum(lives - blow, 0), lives] += share
        return matrix

    def moments(self, when_over: Table) -> Iterator[Moment]:
        failure, options = self._failure(when_over), {}
        for dice, spell in self._spells.items():
            prospect = options[dice] = (1 - (1 - self._failing) ** dice) * failure
            landing = spell[:, -1].sum()
            prospect[GAIN] += when_over @ spell - landing * when_over
            prospect[STIR] += landing
        yield Moment(0, False, options)


def turn_of(mover: Side, target: Side) -> Turn:
    return (WarriorsTurn if mover.kind is Kind.GUERRERO else WizardsTurn)(mover, target)
