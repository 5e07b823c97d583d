"""Tells a stage's author, in words, what the automatic search for a winning machine has found."""

from collections import Counter
from typing import NamedTuple

from recreo.core.i18n import _, format_list, ngettext
from recreo.maquinas.geometry import format_metres
from recreo.maquinas.machine import JITTER, Machine, cost_of
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.solver.search import JITTERED_COPIES, Finding


class Answer(NamedTuple):
    question: str
    text: str


class Verdict(NamedTuple):
    stage: Stage
    finding: Finding
    solution: Machine | None  # This is the author's own, if it still wins.

    @property
    def solution_cost(self) -> int | None:
        return None if self.solution is None else cost_of(self.solution, self.stage)

    @property
    def is_shortcut(self) -> bool:
        winner, own = self.finding.winner, self.solution_cost
        return winner is not None and own is not None and winner.cost < own

    @property
    def answers(self) -> list[Answer]:
        return [
            Answer(_("¿Se puede ganar?"), self._can_it_be_won()),
            Answer(_("¿Con cuánto?"), self._how_cheaply()),
            Answer(_("¿Hay un atajo?"), self._is_there_a_shortcut()),
        ]

    def _can_it_be_won(self) -> str:
        if self.finding.winner:
            return _("Sí.") if self.finding.winner.machine else _("Sí, sin construir nada.")
        if self.solution is not None:
            return _("Tu solución gana, pero la búsqueda no ha encontrado ninguna.")
        return _("No se ha encontrado cómo. Aun así, puede haber una solución.")

    def _how_cheaply(self) -> str:
        winner = self.finding.winner
        if winner is None:
            return "—"
        counts = Counter(piece.kind for piece in winner.machine)
        pieces = format_list([f"{kind.label.lower()} ×{count}" for kind, count in counts.items()])
        text = _("Con ${cost}: {pieces}.").format(cost=winner.cost, pieces=pieces or _("nada"))
        if self.finding.is_cheapest:
            text += " " + _("No se puede gastar menos.")
        if winner.machine and self.finding.jittered_wins is not None:
            steadiness = _("Con sus uniones movidas hasta {jitter}, gana {wins} de {count} veces.")
            text += " " + steadiness.format(
                jitter=format_metres(JITTER), wins=self.finding.jittered_wins, count=JITTERED_COPIES
            )
        return text

    def _is_there_a_shortcut(self) -> str:
        winner, own = self.finding.winner, self.solution
        if own is None:
            return self._why_nothing_compares()
        if winner is None or not self.is_shortcut:
            text = _("No se ha encontrado nada más barato que tu solución, de ${cost}.")
            return text.format(cost=self.solution_cost)
        text = _("Sí: cuesta ${saving} menos que tu solución, de ${cost}.").format(
            saving=cost_of(own, self.stage) - winner.cost, cost=self.solution_cost
        )
        skipped = sorted({piece.kind for piece in own} - {piece.kind for piece in winner.machine})
        names = format_list([kind.label.lower() for kind in skipped])
        return text + " " + _("Prescinde de: {names}.").format(names=names) if skipped else text

    def _why_nothing_compares(self) -> str:
        """Returns a message that asks the author to save a winning solution of their own.

        Without one, the solver cannot say whether the stage can be won more cheaply than intended.
        """
        if self.stage.solution is None:
            return _("Para saberlo, guarda primero una solución tuya con la que comparar.")
        return _("La máquina que guardaste ya no sirve para comparar. Guarda otra en su lugar.")


def describe_runs(runs: int) -> str:
    return ngettext("{count} prueba", "{count} pruebas", runs).format(count=runs)
