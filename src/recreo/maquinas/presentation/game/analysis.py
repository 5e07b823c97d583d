"""The last run in charts, for the physics lesson."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from recreo.core.files import saved_to
from recreo.core.i18n import _, format_number
from recreo.maquinas.physics.materials import BALL_MASS
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.presentation import machine_art
from recreo.maquinas.presentation.game.animation import write_gif
from recreo.maquinas.presentation.pictures import painting, picture_of
from recreo.maquinas.presentation.piece_art import disc
from recreo.maquinas.presentation.stage_view import to_image
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Kind
from recreo.ui import theme
from recreo.ui.art import Drawing
from recreo.ui.charts import bar_chart, line_chart
from recreo.ui.dialogs import tell
from recreo.ui.file_dialogs import ask_file_to_save
from recreo.ui.layouts import column, side_by_side
from recreo.ui.progress import run_with_progress
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, card, label

_GIF_SIZE = QSize(640, 480)


class NumberedMachine(Drawing):
    """The key to the chart of forces."""

    def __init__(self, recording: Recording, background: QImage | None) -> None:
        self._image = picture_of(recording.stage, background, QSize(1000, 1000))
        super().__init__(self._image.width(), self._image.height())
        self.setMinimumHeight(theme.scaled(150))
        self.setAccessibleName(_("La máquina, con sus piezas numeradas"))
        radius = (recording.stage.box.right - recording.stage.box.left) / 42
        with painting(self._image, recording.stage) as painter:
            machine_art.draw_trail(painter, recording.trail)
            machine_art.draw_at_rest(painter, recording.machine)
            painter.setFont(theme.title_font(radius * 1.4))
            for index in recording.run.simulation.peaks:
                at = recording.pieces[index].shape.box.center
                disc(painter, at, radius, "#FFFDF8")
                box = QRectF(at.x - 2 * radius, at.y - radius, 4 * radius, 2 * radius)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(index + 1))

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self.frame, self._image)


class AnalysisScreen(Screen):
    def __init__(self, recording: Recording, back: Callable[[], object]) -> None:
        super().__init__(_("Gráficas de la prueba"), back)
        self._recording = recording
        self._background = to_image(BusinessDelegate().background_picture(recording.stage))
        times, _places, heights, speeds, kinetic, potential = zip(*recording.samples, strict=True)
        energies = {
            _("Total"): [k + p for k, p in zip(kinetic, potential, strict=True)],
            _("Cinética"): kinetic,
            _("Potencial"): potential,
        }
        seconds = _("Tiempo (s)")
        height, speed, energy = (
            card(line_chart(seconds, title, times, lines), margin=8)
            for title, lines in (
                (_("Altura (m)"), {"": heights}),
                (_("Rapidez (m/s)"), {"": speeds}),
                (_("Energía (J)"), energies),
            )
        )
        top = side_by_side(height, speed, energy, shares=(3, 3, 4), spacing=8)
        forces = card(self._forces(), margin=8)
        bottom = side_by_side(forces, NumberedMachine(recording, self._background), spacing=8)
        save = Button(_("Guardar GIF…"), self._save_gif)
        self.header.addWidget(save)
        body = column(label(_describe_constants(recording), "small"), top, bottom, spacing=6)
        body.setStretch(1, 1)
        body.setStretch(2, 1)
        self.fill(body)
        self.setFocusProxy(save)

    def _forces(self) -> QWidget:
        machine, simulation = self._recording.pieces, self._recording.run.simulation
        bars = []
        for index, peak in simulation.peaks.items():
            name = f"{index + 1}{'✗' if index in simulation.broken else ''}"
            color = machine_art.COMPRESSION if peak.along < 0 else machine_art.TENSION
            bars.append((name, round(peak.along), color))
            if machine[index].kind is Kind.PLATFORM:
                bars.append(
                    (_("{piece}f").format(piece=index + 1), round(peak.across), machine_art.BENDING)
                )
        if not bars:
            text = _("Aquí verás la fuerza que soporta cada barra, plataforma, cuerda y lona.")
            return label(text, "muted", centered=True)
        title = _("Fuerza máxima (N)")
        return bar_chart(
            title, bars, _("Pieza (+ tensión, − compresión, flexión en morado, ✗ rota)"), title
        )

    def _save_gif(self) -> None:
        kinds = _("Animaciones") + " (*.gif)"
        if path := ask_file_to_save(
            self, _("Guardar la animación"), kinds, Path(_("maquina") + ".gif")
        ):
            recording = self._recording
            scenery = picture_of(recording.stage, self._background, _GIF_SIZE, scenery_only=True)
            seconds = recording.run.simulation.time
            work = partial(write_gif, path, recording.stage, recording.machine, seconds, scenery)
            if run_with_progress(self, _("Guardando la animación…"), work):
                tell(self, saved_to(path))


def _describe_constants(recording: Recording) -> str:
    """Returns what a class needs to check the charts by hand."""
    stage = recording.stage
    ball = _(
        "Arriba, la pelota: {mass} kg, con g = {gravity} m/s². Su energía cinética incluye el giro."
    )
    facts = [ball.format(mass=BALL_MASS, gravity=format_number(stage.gravity, 2))]
    for kind in dict.fromkeys(piece.kind for piece in recording.pieces):
        if limit := stage.breakforce_of(kind):
            facts.append(
                _("{name}: se rompe con {force} N.").format(
                    name=kind.label, force=format_number(limit)
                )
            )
    return " ".join(facts)
