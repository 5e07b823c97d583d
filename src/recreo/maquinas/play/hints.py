"""A stage's hints, one at a time. After the last, one piece of its solution can be shown."""

from recreo.core.i18n import _, format_number, ngettext
from recreo.maquinas.machine import Machine
from recreo.maquinas.piece import Kind, Piece
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.serialization.model import Building, Stage


class Hints:
    def __init__(self, stage: Stage) -> None:
        self._goal = _goal_of(stage)
        self._texts = [_(text) for text in stage.hints]
        self._solution = solution_of(stage) or ()
        self.count = len(self._texts) + bool(self._solution)
        self.shown = 0  # This is the number of the one on show. At 0 the goal is.
        self.piece: Piece | None = None

    @property
    def text(self) -> str:
        if self.shown == 0:
            return self._goal
        texts = [*self._texts, _("La pieza transparente es parte de una solución.")]
        message = _("Pista {number} de {count}: {text}")
        return message.format(number=self.shown, count=self.count, text=texts[self.shown - 1])

    def show_next(self, machine: Machine) -> None:
        """Goes round to the first after the last. The piece is chosen once, and then stays."""
        self.shown = self.shown % self.count + 1
        if self.shown > len(self._texts) and self.piece is None:
            self.piece = _most_telling(self._solution, machine)


def _goal_of(stage: Stage) -> str:
    sentences = [_("Construye una máquina que lleve la pelota a la salida.")]
    if any(zone.building is Building.ALLOWED for zone in stage.elements.zones):
        sentences = [_("Construye dentro de la zona clara, y lleva la pelota a la salida.")]
    if len(stage.elements.exit_areas) > 1:
        sentences.append(_("Vale cualquiera de las salidas."))
    if rings := len(stage.elements.checkpoints):
        text = ngettext(
            "Antes debe pasar por el aro.", "Antes debe pasar por los {count} aros.", rings
        )
        sentences.append(text.format(count=rings))
    if stage.hold:
        sentences.append(
            _("Debe quedarse allí {seconds}\u00a0s.").format(seconds=format_number(stage.hold))
        )
    return " ".join(sentences)


def _most_telling(solution: Machine, machine: Machine) -> Piece:
    """Prefers a piece that the player lacks, of a kind that they have not tried."""
    places = {piece.place for piece in machine}
    kinds = {piece.kind for piece in machine} | {Kind.FIXED_POINT}
    return min(solution, key=lambda piece: (piece.place in places, piece.kind in kinds))
