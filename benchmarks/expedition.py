"""Checks that Combate's expedition rewards skill, and that its duels are quick to solve.

The chance of winning with best play and the best gear is calculated exactly, over seeded maps. The
chance with a blind habit, a fixed rule for when to strike, comes from playing expeditions.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product
from random import Random
from statistics import mean

import numpy as np

from recreo.combate.duel.analysis import analyse
from recreo.combate.duel.best_play import BestPlay, best_play_for
from recreo.combate.duel.habits import BlindHabit, blind_habits
from recreo.combate.duel.rules import ROLL, STRIKE, Duel, Kind, Position, plain_sides, who_starts
from recreo.combate.expedition.foes import BOSSES, FOES
from recreo.combate.expedition.gear import CHARMS, DICE, Die
from recreo.combate.expedition.pairing import Load, sides_for
from recreo.combate.expedition.route import STOPS, route_of
from recreo.combate.expedition.trail import HEARTS, Phase, Trail, carrying, picking

MAPS, HABIT_MAPS, DUELS = 300, 200, 200
FOE_BY_ID = {foe.id: foe for foe in (*FOES, *BOSSES)}


def stops_of(foe):
    return [STOPS - 1] if foe in BOSSES else range(1 if foe.curse else 0, STOPS - 1)


def solve(kind, foe_id):
    """Calculates the chance that a fighter of that kind beats one rival, with best play.

    Returns the chances for every die and charm at every stop where the rival can appear, and the
    seconds that the slowest duel took to solve.
    """
    foe, chances, slowest, solved = FOE_BY_ID[foe_id], {}, 0, {}
    for load in (Load(die, charm) for die in DICE for charm in (None, *CHARMS)):
        # The solution for the most life has every smaller life in it.
        if (sides := sides_for(kind, load, foe, stops_of(foe)[-1])) not in solved:
            start = time.process_time()
            solved[sides] = BestPlay(sides)
            slowest = max(slowest, time.process_time() - start)
        for stop in stops_of(foe):
            lives = tuple(side.life for side in sides_for(kind, load, foe, stop))
            turns = (0, 1) if who_starts(sides) is None else [who_starts(sides)]
            chance = mean(solved[sides].chance(Position(sides, lives, turn), 0) for turn in turns)
            chances[kind, foe_id, stop, carrying(load)] = chance
    return chances, slowest


def chance_of_finishing(fights, hearts=HEARTS):
    """Returns the chance of winning every fight of an expedition before running out of hearts.

    `fights` has the chance of winning each fight. A lost fight costs a heart and is fought again.
    """
    if not hearts or not fights:
        return float(hearts > 0)
    won, lost = chance_of_finishing(fights[1:], hearts), chance_of_finishing(fights, hearts - 1)
    return fights[0] * won + (1 - fights[0]) * lost


def with_best_picks(chances, kind, seed):
    """Returns two chances of finishing the expedition on the map of that seed, with best play.

    The first is for a player who picks the best gear of each offer as it comes. The second is for
    one who knows all the offers in advance.
    """
    route = route_of(seed)

    @cache
    def best(stop, picks):
        dice = [*route.first_dice, *(gear for gear in picks if isinstance(gear, Die))]
        charms = [None, *(gear for gear in picks if not isinstance(gear, Die))]
        loads = map(Load._make, product(dice, charms))
        return max(chances[kind, route.foes[stop].id, stop, carrying(load)] for load in loads)

    def worth(picks):
        return chance_of_finishing([best(stop, picks[:stop]) for stop in range(STOPS)])

    picks = ()
    for offer in route.offers:
        picks = max(((*picks, gear) for gear in offer.three), key=worth)
    return worth(picks), max(map(worth, product(*(offer.three for offer in route.offers))))


def play(duel, choose, best_play):
    """Yields both sides' choices until the duel ends. The caller must play each one on the duel.

    The rival plays perfectly. The player's choices come from `choose`, which takes the position and
    the number of rolls so far in the turn.
    """
    rolls = 0
    while (position := duel.position).winner is None:
        rolls = rolls + 1 if position.has_rolled else 0
        yield best_play.best_choice(position) if position.turn else choose(position, rolls)


def habit_rates(kind):
    """Returns the share of expeditions that each blind habit wins, picking its gear at random."""
    habits = blind_habits(kind)
    wins = dict.fromkeys(habits, 0)
    for seed in range(HABIT_MAPS):
        for habit in habits:  # The habits meet the same duels, so each duel is solved once.
            trail = Trail(kind, seed, seed)
            while trail.phase is not Phase.OVER:
                random = Random(f"{seed} {trail.stop} {trail.hearts} {trail.phase}")
                if trail.phase is Phase.PICKING:
                    trail.take(picking(random.choice(trail.on_offer)))
                    continue
                charms = trail.charms or [None]
                trail.take(carrying(Load(random.choice(trail.dice), random.choice(charms))))
                duel = trail.fights[-1].duel
                for choice in play(duel, habit.choose, best_play_for(duel.start.sides)):
                    trail.take(str(choice))
            wins[habit] += trail.is_won
    return {habit: count / HABIT_MAPS for habit, count in wins.items()}


def star_rate(kind, choose):
    """Returns the share of plain duels in which a player who follows `choose` gets the skill star.

    If `choose` is None, the player plays perfectly.
    """
    sides = plain_sides(kind, Kind.GUERRERO)
    best_play, stars = best_play_for(sides), 0
    for seed in range(DUELS):
        duel = Duel(sides, seed)
        for choice in play(duel, choose or (lambda at, _: best_play.best_choice(at)), best_play):
            duel.play(choice)
        stars += analyse(duel, 0, best_play).showed_skill
    return stars / DUELS


def five_rolls_or_twenty(position, rolls):
    wanted = ROLL if rolls < 5 and position.charge < 20 else STRIKE
    return wanted if wanted in position.choices else position.choices[0]


def report_stars(failures):
    """Prints how often best play and blind habits earn the skill star, and notes any failure.

    The game awards the star by comparing the player with a few habits, so this also tries habits
    that the game does not know.
    """
    unknown = [BlindHabit(goal=goal).choose for goal in (12, 17, 18, 22, 23, 27, 33)]
    for kind in Kind:
        habits = [habit.choose for habit in blind_habits(kind)]
        habits += [*unknown, five_rolls_or_twenty] if kind is Kind.GUERRERO else []
        perfect, blind = star_rate(kind, None), max(star_rate(kind, choose) for choose in habits)
        print(f"{kind.name}: skill star for best play {perfect:.1%}, for a habit {blind:.1%}")
        failures += ["skill star"] * (blind > 0.2 or perfect < 0.4)


def report_dice(chances, kind):
    """Returns the ids of the dice that beat every other die in some fight, with no charm.

    It also prints the dice that never do.
    """
    best = set()
    for foe in FOE_BY_ID.values():
        for stop in stops_of(foe):
            worth = [chances[kind, foe.id, stop, carrying(Load(die))] for die in DICE]
            if np.diff(sorted(worth))[-1] > 1e-6:
                best.add(DICE[np.argmax(worth)].id)
    print(f"{kind.name}: never the best die: {[die.id for die in DICE if die.id not in best]}")
    return best


def main():
    failures, chances, slowest = [], {}, 0
    with ProcessPoolExecutor() as pool:
        rates = pool.map(habit_rates, Kind)
        for some, seconds in pool.map(solve, *zip(*product(Kind, FOE_BY_ID), strict=True)):
            chances |= some
            slowest = max(slowest, seconds)
    print(f"the slowest pairing takes {slowest:.2f} s of processor time (under 1)")
    failures += ["speed"] * (slowest >= 1)
    ever_best = set().union(*(report_dice(chances, kind) for kind in Kind))
    failures += ["dice"] * (len(ever_best) < len(DICE))
    for kind, by_habit in zip(Kind, rates, strict=True):
        seen, foreseen = np.mean(
            [with_best_picks(chances, kind, seed) for seed in range(MAPS)], axis=0
        )
        habit = max(by_habit, key=by_habit.get)
        print(f"{kind.name}: best play wins {seen:.1%}, or {foreseen:.1%} knowing the offers")
        print(f"{kind.name}: the best habit, {habit}, wins {by_habit[habit]:.1%} with random picks")
        failures += ["best play"] * (not 0.6 <= seen <= foreseen <= 0.8)
        failures += ["habit"] * bool(by_habit[habit] > seen / 2)
    report_stars(failures)
    print("missed:", failures)
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
