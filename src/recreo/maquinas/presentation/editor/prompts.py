"""The questions that the editor asks before it saves, exports, closes or recovers a stage."""

from collections.abc import Sequence
from pathlib import Path

from recreo.core.files import time_saved
from recreo.core.i18n import _
from recreo.maquinas.presentation.editor.gui import Answer, StageEditorGui
from recreo.maquinas.serialization.model.problem import MOST_ERRORS_LISTED


def wants_draft(gui: StageEditorGui, errors: Sequence[str]) -> bool:
    """Lists the stage's errors, and returns whether the author wants to save it anyway."""
    lines = [
        _("El escenario aún no se puede jugar:"),
        *(f"• {error}" for error in errors[:MOST_ERRORS_LISTED]),
        "",
        _("Puedes guardarlo como borrador y terminarlo después."),
    ]
    answer = gui.ask("\n".join(lines), _("Guardar borrador"), None, _("Seguir editando"))
    return answer is Answer.YES


def ask_to_save_elsewhere(gui: StageEditorGui, changed_file: Path) -> Answer:
    """Asks whether to save to another file, since somebody has changed this one.

    NO means that the author wants to replace the file.
    """
    question = _(
        "Alguien cambió «{name}» después de que lo abriste. "
        "Si lo reemplazas, esos cambios se pierden."
    ).format(name=changed_file.name)
    return gui.ask(question, _("Guardar como…"), _("Reemplazar"), _("Cancelar"))


def ask_to_leave_solution_out(gui: StageEditorGui) -> Answer:
    """Asks whether to export the stage without its solution (YES) or with it (NO)."""
    question = _(
        "¿Incluir la solución? Con ella, las estrellas dependen de su costo, "
        "pero se podrá ver en el editor. Sin ella, toda victoria da tres estrellas."
    )
    return gui.ask(question, _("Sin la solución"), _("Con la solución"), _("Cancelar"))


def ask_to_save_changes(gui: StageEditorGui) -> Answer:
    """Asks whether to save the stage's changes (YES) or discard them (NO)."""
    question = _("El escenario tiene cambios sin guardar. ¿Qué quieres hacer?")
    return gui.ask(question, _("Guardar"), _("Descartar los cambios"), _("Cancelar"))


def ask_to_recover(gui: StageEditorGui, name: str, autosaved_file: Path) -> Answer:
    """Asks whether to recover an autosaved stage (YES), discard it (NO) or decide later."""
    question = _("Quedó trabajo sin guardar en «{name}» ({time}). ¿Quieres recuperarlo?").format(
        name=name, time=time_saved(autosaved_file)
    )
    return gui.ask(question, _("Recuperar"), _("Descartarlo"), _("Más tarde"))
