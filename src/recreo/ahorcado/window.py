"""Opens the game's window, or says what to use instead. It loads Qt only if there is a display."""

from typing import TYPE_CHECKING

from recreo.core.i18n import _
from recreo.ui.display import show_activity

if TYPE_CHECKING:
    from recreo.ui.window import Activity


def open_game(seed: int | None = None, *, spelling: bool = False) -> int:
    def create() -> "Activity":
        from recreo.ahorcado.presentation.activity import AhorcadoActivity

        return AhorcadoActivity(seed, spelling=spelling)

    return show_activity(create, _("Puedes jugar con «recreo ahorcado --terminal»."))
