from random import Random

import pytest

from recreo.maquinas.play.lab import MISSIONS, stars_for_prediction
from recreo.maquinas.play.recording import Recording


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.title)
def test_the_simulation_measures_what_the_formula_gives(mission, seed):
    experiment = mission.set_up(Random(seed))
    recording = Recording(experiment.stage, (), ends_if_hopeless=False)
    assert experiment.stage.box.contains(experiment.stage.elements.ball.center)
    while (measured := experiment.measure(recording)) is None:
        assert not recording.is_over
        recording.advance_to(recording.duration + 0.5)
    assert measured == pytest.approx(experiment.calculated, rel=0.02)


@pytest.mark.parametrize(("predicted", "stars"), [(10.4, 3), (8.6, 2), (13, 1), (0, 0)])
def test_a_nearer_prediction_earns_more_stars(predicted, stars):
    assert stars_for_prediction(predicted, 10) == stars
