"""A finished duel, told as luck against skill."""

from collections.abc import Sequence
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

from recreo.combate.duel.habits import BlindHabit, blind_habits
from recreo.combate.duel.rules import Duel, Kind, Move

if TYPE_CHECKING:
    from recreo.combate.duel.best_play import BestPlay

GOOD_COST = 3  # Choices that cost at most this many points in all are well made.
_NOTICEABLE = 0.005  # A smaller difference in the chance of winning is shown as 0 points.
_HIGH_STAKES = 0.03


class RatedMove(NamedTuple):
    move: Move
    options: dict[int, float]  # This has the chance of winning that each choice would leave.

    @property
    def best(self) -> int:
        return max(self.options, key=self.options.__getitem__)

    @property
    def cost(self) -> float:
        return self.options[self.best] - self.options[self.move.choice]


class Points(NamedTuple):
    """Percentage points that add up to 100 for a win, and to 0 for a loss."""

    start: int
    own_choices: int
    rivals_choices: int
    dice: int


class Analysis(NamedTuple):
    """One side's view. The first chance, less its cost, plus the rival's and luck, is 0 or 1."""

    kind: Kind
    chances: list[float]  # These are the start's, and then the one after each move.
    cost: float
    rivals_cost: float
    luck: float
    worst: RatedMove | None
    habits_costs: list[float]  # Each blind habit would have cost that much in the same positions.

    @property
    def won(self) -> bool:
        return self.chances[-1] == 1

    @property
    def points(self) -> Points:
        """Leaves the rounding to the dice, so that the four add up."""
        start, own, rivals = (
            round(100 * each) for each in (self.chances[0], -self.cost, self.rivals_cost)
        )
        return Points(start, own, rivals, 100 * self.won - start - own - rivals)

    @property
    def chose_well(self) -> bool:
        return -self.points.own_choices <= GOOD_COST

    @property
    def showed_skill(self) -> bool:
        """Tells whether choices mattered in this duel, and were well made.

        They mattered if blind habits would have erred. So it takes good choices that beat every
        habit. A Guerrero has so many habits that one often fits by luck, so for them flawless
        choices also count, where most habits would have lost 3 points or more.
        """
        beats_all = self.chose_well and min(self.habits_costs) - self.cost >= _NOTICEABLE
        is_flawless = self.cost < _NOTICEABLE and median(self.habits_costs) >= _HIGH_STAKES
        return beats_all or (is_flawless and self.kind is Kind.GUERRERO)


def analyse(duel: Duel, side: int, best_play: "BestPlay") -> Analysis:
    rated = [RatedMove(move, best_play.options(move.before)) for move in duel.moves]
    own = [each for each in rated if each.move.side == side]
    chances = [best_play.chance(duel.start, side)]
    luck = 0.0
    for move, options in rated:
        expected = options[move.choice] if move.side == side else 1 - options[move.choice]
        chances.append(best_play.chance(move.after, side))
        luck += chances[-1] - expected
    worth_a_look = (each for each in own if each.cost >= _NOTICEABLE)
    kind = duel.start.sides[side].kind
    return Analysis(
        kind,
        chances,
        cost=sum(each.cost for each in own),
        rivals_cost=sum(each.cost for each in rated if each.move.side != side),
        luck=luck,
        worst=max(worth_a_look, key=lambda each: each.cost, default=None),
        habits_costs=[_cost_of(each, own) for each in blind_habits(kind)],
    )


def _cost_of(habit: BlindHabit, own_moves: Sequence[RatedMove]) -> float:
    cost, rolls = 0.0, 0
    for move, options in own_moves:
        rolls = rolls + 1 if move.before.has_rolled else 0
        cost += max(options.values()) - options[habit.choose(move.before, rolls)]
    return cost
