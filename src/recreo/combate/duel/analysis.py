"""Explains a finished duel: how much of the result came from choices, and how much from the dice.

A choice's cost is the chance of winning that it gave up, compared with the best choice. A point is
1 % of chance.
"""

from collections.abc import Sequence
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

from recreo.combate.duel.habits import BlindHabit, blind_habits
from recreo.combate.duel.rules import Duel, Kind, Move

if TYPE_CHECKING:
    from recreo.combate.duel.best_play import BestPlay

GOOD_COST = 3  # A player chose well if all their choices cost at most this many points.
_NOTICEABLE = 0.005  # A smaller difference in the chance of winning is shown as 0 points.
_HIGH_STAKES = 0.03


class RatedMove(NamedTuple):
    """A move that was played, with the chance of winning that each possible choice offered."""

    move: Move
    options: dict[int, float]  # The mover's chance of winning after each choice.

    @property
    def best(self) -> int:
        return max(self.options, key=self.options.__getitem__)

    @property
    def cost(self) -> float:
        return self.options[self.best] - self.options[self.move.choice]


class Points(NamedTuple):
    """How much of a duel's result came from the starting odds, each side's choices and the dice.

    The four are percentage points of the chance of winning, and add up to 100 for a win and to 0
    for a loss.
    """

    start: int
    own_choices: int
    rivals_choices: int
    dice: int


class Analysis(NamedTuple):
    """Splits the result of a finished dice duel, for one player, into choices and luck.

    `cost` is the chance of winning that the player gave up by not making the best choices, and
    `rivals_cost` is the same for the opponent.

    All figures are chances, from 0 to 1. `chances[0] - cost + rivals_cost + luck` is 1 for a win,
    and 0 for a loss.
    """

    kind: Kind
    chances: list[float]  # The chance of winning at the start, and after each move.
    cost: float
    rivals_cost: float
    luck: float
    worst: RatedMove | None
    habits_costs: list[float]  # What each blind habit would have cost in the same positions.

    @property
    def won(self) -> bool:
        return self.chances[-1] == 1

    @property
    def points(self) -> Points:
        """How much of a duel's result came from starting odds, each side's choices and dice.

        The figures are whole percentage points of the chance of winning. The dice's share absorbs
        the rounding, so that the four add up exactly.
        """
        start, own, rivals = (
            round(100 * chance) for chance in (self.chances[0], -self.cost, self.rivals_cost)
        )
        return Points(start, own, rivals, 100 * self.won - start - own - rivals)

    @property
    def chose_well(self) -> bool:
        return -self.points.own_choices <= GOOD_COST

    @property
    def showed_skill(self) -> bool:
        """Whether the player chose well enough in this duel to earn the star for skill.

        They must have chosen well, and better than every fixed strategy, such as "always roll five
        times". A Guerrero (warrior) has so many such strategies that one often fits by luck. For a
        Guerrero, flawless choices therefore count too, if most of the strategies would have lost 3
        percentage points or more of the chance of winning.
        """
        beats_all = self.chose_well and min(self.habits_costs) - self.cost >= _NOTICEABLE
        is_flawless = self.cost < _NOTICEABLE and median(self.habits_costs) >= _HIGH_STAKES
        return beats_all or (is_flawless and self.kind is Kind.GUERRERO)


def analyse(duel: Duel, side: int, best_play: "BestPlay") -> Analysis:
    rated = [RatedMove(move, best_play.options(move.before)) for move in duel.moves]
    own = [rating for rating in rated if rating.move.side == side]
    chances = [best_play.chance(duel.start, side)]
    luck = 0.0
    for move, options in rated:
        expected = options[move.choice] if move.side == side else 1 - options[move.choice]
        chances.append(best_play.chance(move.after, side))
        luck += chances[-1] - expected
    worth_a_look = (rating for rating in own if rating.cost >= _NOTICEABLE)
    kind = duel.start.sides[side].kind
    return Analysis(
        kind,
        chances,
        cost=sum(rating.cost for rating in own),
        rivals_cost=sum(rating.cost for rating in rated if rating.move.side != side),
        luck=luck,
        worst=max(worth_a_look, key=lambda rating: rating.cost, default=None),
        habits_costs=[_cost_of(habit, own) for habit in blind_habits(kind)],
    )


def _cost_of(habit: BlindHabit, own_moves: Sequence[RatedMove]) -> float:
    cost, rolls = 0.0, 0
    for move, options in own_moves:
        rolls = rolls + 1 if move.before.has_rolled else 0
        cost += max(options.values()) - options[habit.choose(move.before, rolls)]
    return cost
