"""One stage on screen, with a clock that moves only when the test says so."""

import gc
from dataclasses import replace
from types import SimpleNamespace

import pyqtgraph
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtGui import QPainter

from recreo.core.database import Database
from recreo.maquinas.geometry import Box
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.presentation.game import playback, stage_activity
from recreo.maquinas.presentation.member_art import TENSION
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Kind
from recreo.maquinas.tables import stage_wins
from recreo.pupils.players import Players
from recreo.ui import sound
from recreo.ui.stars import Stars
from tests.support.author import CanvasUser
from tests.support.listening import likeness, peak
from tests.support.machines import disc, line, sandbox_stage
from tests.support.stages import RELEASED_STAGES

FIRST = BusinessDelegate().open_stage(RELEASED_STAGES[0])
SOLUTION = solution_of(FIRST)
FRAGILE = FIRST.with_properties(Kind.PLATFORM, breakforce=20)
TIMED = replace(FIRST, maxtime=2)


class Pupil(CanvasUser):
    now = 0

    @property
    def attempt(self):
        return self.activity.attempt

    def let_pass(self, seconds):
        """Moves the clock, and fires the timers that are running."""
        self.now += seconds
        for timer in self.activity.findChildren(QTimer):
            if timer.isActive() and not timer.isSingleShot():
                timer.timeout.emit()

    def watch_to_the_end(self):
        self.click("Rápido")
        for _frame in range(400):
            if self.activity.recording.result:
                break
            self.let_pass(0.05)
        self.settle()
        return self.activity.recording.result

    def try_machine(self):
        self.press("Space")
        return self.watch_to_the_end()

    def picture_around(self, x, y):
        area = QRect(self.on_screen((x - 20, y - 20)), self.on_screen((x + 20, y + 20)))
        return self.canvas.grab(area).toImage()


def colors_in(image):
    places = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return {image.pixelColor(*place).name().upper() for place in places}


def progress(stage):
    return Progress(Database(), Players(Database()).find_or_add("Ana"), stage)


@pytest.fixture
def play(open_window, qtbot, monkeypatch):
    def start(stage=FIRST, machine=SOLUTION, **options):
        pupil = None
        clock = SimpleNamespace(monotonic=lambda: pupil.now if pupil else 0)
        monkeypatch.setattr(stage_activity, "time", clock)
        monkeypatch.setattr(playback, "time", clock)
        attempt = Attempt(stage, machine)
        user = open_window(lambda: stage_activity.StageActivity(attempt, "Salir", **options))
        pupil = Pupil(qtbot, user.window)
        return pupil

    return start


def test_a_piece_is_drawn_and_leaves_the_shop(play):
    pupil = play(machine=())
    empty = pupil.picture_around(480, 250)
    pupil.draw(*SOLUTION[0].points)
    assert pupil.picture_around(480, 250) != empty
    assert pupil.button("Plataforma").accessibleDescription() == "1"


def test_a_number_key_chooses_a_piece(play):
    pupil = play()
    pupil.press("V", "1")
    assert pupil.button("Plataforma").isChecked()


def test_escape_drops_the_selection_before_it_leaves(play):
    pupil = play()
    pupil.press("Ctrl+A", "Esc")
    assert not pupil.attempt.builder.selection
    assert pupil.window.isVisible()


def test_the_scoreboard_shows_the_budget_and_the_time_left(play):
    pupil = play(replace(FIRST, budget=80, maxtime=90))
    pupil.let_pass(1)
    assert "$50 / $80" in pupil.text
    assert "Te queda\n1:29" in pupil.text


def test_an_illegal_piece_is_marked_and_stops_the_run(play):
    pupil = play(FIRST.with_properties(Kind.PLATFORM, maxlength=60))
    assert "largo máximo es 1,2 m" in pupil.text
    assert TENSION in colors_in(pupil.picture_around(480, 250))
    with pupil.answering("Entendido"):
        pupil.press("Space")
    assert pupil.activity.recording is None


def test_a_computer_that_slept_loses_two_seconds_at_most(play):
    pupil = play()
    pupil.let_pass(3600)
    assert pupil.attempt.build_seconds == 2


def test_the_clock_is_saved_every_five_seconds(play):
    pupil = play(progress=progress(FIRST))
    for _second in range(6):
        pupil.let_pass(1)
    assert progress(FIRST).resume().build_seconds == 5


