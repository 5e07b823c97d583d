"""The screen that charts the last run's height, speed, energy and forces, for a physics lesson."""

from functools import partial
from heapq import nlargest
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from recreo.core.files import saved_to
from recreo.core.i18n import _, format_number
from recreo.maquinas.geometry import Box
from recreo.maquinas.physics.materials import BALL_MASS
from recreo.maquinas.physics.readings import Load
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.presentation.game.animation import write_gif
from recreo.maquinas.presentation.game.playback import Playback
from recreo.maquinas.presentation.game.run_view import RunView
from recreo.maquinas.presentation.member_art import BENDING, COMPRESSION, TENSION
from recreo.maquinas.presentation.pictures import picture_of
from recreo.maquinas.presentation.piece_art import disc
from recreo.maquinas.presentation.stage_art import draw_stage
from recreo.maquinas.presentation.stage_view import to_image
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Kind, Stage
from recreo.maquinas.vehicle_layout import cars_of
from recreo.ui import theme
from recreo.ui.charts import add_cursor, bar_chart, line_chart
from recreo.ui.dialogs import tell
from recreo.ui.file_dialogs import ask_file_to_save
from recreo.ui.layouts import column, side_by_side
from recreo.ui.progress import run_with_progress
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, card, label

_MOST_NUMBERED = 100
_MOST_CHARTED = 24  # The chart of a larger machine shows only its most loaded pieces.
_GIF_SIZE = QSize(640, 480)


class NumberedMachine(RunView):
    """A picture of the simulated machine with its pieces numbered, as the key to a chart.

    The chart shows the force on each piece as a bar, labelled with the same number.
    """

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.setMinimumHeight(theme.scaled(150))
        self.setAccessibleName(_("La máquina, con sus piezas numeradas"))

    def draw_still(self, painter: QPainter) -> None:
        draw_stage(painter, self.stage, self.visible, scenery_only=True)

    def draw_moving(self, painter: QPainter) -> None:
        super().draw_moving(painter)
        if self.recording:
            polylines, radius = self.recording.points_at(self.time), 8 / self.zoom
            painter.setFont(theme.title_font(radius * 1.4))
            for index in list(self.recording.peaks)[:_MOST_NUMBERED]:
                at = Box.around(*polylines[index][0]).center
                disc(painter, at, radius, "#FFFDF8")
                box = QRectF(at.x - 2 * radius, at.y - radius, 4 * radius, 2 * radius)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(index + 1))


class AnalysisScreen(Screen):
    title_role = "heading"

    def __init__(self, recording: Recording, seconds: float, back: Action) -> None:
        super().__init__(_("Gráficas de la prueba"), back)
        self._recording = recording
        samples = recording.samples
        curves: dict[str, dict[str, list[float]]] = {
            _("Altura (m)"): {"": [sample.height for sample in samples]},
            _("Rapidez (m/s)"): {"": [sample.speed for sample in samples]},
            _("Energía (J)"): {
                _("Total"): [sample.kinetic + sample.potential for sample in samples],
                _("Cinética"): [sample.kinetic for sample in samples],
                _("Potencial"): [sample.potential for sample in samples],
            },
        }
        times = [sample.time for sample in samples]
        charts = [line_chart(_("Tiempo (s)"), title, times, curves[title]) for title in curves]
        self._cursors = list(map(add_cursor, charts))
        self._reading = label(role="small")
        machine = NumberedMachine(recording.stage)
        self.playback = Playback(machine, records=False)
        self.playback.moved.connect(self._follow)
        self.playback.play(recording)
        self.playback.pause_at(seconds)
        top = side_by_side(
            *(card(chart, margin=4) for chart in charts), shares=(3, 3, 4), spacing=8
        )
        bottom = side_by_side(card(self._forces(), margin=4), machine, spacing=8)
        save = Button(_("Guardar GIF…"), self._save_gif)
        self.header.addWidget(save)
        body = column(self._reading, top, bottom, self.playback, spacing=4)
        body.setStretch(1, 1)
        body.setStretch(2, 1)
        self.fill(body)
        self.setFocusProxy(save)

    def _follow(self) -> None:
        sample = self._recording.sample_at(self.playback.time)
        for move_to in self._cursors:
            move_to(sample.time)
        reading = _(
            "Ahora: altura {height}\u00a0m, rapidez {speed}\u00a0m/s, energía {energy}\u00a0J."
        ).format(
            height=format_number(sample.height, fixed=True),
            speed=format_number(sample.speed, fixed=True),
            energy=format_number(sample.kinetic + sample.potential, 0),
        )
        self._reading.setText(f"{_describe_constants(self._recording)}\n{reading}")

    def _forces(self) -> QWidget:
        recording = self._recording
        bars = []
        for index, peak in sorted(nlargest(_MOST_CHARTED, recording.peaks.items(), key=_total_of)):
            name = f"{index + 1}{'✗' if index in recording.broken else ''}"
            color = COMPRESSION if peak.along < 0 else TENSION
            bars.append((name, round(peak.along), color))
            if recording.pieces[index].kind is Kind.PLATFORM:
                bars.append((_("{piece}f").format(piece=index + 1), round(peak.across), BENDING))
        if not bars:
            text = _("Aquí verás la fuerza que soporta cada barra, plataforma, cuerda y lona.")
            return label(text, "muted", centered=True)
        title = _("Fuerza máxima (N)")
        return bar_chart(
            title, bars, _("Pieza (+ tensión, − compresión, f: flexión, ✗ rota)"), title
        )

    def _save_gif(self) -> None:
        kinds = _("Animaciones") + " (*.gif)"
        if path := ask_file_to_save(
            self, _("Guardar la animación"), kinds, Path(_("maquina") + ".gif")
        ):
            recording = self._recording
            background = to_image(BusinessDelegate().background_picture(recording.stage))
            scenery = picture_of(recording.stage, background, _GIF_SIZE, scenery_only=True)
            seconds = recording.result.time if recording.result else recording.duration
            work = partial(write_gif, path, recording.stage, recording.machine, seconds, scenery)
            if run_with_progress(self, _("Guardando la animación…"), work):
                tell(self, saved_to(path))


def _total_of(peak: tuple[int, Load]) -> float:
    return peak[1].total


def _describe_constants(recording: Recording) -> str:
    """Returns a text with the mass, the gravity and the breaking forces used in the run.

    A class needs them to check the charts by hand.
    """
    stage = recording.stage
    ball = _(
        "La pelota tiene {mass}\u00a0kg, y g = {gravity}\u00a0m/s². "
        "Su energía cinética incluye el giro."
    )
    mass = float(BALL_MASS)
    if stage.vehicle:
        mass = stage.vehicle.mass * len(cars_of(stage))
        ball = _("La carga tiene {mass}\u00a0kg en total, y g = {gravity}\u00a0m/s².")
    facts = [ball.format(mass=format_number(mass), gravity=format_number(stage.gravity, 2))]
    for kind in dict.fromkeys(piece.kind for piece in recording.pieces):
        if limit := stage.breakforce_of(kind):
            facts.append(
                _("{name}: se rompe con {force}\u00a0N.").format(
                    name=kind.label, force=format_number(limit)
                )
            )
    return " ".join(facts)
