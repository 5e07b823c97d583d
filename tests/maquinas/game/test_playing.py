from dataclasses import replace

import pytest

from recreo.core.database import Database
from recreo.maquinas.piece import LINEAR
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.progress import Progress
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.presentation.editor.activity import EditorActivity
from recreo.maquinas.presentation.game.activity import MaquinasActivity
from recreo.maquinas.presentation.game.campaign_cards import Thumbnail
from recreo.maquinas.presentation.game.stage_activity import StageActivity
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Kind, Stage
from recreo.pupils.players import Players
from tests.support.author import Author, CanvasUser

delegate = BusinessDelegate()
STAGES = {path.stem[2:]: path for path in campaign_stages()}
FIRST = delegate.open_stage(campaign_stages()[0])


class Pupil(CanvasUser):
    @property
    def playing(self):
        return self.visible(StageActivity)[0]

    @property
    def machine(self):
        return self.playing.attempt.builder.machine

    def build(self, machine):
        for piece in machine:
            self.click(piece.kind.label)
            if piece.kind in LINEAR or piece.kind is Kind.ROCKET:
                self.draw(*piece.points)
            else:
                self.draw(piece.at, piece.at.at_angle(piece.angle, piece.radius))
            if not piece.clockwise:
                self.click("Invertir")

    def run(self):
        self.press("Space")
        self.click("Rápido")
        return self.wait_for_outcome()

    def wait_for_outcome(self):
        self.wait_until(lambda: self.playing.recording and self.playing.recording.result)
        self.settle()
        return self.playing.recording.result


@pytest.fixture
def play(open_window, qtbot, tmp_path):
    def start(stage=None, name="Ana"):
        path = stage
        if isinstance(stage, Stage):
            path = tmp_path / "stage.xml"
            delegate.save_stage(stage, path)
        pupil = Pupil(qtbot, open_window(lambda: MaquinasActivity(path)).window)
        pupil.enter_as(name)
        return pupil

    return start


def progress(stage, name="Ana"):
    return Progress(Database(), Players(Database()).find_or_add(name), stage)


@pytest.mark.parametrize(
    "name",
    [
        "de-isla-en-isla",
        "el-puente-del-tren",
        "hora-de-la-siesta",
        "la-catapulta",
        "el-carrito",
        "un-gran-salto",
    ],
)
def test_a_campaign_stage_is_won_with_the_mouse(play, name):
    stage = delegate.open_stage(STAGES[name])
    pupil = play(STAGES[name])
    pupil.build(solution_of(stage))
    result = pupil.run()
    assert result.won
    assert result == run_to_end(stage, pupil.machine)
    assert progress(stage).best().stars == 3


def test_a_tall_stage_gets_the_windows_height(play):
    assert play(STAGES["el-pozo-de-goma"]).canvas.height() > 500


def test_from_the_picker_through_a_loss_to_a_win_and_the_next_stage(play):
    pupil = play()
    pupil.press("Return")
    pupil.run()
    assert "se salió" in pupil.text or "se detuvo" in pupil.text
    pupil.press("Return")
    pupil.draw(*solution_of(FIRST)[0].points)
    assert "Costo\n$50" in pupil.text
    pupil.run()
    assert "¡Llegó!" in pupil.text
    assert "Costo: $50" in pupil.text
    pupil.click("Siguiente")
    assert "2. De isla en isla" in pupil.text
    pupil.press("Esc")
    assert pupil.button(FIRST.name).toolTip().count("$50") == 1
    assert pupil.button(FIRST.name).accessibleDescription() == "3 de 3 estrellas"


def test_each_edit_is_on_disk_at_once_and_belongs_to_its_player(play):
    pupil = play(FIRST)
    pupil.build(solution_of(FIRST))
    assert progress(FIRST).resume().builder.machine == solution_of(FIRST)
    assert progress(FIRST, "Luis").resume().builder.machine == ()
    pupil.press("Ctrl+Z")
    assert progress(FIRST).resume().builder.machine == ()


def win_the_first_stage():
    attempt = Attempt(FIRST, solution_of(FIRST))
    progress(FIRST).save(attempt)
    progress(FIRST).record_win(attempt, 5)


def test_a_renamed_stage_keeps_its_records():
    win_the_first_stage()
    assert progress(replace(FIRST, name="Otro nombre")).best().stars == 3


def test_a_changed_stage_keeps_the_machine_but_not_the_records():
    win_the_first_stage()
    changed = FIRST.with_properties(Kind.PLATFORM, maxlength=60)
    assert progress(changed).resume().builder.machine == solution_of(FIRST)
    assert progress(changed).best().stars == 0


def test_the_picker_adds_up_the_stars_and_starts_on_the_first_stage_not_won(play):
    win_the_first_stage()
    pupil = play()
    assert "★ 3 / 216" in pupil.text
    assert pupil.button("De isla en isla").hasFocus()
    assert len(pupil.visible(Thumbnail)) == len(campaign_stages()) + 12


def test_the_editor_tries_the_unsaved_stage_and_keeps_a_solution(open_window, qtbot, tmp_path):
    delegate.save_stage(replace(FIRST, solution=None), tmp_path / "s.xml")
    window = open_window(lambda: EditorActivity(tmp_path / "s.xml")).window
    author, pupil = Author(qtbot, window), Pupil(qtbot, window)
    author.place("Punto fijo", (600, 60))
    edited, selection = author.stage, author.handler.editing.selection
    author.press("F5")
    assert pupil.playing.attempt.stage == edited
    pupil.build(solution_of(FIRST))
    pupil.press("F5")
    assert author.stage == edited
    assert author.handler.editing.selection == selection
    author.press("F5")
    assert pupil.run().won
    pupil.click("Guardar como solución")
    author.press("Ctrl+S")
    assert solution_of(delegate.open_stage(tmp_path / "s.xml")) == solution_of(FIRST)
    author.press("Ctrl+Z", "Ctrl+Z")
    assert author.elements == FIRST.elements


def test_the_workshop_sells_everything_free_and_keeps_the_machine(play):
    pupil = play()
    pupil.click("Taller")
    pupil.click("Las islas")
    assert all(pupil.buttons(kind.label) for kind in Kind)
    pupil.draw((400, 300), (500, 300))
    assert "Costo\n$0" in pupil.text
    pupil.press("Esc")
    pupil.click("Tren")
    pupil.click("Las islas")
    assert len(pupil.machine) == 1
