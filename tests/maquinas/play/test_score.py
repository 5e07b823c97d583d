import pytest

from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.score import Score, par_of, stars_for
from recreo.maquinas.serialization.model import Stage
from tests.support.machines import line

STAGE = Stage(a=1000, b=10, c=500, d=0, maxtime=60)


def test_each_term_of_the_score_is_rounded_down():
    assert Score.of(STAGE, 20, 3, 40) == Score(building=33, running=166, cost=40)


def test_a_divisor_is_at_least_one():
    assert Score.of(STAGE, 20, 0.2, 40).running == 500


@pytest.mark.parametrize(("cost", "total"), [(40, 159), (900, 0)])
def test_the_cost_is_subtracted_down_to_zero(cost, total):
    assert Score.of(STAGE, 20, 3, cost).total == total


@pytest.mark.parametrize(("cost", "stars"), [(100, 3), (101, 2), (150, 2), (151, 1)])
def test_stars_compare_the_cost_with_the_solutions(cost, stars):
    assert stars_for(cost, 100) == stars


def test_with_no_solution_any_win_has_three_stars():
    assert stars_for(9999, None) == 3


def test_a_stage_whose_solution_stayed_on_the_server_keeps_its_par():
    assert par_of(Stage(par=70)) == 70


def test_the_clock_stops_at_the_time_limit():
    attempt = Attempt(STAGE)
    attempt.spend(90)
    assert attempt.build_seconds == 60
    assert attempt.time_is_up


def test_practice_has_no_clock_and_no_score():
    attempt = Attempt(STAGE, practice=True)
    attempt.spend(90)
    assert attempt.build_seconds == 0
    assert attempt.score(3) is None


def test_starting_afresh_forgets_the_machine_but_not_the_time_or_the_practice():
    attempt = Attempt(STAGE, (line("bar", (0, 0), (50, 0)),), 60, practice=True)
    attempt.start_from()
    assert attempt.builder.machine == ()
    assert attempt.build_seconds == 60
    assert attempt.practice
