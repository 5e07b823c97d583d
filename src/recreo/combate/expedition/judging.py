"""Rates how well a pupil chose their equipment and their moves in a finished dice duel.

It is for expeditions, runs of five duels in which the pupil takes a die and a charm (a helpful
item) into each. It solves the duel for every such pair that the pupil owned, so the window runs it
in the background.
"""

from typing import NamedTuple

from recreo.combate.duel.analysis import Analysis, analyse
from recreo.combate.duel.best_play import BestPlay, best_play_for
from recreo.combate.expedition.marks import Mark
from recreo.combate.expedition.pairing import Load, sides_for
from recreo.combate.expedition.trail import Fight


class Judgement(NamedTuple):
    """How well a pupil chose their moves and equipment in a finished duel, against perfect play."""

    fight: Fight
    best_play: BestPlay
    analysis: Analysis
    chances: dict[Load, float]  # The chance of winning with each die and charm that they owned.

    @property
    def best_load(self) -> Load:
        """Of the equipment that the pupil owned, the die and charm most likely to win this duel.

        The pair that they really took wins a tie.
        """
        best = max(self.chances, key=self.chances.__getitem__)
        is_better = self.chances[best] > self.chances[self.fight.load] + 1e-9
        return best if is_better else self.fight.load

    @property
    def mark(self) -> Mark:
        fight, analysis = self.fight, self.analysis
        pick_cost = self.chances[self.best_load] - self.chances[fight.load]
        showed_skill = analysis.showed_skill and not fight.was_coached
        cost = -analysis.points.own_choices
        return Mark(fight.foe.id, fight.won, cost, showed_skill, round(100 * pick_cost))


def chances_of_loads(fight: Fight) -> dict[Load, float]:
    """Returns the pupil's chance of winning a duel with each choice of equipment that they had.

    A choice is one of their dice, and perhaps a charm, an item that gives an advantage. The chances
    do not depend on the moves, so the window works them out while the fight is played.
    """
    kind = fight.duel.start.sides[0].kind
    return {
        load: best_play_for(sides_for(kind, load, fight.foe, fight.stop)).opening_chance()
        for load in (Load(die, charm) for die in fight.dice for charm in (None, *fight.charms))
    }


def judge(fight: Fight) -> Judgement:
    best_play = best_play_for(fight.duel.start.sides)
    return Judgement(fight, best_play, analyse(fight.duel, 0, best_play), chances_of_loads(fight))
