"""The fixed habits that a pupil could follow without looking at the duel, such as "roll 5 times".

A duel's choices are judged against these, and the expedition is balanced against them.
"""

from typing import NamedTuple

from recreo.combate.duel.rules import MOST_DICE, ROLL, STRIKE, Kind, Position


class BlindHabit(NamedTuple):
    """Throws that many dice in a turn, or else rolls until the charge reaches `goal`."""

    dice: int = 0
    goal: int = 0

    def choose(self, position: Position, rolls: int) -> int:
        """`rolls` counts the dice that a Guerrero has already thrown in this turn."""
        if position.kind is Kind.HECHICERO:
            return self.dice
        wanted = ROLL if rolls < self.dice or position.charge < self.goal else STRIKE
        return wanted if wanted in position.choices else position.choices[0]


def blind_habits(kind: Kind) -> list[BlindHabit]:
    habits = [BlindHabit(dice=dice) for dice in range(1, MOST_DICE + 1)]
    if kind is Kind.GUERRERO:
        habits += [BlindHabit(goal=goal) for goal in range(5, 51, 5)]
    return habits
