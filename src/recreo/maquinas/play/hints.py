"""Gives a stuck player a stage's written hints, one at a time, and then a piece of its solution."""

import math

from recreo.core.errors import RecreoError
from recreo.core.i18n import _, format_number, ngettext
from recreo.maquinas.machine import Machine
from recreo.maquinas.piece import Kind, Piece
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.play.run import Run
from recreo.maquinas.serialization.model import Building, Stage

_SAME_PLACE = 30  # pixels
_MOST_TRIED_WITHOUT, _SECONDS_TRIED = 15, 5  # More would keep the window waiting.


class Hints:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._goal = stage, _goal_of(stage)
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

    def show_next(self, machine: Machine, last_run: Recording | None = None) -> None:
        """Shows the next hint, or the first again after the last.

        The last hint sets `piece` to a piece of the solution that `machine` lacks. That piece stays
        the same until the player has built it.
        """
        self.shown = self.shown % self.count + 1
        if self.shown > len(self._texts) and (self.piece is None or _has(machine, self.piece)):
            self.piece = _most_lacking(self._stage, self._solution, machine, last_run)


def _goal_of(stage: Stage) -> str:
    if stage.story:
        return _(stage.story)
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


def _most_lacking(
    stage: Stage, solution: Machine, machine: Machine, last_run: Recording | None
) -> Piece:
    """Returns the piece of the solution that the player's machine needs most.

    It chooses among the pieces that the machine has nothing like, and takes the one nearest to what
    broke first. If nothing broke, it takes the one without which the solution does worst, or the
    longest of a large solution.
    """
    lacking = [piece for piece in solution if not _has(machine, piece)] or list(solution)
    if last_run and (broken := last_run.first_break):
        bracing = [piece for piece in lacking if piece.kind is not Kind.PLATFORM] or lacking
        return min(bracing, key=lambda piece: piece.shape.distance_to(broken.at))
    kinds = {piece.kind for piece in machine} | {Kind.FIXED_POINT}
    untried = [piece for piece in lacking if piece.kind not in kinds] or lacking
    if len(solution) > _MOST_TRIED_WITHOUT:
        return max(untried, key=lambda piece: piece.size)
    return max(untried, key=lambda piece: _shortfall_without(piece, stage, solution))


def _has(machine: Machine, piece: Piece) -> bool:
    """Returns whether the machine has a piece of the same kind in about the same place."""

    def is_like(other: Piece) -> bool:
        ways = (other.points, other.points[::-1]) if other.kind is piece.kind else ()
        return any(max(map(math.dist, piece.points, points)) <= _SAME_PLACE for points in ways)

    return any(map(is_like, machine))


def _shortfall_without(piece: Piece, stage: Stage, solution: Machine) -> float:
    """Runs the solution for a few seconds without the piece, and returns how near it comes.

    The result is the ball's least distance from an exit, in pixels.
    """
    try:
        run = Run(stage, tuple(other for other in solution if other != piece))
    except RecreoError:  # What is left is not legal.
        return 0
    nearest = math.inf
    while run.result is None and run.simulation.time < _SECONDS_TRIED:
        run.advance_to(run.simulation.time + 0.1)
        ball = run.simulation.ball.position
        nearest = min(
            nearest, *(area.shape.distance_to(ball) for area in stage.elements.exit_areas)
        )
    return nearest
