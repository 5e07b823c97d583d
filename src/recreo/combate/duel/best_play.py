"""The exact chances of a duel between perfect players, whatever their dice and rules.

It is value iteration over both lives. Each sweep asks `turns.py` for each side's best turn, given
the chances so far. A turn in which nothing happens hands the same lives to the rival, and the two
could do so for ever. A sweep sums that series in one step, so the number of sweeps depends on how
many blows a duel takes, and not on how rare they are.
"""

from collections import deque
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import count

import numpy as np

from recreo.combate.duel.rules import Position, Sides, can_end, who_starts
from recreo.combate.duel.turns import GAIN, STIR, Table, best_of, turn_of

_PRECISION = 1e-13

# For a side, a charge and whether it has rolled, this has the chances that each choice leaves.
Options = dict[tuple[int, int, bool], dict[int, Table]]


class BestPlay:
    """Answers for any position of those sides, with their full lives or fewer."""

    def __init__(
        self, sides: Sides, report: Callable[[float], object] = lambda _share: None
    ) -> None:
        """`report` is told, after each sweep, the share of the lives that has settled."""
        if not can_end(sides):
            raise ValueError(sides)
        self.sides = sides
        self._turns = turn_of(*sides), turn_of(*reversed(sides))
        shape = (sides[0].life + 1, sides[1].life + 1)
        # These are each side's chances as its own turn begins.
        self._chances = [np.full(shape, 0.5), np.full(shape[::-1], 0.5)]
        self._settle(report)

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
        """Returns that side's chance before the coin says who starts."""
        first = who_starts(self.sides)
        turns = (0, 1) if first is None else (first,)
        chances = [self.chance(Position.opening(self.sides, turn), side) for turn in turns]
        return sum(chances) / len(chances)

    def options(self, position: Position) -> dict[int, float]:
        """Returns the chance of winning that each choice leaves to whoever makes it."""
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
        """It is one more sweep, which is kept whole. With 200 lives that is large, so it waits."""
        return {
            (side, charge, has_rolled): {
                choice: when_over + prospect[GAIN] for choice, prospect in options.items()
            }
            for side, when_over in enumerate(map(self._when_over, (0, 1)))
            for charge, has_rolled, options in self._turns[side].moments(when_over)
        }

    def _when_over(self, side: int) -> Table:
        table: Table = 1 - self._chances[1 - side].T
        table[:, 0] = 1
        table[0, :] = 0  # Thorns strike before a consolation, so this comes last.
        return table

    def _best_turn(self, side: int) -> tuple[Table, Table]:
        """Returns the chances that the best turn changes a life, and that it does so and wins."""
        when_over = self._when_over(side)
        (opening,) = deque(self._turns[side].moments(when_over), maxlen=1)
        best = best_of(opening.options)
        return best[STIR], best[GAIN] + best[STIR] * when_over

    def _settle(self, report: Callable[[float], object]) -> None:
        longest_duel = sum(side.life for side in self.sides)
        turns = [self._best_turn(0), self._best_turn(1)]
        for sweep in count():
            # Choices could in principle take turns at looking best. Shorter steps would end that.
            step, settled = 1 / (1 + sweep // (2 * longest_duel + 20)), 1.0
            for side in (0, 1):
                (stirs, wins), (rival_stirs, rival_wins) = turns[side], turns[1 - side]
                before = self._chances[side]
                ever_wins = wins + (1 - stirs) * (rival_stirs - rival_wins).T
                ever_stirs = stirs + (1 - stirs) * rival_stirs.T
                after = np.divide(ever_wins, ever_stirs, out=before.copy(), where=ever_stirs > 0)
                settled = min(settled, (np.abs(after - before)[1:, 1:] < _PRECISION).mean())
                self._chances[side] = before + step * (after - before)
                turns[1 - side] = self._best_turn(1 - side)
            report(settled)
            if settled == 1:
                return


@lru_cache(maxsize=32)
def best_play_for(sides: Sides) -> BestPlay:
    """Keeps the latest pairings, since a rematch or a review asks for the same one again."""
    return BestPlay(sides)
