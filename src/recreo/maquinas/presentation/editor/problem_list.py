"""The list under the canvas that shows the stage's problems, and whether its solution wins."""

from collections.abc import Callable

from PySide6.QtWidgets import QListWidget, QListWidgetItem

from recreo.core.i18n import _, format_number
from recreo.maquinas.presentation.editor.gui import EditorState
from recreo.maquinas.serialization.model import Problem
from recreo.ui import theme
from recreo.ui.icons import icon
from recreo.ui.widgets import set_role

_MOST_LISTED = 200


class ProblemList(QListWidget):
    def __init__(self, point_at: Callable[[Problem], object]) -> None:
        super().__init__()
        self._point_at = point_at
        self._rows: list[tuple[str, str, Problem | None]] = []
        shades = theme.colors()
        self._icons = {
            "error": icon("close-circle", shades.bad),
            "warning": icon("alert", shades.accent),
            "good": icon("check-circle", shades.good),
            "note": icon("information-outline", shades.muted),
        }
        set_role(self, "compact")
        self.setAccessibleName(_("Problemas"))
        self.setWordWrap(True)
        self.setFixedHeight(theme.scaled_if_room(84))
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)

    def show_state(self, state: EditorState) -> None:
        rows: list[tuple[str, str, Problem | None]] = [
            ("error" if problem.is_error else "warning", problem.text, problem)
            for problem in state.problems[:_MOST_LISTED]
        ]
        if not any(problem.is_error for problem in state.problems):
            rows = rows or [("good", _("El escenario es válido."), None)]
            rows += [(kind, text, None) for kind, text in _about_solution(state)]
        if state.is_new_copy:
            text = _("Esta copia es un escenario nuevo: al subirla, no reemplaza al original.")
            rows.insert(0, ("note", text, None))
        if rows != self._rows:
            self._rows = rows
            self.clear()
            for kind, text, _problem in rows:
                self.addItem(QListWidgetItem(self._icons[kind], text))

    def _choose(self, item: QListWidgetItem) -> None:
        if problem := self._rows[self.row(item)][2]:
            self._point_at(problem)


def _about_solution(state: EditorState) -> list[tuple[str, str]]:
    if state.stage.solution is None and state.is_solution_withheld:
        return [("note", _("Su solución solo se incluye cuando ya lo ganaste en Máquinas."))]
    if state.stage.solution is None:
        return [
            (
                "note",
                _("Aún no tiene solución: gana en Probar y guárdala, o pulsa Buscar solución."),
            )
        ]
    if state.check is None:
        return [("note", _("Comprobando la solución…"))]
    if state.check.win is None:
        return []
    text = _("La solución gana en {time}\u00a0s y cuesta ${cost}.")
    return [("good", text.format(time=format_number(state.check.win.time), cost=state.check.cost))]
