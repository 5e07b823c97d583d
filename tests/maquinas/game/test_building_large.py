"""The tools for building large, and a project from its card to its records, with the mouse."""

from dataclasses import replace

import pytest

from recreo.core.database import Database
from recreo.maquinas.piece import Kind
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.builder import MachineBuilder
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.campaign_entries import built_in_stage
from recreo.maquinas.play.machine_file import read_machine, solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.play.projects import project_stages, solutions_of
from recreo.maquinas.presentation.game.activity import MaquinasActivity
from recreo.maquinas.presentation.game.stage_activity import Mode, StageActivity
from recreo.maquinas.presentation.member_art import Strength, strength_of
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.standing import standing_of
from recreo.pupils.players import Players
from tests.support.author import CanvasUser
from tests.support.bridges import DECK, LEFT, gap, warren

delegate = BusinessDelegate()
GAP = gap(600, breakforce=60_000).with_properties(Kind.PLATFORM, maxlength=100)


def progress_on(stage):
    return Progress(Database(), Players(Database()).find_or_add("Ana"), stage)


def win(path):
    stage = built_in_stage(path)
    progress_on(stage).record_win(Attempt(stage, solution_of(stage)), 5)


@pytest.fixture
def build(open_window, qtbot):
    def start(stage=GAP, machine=()):
        def create():
            progress = progress_on(stage)
            attempt = Attempt(stage, machine) if machine else progress.resume()
            return StageActivity(attempt, "Salir", progress=progress, mode=Mode.CAMPAIGN)

        return CanvasUser(qtbot, open_window(create).window)

    return start


def places(machine):
    return {piece.place for piece in machine}


def machine_of(user):
    return user.activity.attempt.builder.machine


def test_a_bay_is_repeated_along_its_road(build):
    whole = warren(6, 100, 90)
    user = build(machine=(whole[0], whole[6], *whole[11:13]))
    user.press("Ctrl+A")
    for _bay in range(5):
        user.click("Repetir el tramo")
    assert places(whole) < places(machine_of(user))
    assert len(machine_of(user)) == len(whole) + 1  # The last top bar is left over.


def test_half_a_bridge_is_completed_about_the_middle_of_the_span_in_one_step(build):
    whole = warren(6, 100, 90)
    half = tuple(piece for piece in whole if min(piece.points).x < LEFT + 300)
    user = build(machine=half)
    user.click("Completar en espejo")
    assert sorted(map(sorted, (x.points for x in machine_of(user)))) == sorted(
        sorted(x.points) for x in whole
    )
    user.press("Ctrl+Z")
    assert machine_of(user) == half


def test_a_bay_is_repeated_along_a_finished_road_and_stops_at_its_end():
    whole = warren(6, 100, 90)
    builder = MachineBuilder(GAP, (*whole[:6], whole[6], *whole[11:13]))
    builder.select(frozenset(range(6, 9)))
    for _bay in range(8):
        builder.repeat()
    assert places(whole) < places(builder.machine)
    assert len(builder.machine) == len(whole) + 1
    assert "No queda dónde" in builder.problem


@pytest.mark.parametrize("selects_its_bars", [False, True])
def test_half_a_truss_on_a_finished_road_is_completed(selects_its_bars):
    whole = warren(6, 100, 90)
    half = (*whole[:6], *(piece for piece in whole[6:] if min(piece.points).x < LEFT + 300))
    builder = MachineBuilder(GAP, half)
    builder.select(frozenset(range(6, len(half)) if selects_its_bars else ()))
    builder.complete()
    assert {frozenset(x.points) for x in builder.machine} == {frozenset(x.points) for x in whole}
    assert len(builder.machine) == len(whole)


def test_an_arc_is_a_parabola_whose_joints_lie_over_the_decks(build):
    user = build()
    user.click("Barra")
    user.click("Arco")
    user.draw((LEFT, DECK), (LEFT + 600, DECK))
    assert machine_of(user) == ()
    user.draw((LEFT + 300, DECK - 180))
    joints = [piece.to for piece in machine_of(user)]
    assert joints == [(LEFT + 100 * n, DECK - 20 * n * (6 - n)) for n in range(1, 7)]


