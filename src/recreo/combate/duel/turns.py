"""Works out how each choice in one turn of a dice duel changes the chance of winning.

It does so at once for many pairs of lives, the life points that the two fighters have left.

This is the inner step of `best_play.py`. Its input is the table `when_over`: the mover's chance of
winning once the turn has ended, indexed by the mover's life and then by the rival's.

A choice is worth a `Prospect`: two rows, with a column for each pair of lives. Row `GAIN` is what
the choice adds to the chance of winning, compared with a turn in which nothing happens. Row `HIT`
is the chance that either fighter loses life in the turn. Both are counted from "nothing happens" so
that they keep their precision when a blow lands once in a million turns.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from recreo.combate.duel.rules import FAIL, MOST_DICE, ROLL, STRIKE, Kind, Side

Table = NDArray[np.float64]
Prospect = NDArray[np.float64]
GAIN, HIT = 0, 1

# Two arrays of equal length: the mover's life in each pair of lives, and the rival's.
Lives = tuple[NDArray[np.intp], NDArray[np.intp]]


class Moment(NamedTuple):
    """A point in a duel's turn at which the fighter must choose, with what each choice is worth.

    `charge` is the sum of the dice rolled so far in the turn. `options` has each choice's effect on
    the chance of winning.
    """

    charge: int
    has_rolled: bool
    options: dict[int, Prospect]


def best_of(options: dict[int, Prospect]) -> Prospect:
    """Returns, of the moves open to a fighter, the values of the one that most helps them to win.

    Each move's array has a column for each amount of life that the two fighters may have left, and
    the best move is picked separately for each column. The later move wins a tie.
    """
    best, *others = options.values()
    for other in others:
        best = np.where(other[GAIN] >= best[GAIN], other, best)
    return best


class Turn:
    """The base class for working out how each choice in a turn changes the chance of winning.

    It does so at once for many values of the life that the two fighters have left. Warriors and
    wizards each have a subclass.
    """

    def __init__(self, mover: Side, target: Side, lives: Lives) -> None:
        self._mover, self._target, self._lives = mover, target, lives
        self._lethal = int(lives[1].max())  # A blow of this size wins at every pair of lives.
        self._failing = mover.faces.count(FAIL) / len(mover.faces)
        # The chance that one die shows each number, from 0 up.
        numbers = [face for face in mover.faces if face != FAIL]
        self._shares = np.bincount(numbers, minlength=1) / len(mover.faces)
        self._failure = _Endings(lives, target, [mover.consolation], hurt=target.thorns)

    def moments(self, when_over: Table) -> Iterator[Moment]:
        """Yields each point of the turn at which the fighter chooses, with each choice's worth.

        The last one yielded is the turn's start, before any die is thrown. `when_over` has the
        fighter's chance of winning after the turn, by the life that each fighter has left.
        """
        raise NotImplementedError


class _Endings:
    """The possible outcomes of a duel's turn, for working out their effect on who wins.

    In each, the opponent loses one of the amounts of life in `blows`, and the attacker loses
    `hurt`.
    """

    def __init__(self, lives: Lives, target: Side, blows: Sequence[int], hurt: int = 0) -> None:
        own, rivals = self._lives = lives
        damage = np.array(blows, dtype=np.intp)[:, np.newaxis]
        row_starts = np.maximum(own - hurt, 0) * (target.life + 1)
        self._places = row_starts + np.maximum(rivals - damage, 0)  # In the flattened table.
        self._hits = damage + hurt > 0

    def prospects(self, when_over: Table) -> NDArray[np.float64]:
        """Returns what each amount of damage that may end the turn is worth to the attacker.

        That is two rows: the change in their chance of winning, and whether anybody loses life.
        `when_over` has their chance of winning after the turn, by the life that each fighter has
        left.
        """
        blows, pairs = self._places.shape
        prospects = np.empty((blows, 2, pairs))
        np.subtract(when_over.take(self._places), when_over[self._lives], out=prospects[:, GAIN])
        prospects[:, HIT] = self._hits
        return prospects


class WarriorsTurn(Turn):
    """Works out what striking and rolling again are each worth in a Guerrero's (warrior's) turn.

    That depends on the charge, the sum of the dice rolled so far. It is worked out from the largest
    charge down, since a roll only leads to a larger charge.
    """

    def __init__(self, mover: Side, target: Side, lives: Lives) -> None:
        super().__init__(mover, target, lives)
        faces = [face for face, share in enumerate(self._shares) if face and share]
        blows: dict[int, int] = {}  # The blow of each charge that is not sure to win.
        reached = {0}
        while reached:
            reached.remove(charge := min(reached))
            if (blow := mover.blow(charge, target)) < self._lethal or not charge:
                blows[charge] = blow
                reached |= {charge + face for face in faces}
        self._charges, self._face_shares = list(blows), self._shares[faces]
        self._strikes = _Endings(lives, target, [*blows.values(), self._lethal])
        # For each charge, the place in `_strikes` to which each face leads. The last is a sure win.
        places = {charge: place for place, charge in enumerate(blows)}
        self._next = np.array(
            [[places.get(charge + face, -1) for face in faces] for charge in blows], dtype=np.intp
        )

    def moments(self, when_over: Table) -> Iterator[Moment]:
        failure, blank = self._failing * self._failure.prospects(when_over)[0], self._shares[0]
        # Each charge starts with the prospect of striking, which its best choice then replaces.
        best = self._strikes.prospects(when_over)
        flat = best.reshape(len(best), -1)
        for place in reversed(range(len(self._charges))):
            onwards = np.dot(self._face_shares, flat.take(self._next[place], axis=0))
            moving_on = failure + onwards.reshape(failure.shape)
            # A 0 leads back to this same choice, so whoever rolls on rolls until another face.
            rolling = moving_on / (1 - blank) if 0 < blank < 1 else moving_on
            striking = best[place].copy()
            np.copyto(best[place], rolling, where=rolling[GAIN] >= striking[GAIN])
            if blank:
                rolling = moving_on + blank * best[place]
            yield Moment(self._charges[place], True, {STRIKE: striking, ROLL: rolling})
        yield Moment(0, False, {ROLL: rolling})


class WizardsTurn(Turn):
    """Works out what each number of dice that a Hechicero (wizard) may throw in a turn is worth.

    That number is the turn's only choice, and its worth is its effect on the chance of winning.
    """

    def __init__(self, mover: Side, target: Side, lives: Lives) -> None:
        super().__init__(mover, target, lives)
        totals = range(MOST_DICE * (len(self._shares) - 1) + 1)
        blows = [min(mover.blow(total, target), self._lethal) for total in totals]
        # Row n - 1 has the chance that n dice deal each blow, from 0 up, and do not fail.
        self._spells = np.zeros((MOST_DICE, max(blows) + 1))
        sums: NDArray[np.floating] = np.ones(1)
        for spell in self._spells:
            sums = np.convolve(sums, self._shares)
            np.add.at(spell, blows[: len(sums)], sums)
        self._blows = _Endings(lives, target, range(max(blows) + 1))

    def moments(self, when_over: Table) -> Iterator[Moment]:
        failure = self._failure.prospects(when_over)[0]
        landing = np.tensordot(self._spells, self._blows.prospects(when_over), axes=1)
        options = {
            dice: prospect + (1 - (1 - self._failing) ** dice) * failure
            for dice, prospect in enumerate(landing, 1)
        }
        yield Moment(0, False, options)


def turn_of(mover: Side, target: Side, lives: Lives) -> Turn:
    return (WarriorsTurn if mover.kind is Kind.GUERRERO else WizardsTurn)(mover, target, lives)
