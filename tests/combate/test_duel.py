import math
from itertools import groupby, pairwise, product, takewhile
from random import Random

import pytest

from recreo.combate.duel.analysis import analyse
from recreo.combate.duel.best_play import best_play_for
from recreo.combate.duel.habits import BlindHabit
from recreo.combate.duel.match import Match
from recreo.combate.duel.results import ladder_of, past_duels
from recreo.combate.duel.rivals import RIVALS
from recreo.combate.duel.rules import FAIL, STRIKE, Duel, Kind, Position, plain_sides
from recreo.combate.duel.texts import verdict
from recreo.combate.standing import standing_of
from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.replication.exporting import export_progress
from recreo.replication.merging import merge_files
from tests.support.command import recreo
from tests.support.duelling import play_duel, striking_at

G, H = Kind
PAIRINGS = [plain_sides(*kinds) for kinds in product(Kind, repeat=2)]


def played(sides, seed, choose):
    duel = Duel(sides, seed)
    while duel.position.winner is None:
        duel.play(choose(duel))
    return duel


def sara(database):
    return Players(database).find_or_add("Sara")


@pytest.mark.parametrize("sides", PAIRINGS)
def test_perfect_players_win_as_often_as_the_odds_say(sides):
    best_play, duels, choices = best_play_for(sides), 1500, {}

    def choose(duel):
        if duel.position not in choices:
            choices[duel.position] = best_play.best_choice(duel.position)
        return choices[duel.position]

    surplus = 0
    for seed in range(duels):
        duel = played(sides, seed, choose)
        surplus += (duel.position.winner == duel.start.turn) - best_play.chance(
            duel.start, duel.start.turn
        )
    assert abs(surplus / duels) < 4 * math.sqrt(0.25 / duels)


def test_a_one_loses_the_charge_or_the_spell_and_nothing_else_does():
    wizard = Position(plain_sides(G, H), (50, 40), 1)
    warrior = wizard._replace(turn=0, charge=9, has_rolled=True)
    assert warrior.after((4,)) == warrior._replace(charge=13)
    assert warrior.after((FAIL,)) == wizard
    assert warrior.after(()).lives == (50, 31)
    assert wizard.after((6, 2, 3)).lives == (37, 40)
    assert wizard.after((6, FAIL, 3)).lives == (50, 40)


def test_an_impossible_choice_is_refused():
    for kinds, choice in (((G, G), STRIKE), ((G, G), 2), ((H, H), 0), ((H, H), 11)):
        with pytest.raises(ValueError, match=str(choice)):
            Duel(plain_sides(*kinds), 1).play(choice)


@pytest.mark.parametrize("sides", PAIRINGS)
def test_any_duel_replays_and_is_the_sum_of_its_choices_and_its_luck(sides):
    random = Random(1)
    for seed in range(12):
        duel = played(sides, seed, lambda duel: random.choice(duel.position.choices))
        assert Duel(sides, seed, [move.choice for move in duel.moves]).moves == duel.moves
        own, other = (analyse(duel, side, best_play_for(sides)) for side in (0, 1))
        won = int(duel.position.winner == 0)
        assert own.chances[0] - own.cost + own.rivals_cost + own.luck == pytest.approx(won)
        assert sum(own.points) == 100 * won
        assert (own.luck, own.rivals_cost) == pytest.approx((-other.luck, other.cost))


def test_the_rivals_get_harder_up_to_one_whose_choices_cost_nothing():
    def points_given_away(rival):
        sides = plain_sides(G, rival.fighter.kind)
        best_play = best_play_for(sides)

        def choose(duel):
            return (
                rival.choose(duel, best_play)
                if duel.position.turn
                else best_play.best_choice(duel.position)
            )

        return sum(
            analyse(played(sides, seed, choose), 0, best_play).rivals_cost for seed in range(25)
        )

    given = [points_given_away(RIVALS[place]) for place in (0, 2, 5, -1)]
    assert all(easier > harder for easier, harder in pairwise(given))
    assert given[-1] == 0