def test_a_line_that_the_stock_cannot_cover_says_so(build):
    user = build(GAP.with_properties(Kind.PLATFORM, number=4))
    user.draw((LEFT, DECK), (LEFT + 600, DECK))
    assert "hacen falta 6 piezas, y te quedan 4" in user.text


def test_three_designs_are_kept_apart_and_the_last_one_comes_back(build):
    user = build()
    user.draw((LEFT, DECK), (LEFT + 100, DECK))
    user.click("Diseño C")
    assert machine_of(user) == ()
    user.draw((LEFT, DECK), (LEFT + 200, DECK))
    later = build()
    assert (later.button("Diseño C").isChecked(), len(machine_of(later))) == (True, 2)
    later.click("Diseño A")
    assert len(machine_of(later)) == 1


def test_starting_again_clears_the_last_runs_marks(build):
    user = build()
    before = user.canvas.grab().toImage()
    user.press("Space", "Right")
    user.wait_until(lambda: user.activity.recording.result)
    user.press("Space")
    assert user.canvas.grab().toImage() != before
    with user.answering("Empezar de nuevo"):
        user.click("Empezar de nuevo")
    assert user.canvas.grab().toImage() == before


def test_a_platform_looks_as_strong_as_it_is():
    second, eighth = (delegate.open_stage(campaign_stages()[n]) for n in (1, 7))
    looks = [strength_of(Kind.PLATFORM, stage) for stage in (second, eighth, GAP)]
    assert looks == [Strength.STEEL, Strength.FRAIL, Strength.SOUND]


@pytest.fixture
def on_the_map(open_window):
    def start():
        user = open_window(MaquinasActivity)
        user.enter_as("Ana")
        return user

    return start


def finish_run(user):
    user.press("Space", "Right")
    user.wait_until(lambda: user.buttons("Mejorar"))


def test_a_project_opens_along_the_map_and_keeps_records_with_no_clock(on_the_map):
    stage = delegate.open_stage(path := project_stages()[0])
    win(campaign_stages()[0])
    assert not on_the_map().button(stage.name).isEnabled()
    win(campaign_stages()[1])
    progress_on(stage).save(Attempt(stage, read_machine(solutions_of(path)[-1])))
    user = on_the_map()
    user.click(stage.name)
    assert stage.story in user.text
    finish_run(user)
    best = progress_on(stage).best()
    assert f"Costo: ${best.cost}" in user.text
    assert "Carga máxima" in user.text
    assert (best.stars, best.score, 0 < best.peak_load < 1) == (3, None, True)
    assert standing_of(Database(), progress_on(stage).player).stars == 9


def test_the_last_stage_that_is_won_brings_a_party_once(on_the_map):
    first, *others = campaign_stages()
    for path in others:
        win(path)
    stage = delegate.open_stage(first)
    progress_on(stage).save(Attempt(stage, solution_of(stage)))
    user = on_the_map()
    for is_party in (True, False):
        user.click(stage.name)
        finish_run(user)
        user.click("Escenarios")
        assert ("¡Lo lograste, Ana!" in user.text) is is_party
        if is_party:
            user.press("Return")


def test_the_workshop_keeps_a_scenerys_machine_for_another_vehicle(on_the_map, qtbot):
    user = CanvasUser(qtbot, on_the_map().window)
    for button in ("Taller", "El cañón"):
        user.click(button)
    user.draw((380, 300), (480, 300))
    user.press("Esc")
    for button in ("Tren", "El cañón"):
        user.click(button)
    attempt = user.visible(StageActivity)[0].attempt
    assert (attempt.stage.vehicle.kind, len(attempt.builder.machine)) == ("train", 1)


def test_a_timed_stage_shows_its_clock_even_as_set_work(build):
    assert "Te queda" in build(replace(GAP, maxtime=90)).text
