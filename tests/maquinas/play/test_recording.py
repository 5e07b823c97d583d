import math

import pytest

from recreo.maquinas.geometry import Point
from recreo.maquinas.play.frame import Incident, Mood
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.recorder import SECONDS_AFTER_WIN
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.play.run import Ending, run_to_end
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import ExitArea, Kind
from tests.support.machines import disc, line, ring, rocket, sandbox_stage, wall
from tests.support.stages import RELEASED_STAGES

BRIDGE = BusinessDelegate().open_stage(RELEASED_STAGES[4])
FRAGILE = BRIDGE.with_properties(Kind.BAR, breakforce=45)


def recorded(stage, machine=()):
    recording = Recording(stage, machine)
    recording.advance_to(math.inf)
    return recording


def test_an_earlier_frame_is_what_was_shown_then_even_across_a_break():
    recording, live = Recording(FRAGILE, solution_of(FRAGILE)), []
    while not recording.is_over:
        recording.advance_to(recording.duration + 0.25)
        live.append((recording.frame_at(math.inf), recording.joint_forces_at(math.inf)))
    assert recording.first_break
    for frame, forces in live:
        assert recording.frame_at(frame.time) == frame
        assert recording.joint_forces_at(frame.time) == forces


def test_the_first_break_is_the_first_frame_with_a_piece_in_two():
    recording = recorded(FRAGILE, solution_of(FRAGILE))
    time = recording.first_break.time
    assert max(map(len, recording.points_at(time - 0.01))) == 1
    assert max(map(len, recording.points_at(time))) == 2


def test_the_world_moves_on_after_a_win_and_the_result_stays():
    recording = recorded(BRIDGE, solution_of(BRIDGE))
    assert recording.result == run_to_end(BRIDGE, solution_of(BRIDGE))
    assert recording.duration == pytest.approx(recording.result.time + SECONDS_AFTER_WIN, abs=0.02)
    assert math.dist(recording.samples[-1].at, recording.result.ball) > 10


def test_a_lost_rocket_ends_the_run_soon():
    stage = sandbox_stage(pieces={Kind.ROCKET: {"decaytime": 20}})
    machine = (rocket((500, 500), -90),)
    assert run_to_end(stage, machine).time > 20
    assert recorded(stage, machine).result.ending is Ending.HOPELESS
    assert recorded(stage, machine).duration < 5


def test_a_ball_that_only_creeps_ends_the_run_soon():
    slope, floor = wall((100, 497), (230, 500)), wall((230, 500), (2000, 500))
    stage = sandbox_stage(slope, floor, ball=(200, 469))
    assert run_to_end(stage, ()).ball.x > 400
    assert recorded(stage).result.ending is Ending.HOPELESS
    assert recorded(stage).duration < 8


def test_a_run_that_wins_after_a_long_wait_is_not_cut_short():
    """A slow wheel has a long way to go before it reaches the ball."""
    floor, exit_area = wall((100, 500), (1200, 500)), ExitArea(posx=1300, posy=800, radius=200)
    wheels = {Kind.WHEEL: {"torque": 1.5, "decaytime": 60}}
    stage = sandbox_stage(floor, exit_area, ball=(1190, 470), pieces=wheels)
    result = recorded(stage, (disc("wheel", (150, 455), 30),)).result
    assert result.won
    assert result.time > 7


def test_a_pendulum_that_never_reaches_the_ball_ends_soon():
    stage = sandbox_stage(fixed=[(500, 100)])
    machine = (line("rope", (500, 100), (700, 100)), disc("mass", (700, 100)))
    assert run_to_end(stage, machine).ending is Ending.TIMED_OUT
    assert recorded(stage, machine).duration < 5


def test_a_fall_is_felt_where_and_as_hard_as_it_lands():
    recording = recorded(
        sandbox_stage(wall((400, 530), (600, 530)), ring((500, 300)), ball=(500, 100))
    )
    passed, landed, *_bounces = recording.moments
    assert (passed.incident, landed.incident) == (Incident.RING, Incident.IMPACT)
    assert math.dist(landed.at, Point(500, 515)) < 4
    assert landed.speed == pytest.approx(1.2 * math.sqrt(2 * 9.8 * 8), rel=0.03)
    moods = [recording.frame_at(time).mood for time in (0, 0.4, 1, landed.time, math.inf)]
    assert moods == [Mood.CALM, Mood.THRILLED, Mood.SCARED, Mood.HURT, Mood.SAD]


def test_frames_tell_how_much_of_the_hold_has_passed():
    stage = sandbox_stage(ExitArea.at(Point(3900, 100)), hold=2)
    recording = recorded(stage)
    assert [recording.frame_at(time).share_held for time in (0, 0.5, 2.5)] == [0, 0.25, 1]