def test_whoever_chooses_well_and_loses_is_told_so_and_climbs():
    database = Database()
    lost = next(
        seed for seed in range(99) if play_duel(database, f"Otra {seed}", 2, seed).winner == 1
    )
    match = play_duel(database, "Sara", 2, lost)
    told = verdict(analyse(match.duel, 0, best_play_for(plain_sides(G, G))))
    assert told == "Elegiste muy bien: esta vez perdiste por los dados."
    ladder = ladder_of(past_duels(database, sara(database)))
    assert (ladder[2].stars, ladder[3].is_open, ladder[4].is_open) == (1, True, False)


@pytest.mark.parametrize(
    ("options", "stars"), [({}, 3), ({"coached": True}, 1), ({"choose": striking_at(8)}, 1)]
)
def test_a_win_gives_three_stars_only_if_it_was_well_chosen_with_no_coach(options, stars):
    database = Database()
    assert play_duel(database, "Sara", **options).winner == 0
    standing = standing_of(database, sara(database))
    assert standing.stars == stars
    assert [medal.name for medal in standing.won] == ["Primera victoria"]
    assert standing.left_off == "Sigue: Don Migaja"


def test_a_duel_travels_with_the_results_and_counts_once(tmp_path):
    other, database = Database(tmp_path / "otro.db"), Database()
    match = play_duel(other, "Sara")
    file = export_progress(other, tmp_path / "otro.recreo")
    merge_files(database, [file, file])
    (past,) = past_duels(database, sara(database))
    assert Match.of_past(past, sara(database)).duel.moves == match.duel.moves


@pytest.mark.parametrize("habit", [BlindHabit(dice=5), BlindHabit(goal=20)])
def test_a_common_habit_almost_never_earns_the_skill_star_and_best_play_often_does(habit):
    sides = plain_sides(G, G)
    best_play = best_play_for(sides)

    def stars(follows_habit):
        def choose(duel):
            position = duel.position
            own_turn = takewhile(lambda move: move.side == position.turn, reversed(duel.moves))
            if follows_habit and position.turn == 0:
                return habit.choose(position, len(list(own_turn)))
            return best_play.best_choice(position)

        duels = (played(sides, seed, choose) for seed in range(60))
        return sum(analyse(duel, 0, best_play).showed_skill for duel in duels)

    assert stars(follows_habit=True) <= 2
    assert stars(follows_habit=False) >= 20


def test_the_first_two_rivals_have_different_habits():
    """It counts dice, since one roll and a strike looks like a spell of one die."""

    def dice_by_turn(rival):
        sides = plain_sides(H, rival.fighter.kind)
        best_play = best_play_for(sides)
        duel = played(sides, 4, lambda x: rival.choose(x, best_play) if x.position.turn else 4)
        turns = groupby(duel.moves, key=lambda move: move.side)
        return {sum(move.choice for move in moves) for side, moves in turns if side}

    assert dice_by_turn(RIVALS[0]) == {1}
    assert 10 in dice_by_turn(RIVALS[1])


@pytest.mark.parametrize(
    ("answers", "is_whole"),
    [("t\ng\n" * 60, True), ("t\n!\n", False), ("", False)],
    ids=["played", "given up", "input ends"],
)
def test_a_duel_in_the_terminal_is_stored(answers, is_whole):
    arguments = ("combate", "duel", "--terminal", "--rival", "1", "--seed", "1")
    done = recreo(*arguments, typed="Sara\n1\n" + answers)
    (past,) = past_duels(Database(), sara(Database()))
    assert (done.returncode, "Los dados" in done.stdout, past.cost is not None) == (
        0,
        is_whole,
        is_whole,
    )
    assert f"¡Gana {'Sara' if past.won else 'Tembleque'}!" in done.stdout
    assert is_whole or not past.won