def test_the_clock_stops_during_a_run(play):
    pupil = play()
    pupil.press("Space")
    pupil.let_pass(1)
    assert pupil.attempt.build_seconds == 0
    pupil.press("Space")
    pupil.let_pass(1)
    assert pupil.attempt.build_seconds == 1


def test_the_clock_stops_behind_the_charts(play):
    pupil = play()
    pupil.press("Space", "Space", "C")
    pupil.let_pass(1)
    assert pupil.attempt.build_seconds == 0


def test_a_run_cannot_be_edited(play):
    pupil = play()
    pupil.press("Space")
    pupil.draw((500, 50), (600, 50))
    pupil.press("Ctrl+A", "Del")
    assert pupil.attempt.builder.machine == SOLUTION
    assert not pupil.button("Plataforma").isEnabled()


@pytest.mark.parametrize(
    ("button", "speed"), [("Pausa", 0), ("Lento", 0.25), ("Normal", 1), ("Rápido", 4)]
)
def test_a_run_plays_at_the_chosen_speed(play, button, speed):
    pupil = play()
    pupil.press("Space")
    pupil.click(button)
    for _frame in range(4):
        pupil.let_pass(0.05)
    assert pupil.canvas.time == pytest.approx(0.2 * speed)


@pytest.fixture
def out_of_time(play):
    """A pupil whose last run, with no machine, was lost."""
    pupil = play(TIMED, (), progress=progress(TIMED))
    pupil.let_pass(2)
    pupil.watch_to_the_end()
    return pupil


def test_the_last_run_cannot_be_called_off(play):
    pupil = play(TIMED)
    pupil.let_pass(2)
    pupil.press("Space")
    assert not pupil.button("Construir").isEnabled()
    assert pupil.watch_to_the_end().won


def test_after_the_last_run_a_win_in_practice_has_stars_and_no_score(out_of_time):
    out_of_time.press("Return")
    out_of_time.draw(*SOLUTION[0].points)
    assert out_of_time.try_machine().won
    assert progress(TIMED).best().stars == 3
    assert progress(TIMED).best().score is None


def test_starting_afresh_empties_the_machine_and_buys_no_time(out_of_time):
    out_of_time.press("Return")
    out_of_time.draw(*SOLUTION[0].points)
    with out_of_time.answering("Empezar de nuevo"):
        out_of_time.click("Empezar de nuevo")
    assert out_of_time.attempt.builder.machine == ()
    assert "Tiempo\nPráctica" in out_of_time.text


def test_a_loss_is_worth_nothing(play):
    pupil = play(machine=())
    pupil.try_machine()
    assert "Si ganas ahora\n—" in pupil.text


