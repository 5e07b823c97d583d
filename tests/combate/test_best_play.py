"""Best play with any die and rule, against published figures and an independent calculation."""

from functools import cache
from itertools import product
from random import Random

import pytest

from recreo.combate.duel.best_play import BestPlay
from recreo.combate.duel.rules import FAIL, ROLL, Kind, Position, Side, can_end
from tests.support.command import recreo, recreo_json

G, H = Kind
X = FAIL
TWELVE = "x,1,1,1,2,2,2,3,3,3,4,4"


def odds(*arguments):
    return recreo_json("combate", "duel", "odds", *arguments)["win"]


@pytest.mark.parametrize(
    ("first", "second", "life", "chance"),
    [
        (G, G, 100, 0.530592725),  # Neller and Presser (2004) give 53.06 % for Pig.
        (G, G, 50, 0.546150844),
        (G, H, 50, 0.558442587),
        (H, G, 50, 0.538068760),
        (H, H, 50, 0.553257044),
    ],
)
def test_the_exact_odds_of_plain_duels(first, second, life, chance):
    start = Position.opening((Side(first, life=life), Side(second, life=life)), turn=0)
    assert BestPlay(start.sides).chance(start, 0) == pytest.approx(chance, abs=1e-8)


@pytest.mark.parametrize(
    ("sides", "chance"),
    [
        ((Side(G), Side(G, armour=6)), 0.434056511),
        ((Side(G, (X, X, X, 12, 13, 14)), Side(G)), 0.438513241),
        ((Side(G, (X, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4)), Side(G)), 0.654611522),
    ],
)
def test_the_exact_odds_with_armour_or_another_die(sides, chance):
    start = Position.opening(sides, turn=0)
    assert BestPlay(sides).chance(start, 0) == pytest.approx(chance, abs=1e-8)


@pytest.mark.parametrize(
    ("flags", "chance"),
    [
        ("--thorns-b 6", 0.385231353),
        (f"--die-a {TWELVE} --armour-b 6", 0.575535152),
        ("--life 7 --life-a 100 --life-b 100", 0.530592725),
    ],
)
def test_the_odds_command(flags, chance):
    found = odds("guerrero", "guerrero", *flags.split())
    assert found == pytest.approx([chance, 1 - chance], abs=1e-8)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("guerrero guerrero --life 0", "entre 1 y 200"),
        ("guerrero guerrero --life-b 201", "--life-b debe estar entre 1 y 200"),
        ("guerrero guerrero --armour-a 51", "entre 0 y 50"),
        ("guerrero guerrero --thorns-a -1", "entre 0 y 200"),
        ("guerrero guerrero --die-a x,2,3", "entre 4 y 12 caras"),
        ("guerrero guerrero --die-b x,x,x,x", "mayor que 0"),
        ("guerrero guerrero --die-b x,0,0,0", "mayor que 0"),
        ("guerrero guerrero --die-a x,2,3,100", "«100»"),
        ("guerrero guerrero --die-a x,2,3,-4", "«-4»"),
        ("guerrero guerrero --die-a x,2,,4", "«»"),
        (
            "hechicero hechicero --die-a x,1,1,1 --die-b 1,1,1,1 --armour-a 12 --armour-b 12",
            "no terminaría",
        ),
    ],
)
def test_the_odds_command_refuses(arguments, cause):
    refused = recreo("combate", "duel", "odds", *arguments.split())
    assert refused.returncode == 2
    assert cause in refused.stderr


