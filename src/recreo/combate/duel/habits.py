"""Fixed ways of playing a duel that ignore both fighters' lives, such as "always roll five times".

A pupil's choices are compared with these for the skill star, and the expedition's difficulty is
tuned against them.
"""

from typing import NamedTuple

from recreo.combate.duel.rules import MOST_DICE, ROLL, STRIKE, Kind, Position


class BlindHabit(NamedTuple):
    """A fixed way to play each turn: throw `dice` dice, or roll until the charge reaches `goal`."""

    dice: int = 0
    goal: int = 0

    def choose(self, position: Position, rolls: int) -> int:
        """Returns the choice that this habit makes in a position.

        `rolls` counts the dice that a Guerrero has already thrown in this turn.
        """
        if position.kind is Kind.HECHICERO:
            return self.dice
        wanted = ROLL if rolls < self.dice or position.charge < self.goal else STRIKE
        return wanted if wanted in position.choices else position.choices[0]


def blind_habits(kind: Kind) -> list[BlindHabit]:
    habits = [BlindHabit(dice=dice) for dice in range(1, MOST_DICE + 1)]
    if kind is Kind.GUERRERO:
        habits += [BlindHabit(goal=goal) for goal in range(5, 51, 5)]
    return habits
