import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from recreo.combate import texts
from recreo.combate.character import Character, generic_character
from recreo.combate.fight import FightResult, FightRun, FightSetup
from recreo.combate.lab import Lab
from recreo.combate.odds import Stats, damages, exact_odds
from recreo.combate.simulation import simulate
from recreo.core.progress import unreported
from tests.support.command import recreo, recreo_json

fighters = st.tuples(st.sampled_from([1, 2]), st.integers(1, 100))


def stats(clase, nivel):
    return Stats.of(generic_character(clase, nivel).build())


@pytest.mark.parametrize(
    ("a", "b", "win", "rounds"),
    [
        ("1", "2", 0.396411349, 56.02516),
        ("guerrero:7", "Hechicero:6", 0.953539826, 48.59811),
        ("guerrero:100", "hechicero:100", 0.396533343, 56.02942),
        ("hechicero:1", "guerrero:100", 0, 2),
    ],
)
def test_the_reference_values(a, b, win, rounds):
    odds = recreo_json("combate", "odds", a, b)
    assert odds["win"] == pytest.approx([win, 1 - win], abs=1e-9)
    assert odds["mean_rounds"] == pytest.approx(rounds, abs=1e-5)


@settings(max_examples=20)
@given(fighters, fighters)
def test_any_pair_gives_probabilities_and_swapping_sides_swaps_them(a, b):
    odds = exact_odds(stats(*a), stats(*b))
    assert all(0 <= chance <= 1 for chance in (*odds.win, *odds.lengths))
    assert sum(odds.win) == pytest.approx(1)
    assert sum(odds.lengths) == pytest.approx(1)
    assert exact_odds(stats(*b), stats(*a)).win[::-1] == pytest.approx(odds.win, abs=1e-12)


@pytest.mark.parametrize(("a", "b"), [((1, 1), (2, 1)), ((2, 3), (1, 4)), ((1, 1), (1, 9))])
@pytest.mark.parametrize("lives", [None, (1, 1), (37, 240)])
def test_each_chance_is_the_mean_of_the_chances_after_the_next_blow(a, b, lives):
    a, b = stats(*a), stats(*b)
    if lives:
        a, b = a._replace(life=lives[0]), b._replace(life=lives[1])
    values, counts = np.unique(damages(a.power, b.defence), return_counts=True)
    after = [
        exact_odds(a, b._replace(life=max(0, b.life - int(each))), next_to_attack=1).win[0]
        for each in values
    ]
    assert exact_odds(a, b, next_to_attack=0).win[0] == pytest.approx(
        np.average(after, weights=counts), abs=1e-10
    )


@pytest.mark.parametrize(("a", "b"), [((1, 1), (2, 1)), ((1, 21), (2, 20)), ((2, 1), (2, 2))])
def test_real_fights_the_simulator_and_the_exact_odds_agree(a, b):
    exact = exact_odds(stats(*a), stats(*b))
    spread = math.sqrt(
        sum(p * (n - exact.mean_rounds) ** 2 for n, p in enumerate(exact.lengths, 1))
    )
    pair = (Character(1, "A", a[1], a[0]), Character(2, "B", b[1], b[0]))
    outcomes = []
    for seed in range(700):
        fight_run = FightRun(FightSetup(pair, seed))
        fight_run.replay()
        outcomes.append(fight_run.result())
    real = (
        len(outcomes),
        sum(each.winner == 0 for each in outcomes),
        sum(each.rounds for each in outcomes),
    )
    for fights, wins, rounds in (real, simulate(stats(*a), stats(*b), 300_000, seed=1)[-1]):
        assert wins / fights == pytest.approx(
            exact.win[0], abs=4 * math.sqrt(math.prod(exact.win) / fights)
        )
        assert rounds / fights == pytest.approx(
            exact.mean_rounds, abs=4 * spread / math.sqrt(fights)
        )


def test_simulate_repeats_with_its_seed():
    first, second = (
        recreo_json("combate", "simulate", 1, "hechicero:1", "-n", "1.777", "--seed", 3)
        for _run in range(2)
    )
    assert first == second
    assert first["fights"] == sum(first["wins"]) == 1777


@pytest.mark.parametrize(
    ("fighter", "message"),
    [("mago:3", "clase"), ("guerrero:0", "entre 1 y 100"), ("9", "id 9"), ("x", "no es un")],
)
def test_what_is_no_fighter_is_refused(fighter, message):
    result = recreo("combate", "odds", fighter, 1)
    assert result.returncode == 1
    assert message in result.stderr


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0"), (1e-9, "< 0,1"), (0.5, "50"), (1 - 1e-9, "> 99,9"), (1, "100")]
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, text):
    assert texts.chance(chance) == f"{text}\u00a0%"


def test_the_labs_band_holds_95_percent_of_the_simulations():
    lab = Lab(generic_character(1, 1), generic_character(1, 1))
    *_earlier, (_fights, _observed, exact, low, high) = lab.simulation(100, unreported).sheet.rows
    assert exact == pytest.approx(50)
    assert low == pytest.approx(40.2, abs=0.01)
    assert high == pytest.approx(59.8, abs=0.01)


@pytest.mark.parametrize(
    ("levels", "phrase"),
    [((100, 1), "terminan en la ronda 2."), ((1, 1), "terminan entre la ronda")],
)
def test_the_lab_names_a_range_of_rounds_only_if_there_is_one(levels, phrase):
    assert phrase in Lab(*(generic_character(1, level) for level in levels)).length().sentence


def test_a_stored_seed_gives_the_same_fight_in_every_release():
    fight_run = FightRun(FightSetup((Character(1, "A", 1, 1), Character(2, "B", 1, 2)), 2026))
    fight_run.replay()
    assert fight_run.result() == FightResult(winner=1, rounds=62)
    assert [each.puntos_de_vida for each in fight_run.personajes] == [0, 95]