def by_plain_iteration(sides):
    """Returns side 0's chance at every position, from the rules alone and with no tables."""

    @cache
    def throws(faces, count):
        """Lists one throw for each outcome, with its chance."""
        shares = {0: 1.0}
        for _die in range(count):
            before, shares = shares, {}
            for (total, share), face in product(before.items(), faces):
                after = X if X in (total, face) else total + face
                shares[after] = shares.get(after, 0) + share / len(faces)
        return [((total,) if count else (), share) for total, share in shares.items()]

    options, waiting = {}, [Position.opening(sides, turn) for turn in (0, 1)]
    while waiting:
        if (at := waiting.pop()) not in options and at.winner is None:
            options[at] = [
                [(at.after(dice), share) for dice, share in throws(at.mover.faces, choice)]
                for choice in at.choices
            ]
            waiting += [after for option in options[at] for after, _share in option]
    places = {at: place for place, at in enumerate(options)}
    chances, change = [0.5] * len(places) + [1, 0], 1

    def place_of(at):
        return places[at] if at.winner is None else len(places) + at.winner

    steps = [
        (
            places[at],
            min if at.turn else max,
            [[(place_of(a), s) for a, s in x] for x in options[at]],
        )
        for at in sorted(options, key=lambda at: (sum(at.lives), -at.charge))
    ]
    while change > 1e-12:
        change = 0
        for place, best, choices in steps:
            value = best(sum(chances[after] * share for after, share in x) for x in choices)
            change, chances[place] = max(change, abs(value - chances[place])), value
    return {at: chances[place] for at, place in places.items()}


def random_side(random):
    def sometimes(value, otherwise=0):
        return value if random.random() < 0.35 else otherwise

    numbers = [random.choice((0, 1, 2, 3, 4, 6, 9)) for _face in range(random.randint(2, 4))]
    return Side(
        random.choice((G, G, H)),
        (*[X] * random.randint(0, 2), random.randint(2, 5), *numbers),
        life=random.randint(1, 7),
        armour=sometimes(random.randint(1, 3)),
        thorns=sometimes(random.randint(1, 3)),
        wall=sometimes(random.randint(2, 6)),
        multiple=sometimes(random.randint(2, 3), 1),
        bonus=sometimes(random.randint(1, 2)),
        consolation=sometimes(random.randint(1, 2)),
    )


@pytest.mark.parametrize("seed", range(40))
def test_every_position_agrees_with_plain_iteration(seed, monkeypatch):
    if seed % 2:  # These duels are so short that they would all fit in one batch.
        monkeypatch.setattr("recreo.combate.duel.best_play._BATCH", 1 + seed % 11)
    random = Random(seed)
    sides = random_side(random), random_side(random)
    best_play = BestPlay(sides)
    for position, chance in by_plain_iteration(sides).items():
        assert best_play.chance(position, 0) == pytest.approx(chance, abs=1e-9)
        own = chance if position.turn == 0 else 1 - chance
        assert max(best_play.options(position).values()) == pytest.approx(own, abs=1e-9)


def test_blows_that_land_once_in_millions_of_turns_are_solved_exactly():
    side = Side(G, (*[X] * 11, 1), life=1, armour=6)
    start, lands = Position.opening((side, side), turn=0), 12.0**-7
    best_play = BestPlay(start.sides)
    assert best_play.chance(start, 0) == pytest.approx(1 / (2 - lands), abs=1e-13)
    assert best_play.best_choice(start.after((1,))) == ROLL


@pytest.mark.parametrize("faces", [(X, 1, 1, 1), (X, X, X, 1)])
def test_a_long_duel_of_tiny_blows_takes_few_sweeps_of_each_pair_of_lives(faces, monkeypatch):
    swept, play_best = [], BestPlay._play_best

    def counting(self, side, turn, lives):
        swept.append(len(lives[0]))
        assert sum(swept) < 2 * 50 * (10 * 200)  # The duel itself can last 200 blows.
        return play_best(self, side, turn, lives)

    monkeypatch.setattr(BestPlay, "_play_best", counting)
    sides = Side(G, faces, life=10, armour=50), Side(G, faces, life=200, armour=50)
    assert BestPlay(sides).opening_chance(0) == pytest.approx(0, abs=1e-9)


def test_thorns_can_end_a_duel_in_which_no_blow_hurts():
    harmless = Side(H, (X, 1, 1, 1), armour=12)
    assert not can_end((harmless, harmless))
    sides = harmless, harmless._replace(thorns=5)
    assert BestPlay(sides).opening_chance(0) == pytest.approx(0, abs=1e-9)
