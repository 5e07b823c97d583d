from functools import cache
from random import Random

import pytest

from recreo.core.database import Database
from recreo.maquinas.play.lab import Bench, Phase, Trial, read_prediction, stars_for_prediction
from recreo.maquinas.play.lab_missions import BOUNCE, FALL, MISSIONS, PENDULUM, RAMP
from recreo.maquinas.play.lab_work import LabWork
from recreo.pupils.preferences import store_preferences
from tests.support.school import pupil


def title(mission):
    return mission.title


@cache
def result_of(mission, value, condition, step=0.5):
    trial = Trial(mission.set_up(value, condition.amount))
    assert trial.setup.stage.box.contains(trial.setup.stage.elements.ball.center)
    while not trial.is_over:
        trial.advance(step)
    return trial.result


def finish(bench):
    while bench.is_running:
        bench.advance(0.1)


def measured(*values, seed=0):
    bench = Bench(FALL, Random(seed))
    for value in values:
        bench.choose(value)
        bench.run()
        finish(bench)
    return bench


@pytest.mark.parametrize("condition", ["usual", "surprise"])
@pytest.mark.parametrize("mission", MISSIONS, ids=title)
def test_the_simulation_measures_what_the_formula_gives_at_every_notch(mission, condition):
    condition = getattr(mission, condition)
    results = [result_of(mission, value, condition) for value in mission.values]
    formula = [mission.formula(value, condition.amount) for value in mission.values]
    assert results == pytest.approx(formula, rel=0.02)
    shown = [round(result, mission.measured.decimals) for result in results]
    assert shown == pytest.approx(formula, rel=0.02)


@pytest.mark.parametrize("mission", [BOUNCE, PENDULUM, RAMP], ids=title)
def test_a_surprise_that_changes_nothing_reads_alike(mission):
    usual, surprise = (
        [result_of(mission, value, condition) for value in mission.values]
        for condition in (mission.usual, mission.surprise)
    )
    assert surprise == pytest.approx(usual, rel=0.01)


def test_a_slow_computer_measures_the_same():
    assert result_of(RAMP, 3, RAMP.usual, 0.007) == result_of(RAMP, 3, RAMP.usual, 0.9)


def test_a_repeated_value_does_not_count_towards_the_prediction():
    bench = measured(1, 2, 2, 3, 1)
    assert (bench.phase, bench.measured_values) == (Phase.MEASURING, [1, 2, 3])


@pytest.mark.parametrize("values", [(1, 1.5, 2, 2.5), (1.5, 3, 4.5, 5.5), (6, 1, 3, 4)])
def test_four_values_bring_a_question_about_a_new_one(values):
    benches = [measured(*values, seed=seed) for seed in range(4)]
    assert {bench.phase for bench in benches} == {Phase.PREDICTING}
    assert {bench.value for bench in benches} <= set(FALL.values) - set(values)


def test_nothing_gives_the_answer_away_before_the_prediction():
    bench = measured(1, 2, 3, 4)
    asked = bench.value
    bench.choose(1)
    bench.switch(True)
    bench.run()
    assert (bench.value, bench.condition, bench.is_running) == (asked, FALL.usual, False)
    assert (bench.answer, bench.stars, bench.curve(FALL.usual)) == (None, None, [])


def test_the_run_checks_the_prediction_and_then_reveals_the_curve():
    bench = measured(1, 2, 3, 4)
    bench.predict(FALL.formula(bench.value, 9.8) * 1.1)
    bench.choose(1)
    bench.run()
    bench.predict(0)
    assert (bench.phase, bench.curve(FALL.usual)) == (Phase.CHECKING, [])
    finish(bench)
    assert (bench.phase, bench.stars, len(bench.measured_values)) == (Phase.EXPLAINED, 2, 5)
    assert bench.curve(FALL.usual)[-1] == (6, FALL.formula(6, 9.8))
    assert bench.curve(FALL.surprise) == []


def test_moving_the_slider_gives_up_a_run_but_keeps_a_result_already_taken():
    bench = measured(1, 2, 3)
    bench.choose(4)
    bench.run()
    bench.advance(0.5)
    bench.choose(5)
    assert (bench.is_running, bench.measured_values) == (False, [1, 2, 3])
    bench.run()
    bench.advance(1.1)
    bench.choose(1)
    assert (bench.phase, bench.value) == (Phase.PREDICTING, bench.asked)
    assert bench.measured_values == [1, 2, 3, 5]


@pytest.mark.parametrize(("predicted", "stars"), [(10.4, 3), (8.6, 2), (13, 1), (0, 0)])
def test_a_nearer_prediction_earns_more_stars(predicted, stars):
    assert stars_for_prediction(predicted, 10) == stars


@pytest.mark.parametrize("text", ["2,5", "2.5", " 2,5 N ", "2,5n"])
def test_a_prediction_may_have_a_comma_and_its_unit(text):
    assert read_prediction(text, "N") == 2.5


@pytest.mark.parametrize("text", ["", "mucho", "-1", "nan", "inf", "1e99", "1,2,3"])
def test_what_is_no_measure_is_no_prediction(text):
    assert read_prediction(text, "s") is None


def test_a_pupil_who_leaves_at_any_step_comes_back_to_it():
    def come_back(name="Ana"):
        work.save()
        later = LabWork(Database(), pupil(name), Random(1))
        return later, later.bench_for(FALL)

    work = LabWork(Database(), pupil("Ana"), Random(0))
    bench = work.bench_for(FALL)
    for value in (1, 2, 3, 4):
        bench.choose(value)
        bench.run()
        bench.advance(1)
        work, bench = come_back()
    assert (bench.phase, bench.measured_values) == (Phase.PREDICTING, [1, 2, 3, 4])
    bench.predict(FALL.formula(asked := bench.asked, 9.8) * 1.1)
    work, bench = come_back()
    assert (bench.phase, bench.value) == (Phase.CHECKING, asked)
    finish(bench)
    work, bench = come_back()
    assert (bench.phase, bench.stars) == (Phase.EXPLAINED, 2)
    assert come_back("Leo")[1].measured_values == []


@pytest.mark.parametrize("text", ["{", "[[[7, 1]], [], null, null]", "[[[1, 0]], [], 1, 2]"])
def test_damaged_notes_give_an_empty_bench(text):
    store_preferences(Database(), pupil("Ana"), {"maquinas.lab.La caída": text})
    bench = LabWork(Database(), pupil("Ana"), Random(0)).bench_for(FALL)
    assert (bench.phase, bench.measured_values) == (Phase.MEASURING, [])
