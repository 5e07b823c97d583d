"""Opens a window, or says what to use instead. It loads Qt only if there is a display."""

from pathlib import Path
from typing import TYPE_CHECKING

from recreo.core.i18n import _
from recreo.ui.display import show_activity

if TYPE_CHECKING:
    from recreo.ui.window import Activity


def open_game(stage: Path | None = None) -> int:
    def create() -> "Activity":
        from recreo.maquinas.presentation.game.activity import MaquinasActivity

        return MaquinasActivity(stage)

    return show_activity(
        create, _("Sin ventana, puedes probar una máquina con «recreo maquinas run».")
    )


def open_editor(stage: Path | None = None) -> int:
    def create() -> "Activity":
        from recreo.maquinas.presentation.editor.activity import EditorActivity

        return EditorActivity(stage)

    return show_activity(
        create, _("En la terminal puedes usar «recreo maquinas check» y «recreo maquinas convert».")
    )
