"""A finished duel, told as luck against skill."""

from typing import TYPE_CHECKING, NamedTuple

from recreo.combate.duel.rules import Duel, Move

if TYPE_CHECKING:
    from recreo.combate.duel.best_play import BestPlay

GOOD_COST = 5  # Choices that cost at most this many points in all are well made.
_LEAST_WORTH_A_LOOK = 0.005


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

    chances: list[float]  # These are the start's, and then the one after each move.
    cost: float
    rivals_cost: float
    luck: float
    worst: RatedMove | None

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


def analyse(duel: Duel, side: int, best_play: "BestPlay") -> Analysis:
    rated = [RatedMove(move, best_play.options(move.before)) for move in duel.moves]
    own = [each for each in rated if each.move.side == side]
    chances = [best_play.chance(duel.start, side)]
    luck = 0.0
    for move, options in rated:
        expected = options[move.choice] if move.side == side else 1 - options[move.choice]
        chances.append(best_play.chance(move.after, side))
        luck += chances[-1] - expected
    worth_a_look = (each for each in own if each.cost >= _LEAST_WORTH_A_LOOK)
    return Analysis(
        chances,
        cost=sum(each.cost for each in own),
        rivals_cost=sum(each.cost for each in rated if each.move.side != side),
        luck=luck,
        worst=max(worth_a_look, key=lambda each: each.cost, default=None),
    )
