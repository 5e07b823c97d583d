"""Fixed strategies for the dice duel that ignore both lives, such as "always roll five times".

A pupil earns the star for skill by choosing better than these. The difficulty of an expedition, a
run of five duels, is tuned against them too.
"""

from typing import NamedTuple

from recreo.combate.duel.rules import MOST_DICE, ROLL, STRIKE, Kind, Position


class BlindHabit(NamedTuple):
    """A fixed strategy for the dice duel, which ignores how much life either fighter has.

    Each turn it throws `dice` dice, or keeps rolling until the turn's dice add up to `goal`.
    """

    dice: int = 0
    goal: int = 0

    def choose(self, position: Position, rolls: int) -> int:
        """Returns this fixed strategy's move: how many dice to throw, or whether to roll or strike.

        `rolls` counts the dice that a Guerrero (warrior), who rolls one at a time, has already
        thrown in this turn.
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