def test_a_costly_win_lights_one_star_and_says_how_to_get_three(play):
    pupil = play(machine=(*SOLUTION, line("platform", (400, 500), (500, 500))))
    pupil.try_machine()
    assert "Gasta $50 o menos" in pupil.text
    (stars,) = pupil.visible(Stars)
    image = stars.grab().toImage()
    step = image.height()
    centres = [image.width() // 2 + offset for offset in (-step, 0, step)]
    lit = [image.pixelColor(x, step // 2).name() == "#ffc933" for x in centres]
    assert lit == [True, False, False]


@pytest.mark.parametrize(("seconds", "text"), [(100, "¡Nuevo récord!"), (1, "Tu récord es")])
def test_a_win_is_compared_with_the_record(play, seconds, text):
    progress(FIRST).record_win(Attempt(FIRST, SOLUTION), seconds)
    pupil = play(progress=progress(FIRST))
    pupil.try_machine()
    assert text in pupil.text


def test_a_break_is_told_and_stays_marked(play):
    pupil = play(FRAGILE)
    pupil.try_machine()
    assert "Plataforma: se rompió" in pupil.text
    pupil.press("Space")
    assert TENSION in colors_in(pupil.picture_around(480, 250))


def test_the_charts_plot_the_balls_fall_and_the_signed_forces(play):
    """A mass of 10 kg hangs from one bar, and another stands on a second."""
    stage = sandbox_stage(ball=(100, 3500), fixed=[(500, 100), (700, 200)])
    bars = (line("bar", (500, 100), (500, 200)), line("bar", (700, 200), (700, 100)))
    pupil = play(stage, (*bars, disc("mass", (500, 200)), disc("mass", (700, 100))))
    pupil.try_machine()
    pupil.click("Gráficas")
    first_values = {
        name: pupil.field(name).listDataItems()[0].getData()[1][0]
        for name in ("Altura (m)", "Rapidez (m/s)", "Energía (J)")
    }
    assert first_values == pytest.approx({"Altura (m)": 10, "Rapidez (m/s)": 0, "Energía (J)": 490})
    items = pupil.field("Fuerza máxima (N)").getPlotItem().items
    (forces,) = (each for each in items if isinstance(each, pyqtgraph.BarGraphItem))
    assert forces.opts["height"] == pytest.approx((98, -98), rel=0.1)
    assert not pupil.needs_scrolling()


@pytest.fixture
def hanging(play, monkeypatch):
    """Runs 10 kg on a rope and a platform for a moment, and collects what the canvas writes."""
    stage = sandbox_stage(ball=(100, 100), fixed=[(400, 200), (400, 400)], width=1000, height=4000)
    pieces = (line("rope", (400, 200), (600, 400)), line("platform", (400, 400), (600, 400)))
    pupil = play(stage, (*pieces, disc("mass", (600, 400))))
    pupil.canvas.set_box(Box(0, 0, 1000, 600))
    pupil.press("Space")
    for _frame in range(10):
        pupil.let_pass(0.05)
    pupil.written = set()
    monkeypatch.setattr(QPainter, "drawText", lambda *args: pupil.written.add(args[-1]))
    return pupil


def written_on_canvas(pupil):
    pupil.written.clear()
    pupil.canvas.grab()
    return pupil.written


def test_pointing_at_a_piece_tells_its_force_only_while_paused(hanging):
    hanging.point_at((500, 300))
    assert written_on_canvas(hanging) == set()
    hanging.press("P")
    assert written_on_canvas(hanging) == {"Cuerda: tensión de 152 N"}


def test_a_platforms_bending_is_told_apart_from_its_compression(hanging):
    hanging.press("P")
    hanging.point_at((480, 400))
    assert written_on_canvas(hanging) == {"Plataforma: compresión de 108 N, flexión por 9,8 N"}


def test_the_switch_draws_the_forces_at_the_nearest_joint(hanging):
    hanging.click("Fuerzas")
    hanging.point_at((620, 420))
    assert written_on_canvas(hanging) == {"152 N", "108 N", "peso 98 N"}
    hanging.point_at((400, 190))
    assert written_on_canvas(hanging) == {"152 N"}


def test_a_run_is_saved_as_a_gif(play, tmp_path):
    pupil = play(FRAGILE)
    pupil.try_machine()
    pupil.click("Gráficas")
    with pupil.answering(tmp_path / "run", "Entendido"):
        pupil.click("Guardar GIF…")
    with Image.open(tmp_path / "run.gif") as gif:
        assert gif.size == (640, 384)
        assert gif.n_frames > 50


def test_a_piece_is_dragged_in_from_the_shop(play):
    pupil = play(machine=())
    button, middle = pupil.button("Plataforma"), pupil.on_screen(SOLUTION[0].shape.box.center)
    pupil.drag(
        button, button.rect().center(), button.mapFromGlobal(pupil.canvas.mapToGlobal(middle))
    )
    assert pupil.try_machine().won


def test_after_a_loss_a_drag_goes_on_building(play):
    pupil = play(machine=())
    pupil.try_machine()
    pupil.draw(*SOLUTION[0].points)
    assert pupil.attempt.builder.machine == SOLUTION
    assert pupil.buttons("¡Probar!")


def test_after_a_loss_undo_goes_back_to_building(play):
    pupil = play(machine=())
    pupil.draw((400, 100), (500, 100))
    pupil.try_machine()
    pupil.press("Ctrl+Z")
    assert pupil.attempt.builder.machine == ()


def test_the_cost_bar_follows_the_stars_that_the_machine_would_earn(play):
    pupil = play()
    assert pupil.field("Costo y estrellas").accessibleDescription() == "3 de 3 estrellas"
    pupil.draw((400, 500), (500, 500))
    assert pupil.field("Costo y estrellas").accessibleDescription() == "1 de 3 estrellas"


def test_the_campaign_has_no_clock_and_its_record_is_the_cost(play):
    pupil = play(mode=stage_activity.Mode.CAMPAIGN)
    pupil.let_pass(2)
    assert "Tiempo" not in pupil.text
    pupil.try_machine()
    assert "Construiste en" not in pupil.text
    assert "Costo: $50" in pupil.text


def test_the_first_stage_shows_a_hand_only_until_something_is_built(play):
    pupil = play(machine=(), mode=stage_activity.Mode.FIRST_STAGE)
    pupil.canvas.hand.tween.stop()
    pupil.canvas.hand.tween.progress = 0.5
    x, y = SOLUTION[0].shape.box.center
    assert "#FFFFFF" in colors_in(pupil.picture_around(x + 20, y + 40))
    pupil.draw((400, 100), (500, 100))
    assert "#FFFFFF" not in colors_in(pupil.picture_around(x + 20, y + 40))


def test_a_win_docks_beside_the_stage_which_goes_on_moving(play):
    pupil = play()
    result = pupil.try_machine()
    assert (
        pupil.button("Mejorar").mapTo(pupil.window, QPoint()).x()
        > pupil.canvas.mapTo(pupil.window, pupil.canvas.rect().topRight()).x()
    )
    for _frame in range(5):
        pupil.let_pass(0.05)
    assert pupil.canvas.time > result.time + 0.9


def test_a_replayed_win_is_recorded_once(play):
    pupil = play(progress=progress(FIRST))
    pupil.try_machine()
    pupil.click("Repetir")
    assert pupil.canvas.time == 0
    for _frame in range(60):
        pupil.let_pass(0.05)
    with Database().reading() as connection:
        assert len(connection.execute(stage_wins.select()).all()) == 1


def click_timeline(pupil, seconds, aside=0):
    timeline = pupil.field("Línea de tiempo")
    pupil.drag(timeline, timeline.place_of(seconds).toPoint() + QPoint(aside, 0))


def test_the_timeline_scrubs_steps_and_snaps_to_the_first_break(play):
    pupil = play(FRAGILE)
    pupil.try_machine()
    broke = pupil.activity.recording.first_break.time
    click_timeline(pupil, 0.5)
    assert pupil.canvas.time == pytest.approx(0.5, abs=0.03)
    click_timeline(pupil, broke, aside=4)
    assert pupil.canvas.time == broke
    pupil.press(",", ",", ".")
    assert pupil.canvas.time == pytest.approx(broke - 1 / 60)


def test_the_charts_follow_the_timeline(play):
    pupil = play(sandbox_stage(ball=(100, 3500)), ())
    pupil.try_machine()
    pupil.click("Gráficas")
    gc.collect()  # The charts must outlast it.
    click_timeline(pupil, 1.005)
    items = pupil.field("Altura (m)").getPlotItem().items
    (cursor,) = (each for each in items if isinstance(each, pyqtgraph.InfiniteLine))
    assert cursor.value() == pytest.approx(1)
    assert "altura 5,1 m, rapidez 9,8 m/s, energía 490 J" in pupil.text


def test_a_rolling_ball_is_heard_until_the_run_is_paused(microphone, play):
    pupil = play()
    pupil.press("Space")
    for _frame in range(30):
        pupil.let_pass(0.05)
    microphone.next_seconds(0.2)  # A knock has died away by then.
    assert peak(microphone.next_seconds(0.1)) > 0.01
    pupil.press("P")
    assert peak(microphone.next_seconds(0.1)) == 0


def test_a_piece_is_heard_to_break(microphone, play):
    pupil = play(FRAGILE)
    pupil.press("Space")
    while not pupil.activity.recording.first_break:
        microphone.forget()
        pupil.let_pass(0.05)
    assert likeness(microphone.take(0.2), sound.BREAK) > 0.4


def test_the_sound_device_is_open_before_a_runs_first_sound(microphone, play):
    """Opening it takes several frames, which would show in the middle of the run."""
    import pygame

    pupil = play(sandbox_stage(), ())
    pupil.press("Space")
    pupil.let_pass(0.02)
    assert pygame.mixer.get_init()
    assert peak(microphone.next_seconds(0.1)) == 0
