"""Computes the best moves of a dice duel and the exact chances of winning, for any dice and rules.

The method is value iteration over both lives. Each sweep asks `turns.py` for each side's best turn,
given the chances so far. A turn in which nothing happens hands the same lives to the rival, and the
two could do so for ever. A sweep sums that series in one step, so the number of sweeps depends on
how many blows a duel takes, and not on how rare they are.

Life is never regained, so the chances at a pair of lives depend only on pairs with a smaller total.
The pairs are therefore solved in batches, from the smallest total up, and each sweep covers only
one batch. A duel of 400 small blows would otherwise need 400 sweeps of the whole table.
"""

from collections import deque
from functools import cached_property, lru_cache
from itertools import count

import numpy as np

from recreo.combate.duel.rules import Position, Sides, can_end, who_starts
from recreo.combate.duel.turns import GAIN, HIT, Lives, Table, Turn, best_of, turn_of
from recreo.core.progress import Report, unreported

_PRECISION = 1e-13
_NOISE = 1e-10  # A change below this that has stopped shrinking comes from rounding alone.
_BATCH = 600  # Pairs of lives. With fewer, the time goes to calling NumPy; with more, to sweeps.

# For each side, charge and `has_rolled`, the table of the chance of winning after each choice.
Options = dict[tuple[int, int, bool], dict[int, Table]]


class BestPlay:
    """The best choice and the exact chance of winning, at every position of a duel of two sides.

    Creating it solves the duel, which is too slow for the window's thread. `report` is told the
    share of the work that is done. Raises ValueError for a duel that could never end.
    """

    def __init__(self, sides: Sides, report: Report = unreported) -> None:
        if not can_end(sides):
            raise ValueError(sides)
        self.sides = sides
        shape = (sides[0].life + 1, sides[1].life + 1)
        # Each side's chance as its own turn begins, by its own life and then by its rival's.
        self._chances = [np.full(shape, 0.5), np.full(shape[::-1], 0.5)]
        first, second = np.indices((sides[0].life, sides[1].life)).reshape(2, -1) + 1
        order = np.argsort(first + second, kind="stable")
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            self._solve((first[batch], second[batch]))
            report((start + len(batch)) / len(order))

    def chance(self, position: Position, side: int) -> float:
        """Returns that side's chance of winning, if both play their best from here."""
        if position.winner is not None:
            return float(position.winner == side)
        if position.has_rolled:
            own = max(self.options(position).values())
        else:
            lives = position.lives[position.turn], position.rivals_life
            own = float(self._chances[position.turn][lives])
        return own if side == position.turn else 1 - own

    def opening_chance(self, side: int = 0) -> float:
        """Returns a fighter's chance of winning the duel, before a coin toss decides who starts."""
        first = who_starts(self.sides)
        turns = (0, 1) if first is None else (first,)
        chances = [self.chance(Position.opening(self.sides, turn), side) for turn in turns]
        return sum(chances) / len(chances)

    def options(self, position: Position) -> dict[int, float]:
        """Returns, for each choice open to the player whose turn it is, their chance of winning.

        It assumes that both fighters play perfectly afterwards.
        """
        if position.blow >= position.rivals_life:
            return dict.fromkeys(position.choices, 1.0)
        tables = self._options[position.turn, position.charge, position.has_rolled]
        lives = position.lives[position.turn], position.rivals_life
        return {choice: float(tables[choice][lives]) for choice in position.choices}

    def best_choice(self, position: Position) -> int:
        options = self.options(position)
        return max(options, key=options.__getitem__)

    @cached_property
    def _options(self) -> Options:
        """Tables of the chance of winning after each possible choice, at every state of the duel.

        They take much memory, so they are built on first use.
        """
        options: Options = {}
        for side in (0, 1):
            when_over = self._when_over(side)
            own, rivals = np.indices(when_over.shape).reshape(2, -1)
            turn = turn_of(self.sides[side], self.sides[1 - side], (own, rivals))
            for charge, has_rolled, prospects in turn.moments(when_over):
                options[side, charge, has_rolled] = {
                    choice: when_over + prospect[GAIN].reshape(when_over.shape)
                    for choice, prospect in prospects.items()
                }
        return options

    def _when_over(self, side: int) -> Table:
        """Returns a table of a fighter's chance of winning just after their own turn has ended.

        It is indexed by the life that they have left, and then by their opponent's.
        """
        table: Table = np.subtract(1, self._chances[1 - side].T, order="C")
        table[:, 0] = 1
        table[0, :] = 0  # Thorns strike before a consolation, so this comes last.
        return table

    def _play_best(self, side: int, turn: Turn, lives: Lives) -> tuple[Table, Table]:
        """Returns two chances for a fighter's turn, if it is played perfectly.

        The first is that somebody loses life in the turn. The second is that this happens and the
        fighter goes on to win. Each has a value for each pair in `lives`, the life that the two
        have left.
        """
        when_over = self._when_over(side)
        (opening,) = deque(turn.moments(when_over), maxlen=1)
        best = best_of(opening.options)
        return best[HIT], best[GAIN] + best[HIT] * when_over[lives]

    def _solve(self, batch: Lives) -> None:
        """Computes both fighters' chances of winning, for a batch of states of the duel.

        A state is the life that each has left (side 0's, side 1's). The chances depend on each
        other, so they are recomputed in turn until they stop changing.
        """
        most_blows = int(np.ptp(batch[0] + batch[1]))  # No more blows than this fit in the batch.
        last_change = 1.0
        lives = batch, batch[::-1]
        turns = [turn_of(self.sides[side], self.sides[1 - side], lives[side]) for side in (0, 1)]
        outcomes = [self._play_best(side, turns[side], lives[side]) for side in (0, 1)]
        for sweep in count():
            # Two choices could in principle look best by turns. Ever shorter steps would end that.
            step, change = 1 / (1 + sweep // (2 * most_blows + 50)), 0.0
            for side, rival in ((0, 1), (1, 0)):
                (hits, wins), (rival_hits, rival_wins) = outcomes[side], outcomes[rival]
                before = self._chances[side][lives[side]]
                ever_wins = wins + (1 - hits) * (rival_hits - rival_wins)
                ever_hits = hits + (1 - hits) * rival_hits
                after = np.divide(ever_wins, ever_hits, out=before.copy(), where=ever_hits > 0)
                change = max(change, np.abs(after - before).max())
                self._chances[side][lives[side]] = before + step * (after - before)
                outcomes[rival] = self._play_best(rival, turns[rival], lives[rival])
            if change < _PRECISION or last_change <= change < _NOISE:
                return
            last_change = change


@lru_cache(maxsize=32)
def best_play_for(sides: Sides) -> BestPlay:
    """Returns the best choices and the chances of winning throughout a duel of these two fighters.

    They are slow to compute, so they are cached for a rematch or for the duel's analysis.
    """
    return BestPlay(sides)
