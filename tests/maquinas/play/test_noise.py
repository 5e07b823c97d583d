import pytest

from recreo.maquinas.play.noise import noise_at
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.serialization.model import Kind
from tests.support.machines import disc, line, rocket, sandbox_stage, wall


def noise(stage, machine=(), seconds=1):
    recording = Recording(stage, machine, ends_if_hopeless=False)
    recording.advance_to(seconds)
    return noise_at(recording, seconds)


def test_a_ball_rolls_louder_as_it_gathers_speed():
    slope = sandbox_stage(wall((50, 130), (2000, 500)), ball=(100, 110))
    assert 0 < noise(slope, seconds=1).rolling < noise(slope, seconds=2).rolling


@pytest.mark.parametrize("ball", [None, (100, 100)], ids=["resting", "falling"])
def test_a_ball_that_does_not_roll_is_silent(ball):
    assert noise(sandbox_stage(ball=ball)).rolling == 0


@pytest.mark.parametrize(("limit", "creaks"), [(1.2, True), (3, False), (0, False)])
def test_a_piece_creaks_only_near_its_limit(limit, creaks):
    machine = (line("bar", (500, 100), (500, 200)), disc("mass", (500, 200)))
    stage = sandbox_stage(fixed=[(500, 100)])
    recording = Recording(stage, machine, ends_if_hopeless=False)
    recording.advance_to(1)
    force = recording.loads_at(1)[0].total * limit or None
    assert (
        noise(stage.with_properties(Kind.BAR, breakforce=force), machine).creaking > 0
    ) is creaks


def test_a_rocket_is_heard_until_it_burns_out():
    stage, machine = sandbox_stage(pieces={Kind.ROCKET: {"decaytime": 1}}), (rocket((500, 500), 0),)
    assert noise(stage, machine, 0.5).rockets == pytest.approx(0.5)
    assert noise(stage, machine, 1.1).rockets == 0
