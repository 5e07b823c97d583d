"""Holds the figures of the lessons on unusual dice to workings that share no code with them."""

from collections import Counter
from fractions import Fraction
from random import Random
from statistics import fmean, stdev

import pytest

from recreo.combate.lessons import weighing
from recreo.combate.lessons.chances import best_goal, mean_turn

X = -1
COMMON = (X, 2, 3, 4, 5, 6)


def random_die(random):
    sides = random.randint(4, 12)
    fails = random.randint(1, sides - 1)
    return (X,) * fails + tuple(random.randint(1, 14) for _face in range(sides - fails))


def random_rule(random):
    return {random.choice(["armour", "thorns"]): random.randint(0, 12)}


def enumerated_turn(faces, goal, armour=0, thorns=0):
    """Follows every turn forwards, a roll at a time, and adds up how each one ends."""
    going, total = {0: Fraction(1)}, Fraction()
    while going:
        before, going = going, Counter()
        for charge, chance in before.items():
            share = chance / len(faces)
            for face in faces:
                if face == X:
                    total -= share * thorns
                elif charge + face >= goal:
                    total += share * max(0, charge + face - armour)
                else:
                    going[charge + face] += share
    return total


def best_of_any_way_to_play(faces, armour=0, thorns=0):
    """Chooses freely at every charge, without supposing that a goal is the way to play."""
    worth = {charge: charge - armour for charge in range(250, 265)}
    for charge in range(249, -1, -1):
        rolling = fmean(-thorns if face == X else worth[charge + face] for face in faces)
        worth[charge] = max(rolling, charge - armour, 0) if charge else rolling
    return worth[0]


def assert_throws_come_close(experiment, random):
    measures = [experiment.measure(experiment.throw(random)) for _throw in range(2000)]
    for bar, exact in experiment.exact.items():
        values = [measure[bar] for measure in measures]
        # A rare win may never come up, which leaves the sample with no spread.
        allowed = 5 * stdev(values) / len(values) ** 0.5 + 0.15
        assert fmean(values) == pytest.approx(float(exact), abs=allowed)


def test_two_random_dice_are_compared_by_the_mean_of_their_faces():
    random = Random(1)
    for _pair in range(40):
        dice = random_die(random), random_die(random)
        experiment = weighing.compare_dice("", *dice, "", "")
        first, second = (Fraction(sum(f for f in die if f != X), len(die)) for die in dice)
        assert experiment.exact == {0: first, 1: second}
        assert experiment.right_option == [first > second, first < second, True].index(True)
        assert_throws_come_close(experiment, random)


def test_the_bars_of_a_random_die_and_rule_match_an_enumeration_and_the_throws():
    random = Random(2)
    for _die in range(40):
        faces, rule = random_die(random), random_rule(random)
        experiment = weighing.stop_against("", faces, "", "", **rule)
        for goal, exact in experiment.exact.items():
            assert exact == enumerated_turn(faces, goal, **rule)
        assert_throws_come_close(experiment, random)


def test_no_way_to_play_a_turn_beats_the_best_goal():
    random = Random(3)
    for _die in range(200):
        faces, rule = random_die(random), random_rule(random)
        taught = mean_turn(faces, best_goal(faces, **rule), **rule)
        assert float(taught) == pytest.approx(best_of_any_way_to_play(faces, **rule))


def test_the_die_with_the_biggest_face_wins_one_comparison_and_loses_the_other():
    for experiment, winner, workings in (
        (weighing.risky_die(), "Dado A", ("38 ÷ 6 ≈ 6,3", "20 ÷ 6 ≈ 3,3")),
        (weighing.biggest_face(), "Dado B", ("24 ÷ 6 = 4", "30 ÷ 6 = 5")),
    ):
        assert max(experiment.special_dice, key=lambda die: max(die.faces)).name == "Dado A"
        assert experiment.options[experiment.right_option] == winner
        assert all(each in experiment.explanation.replace("\u00a0", " ") for each in workings)


@pytest.mark.parametrize(
    ("experiment", "rule", "best"),
    [
        (weighing.against_armour(), {"armour": 10}, 30),
        (weighing.against_thorns(), {"thorns": 10}, 10),
    ],
)
def test_a_rules_explanation_gives_the_enumerated_figures(experiment, rule, best):
    worth = {goal: enumerated_turn(COMMON, goal, **rule) for goal in range(1, 45)}
    assert worth[best] == max(worth.values())
    assert experiment.options[experiment.right_option] == f"Al llegar a {best}"
    for goal, words in ((best, f"= {best}. Así"), (20, "parando en 20")):
        figure = f"{float(worth[goal]):.1f}".replace(".", ",")
        assert figure in experiment.explanation.split(words)[1].split(".")[0]
