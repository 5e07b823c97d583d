"""Opens the game's window, or says what to use instead. It loads Qt only if there is a display."""

from typing import TYPE_CHECKING

from recreo.core.i18n import _
from recreo.ui.display import show_activity

if TYPE_CHECKING:
    from recreo.ui.window import Activity


def open_game(seed: int | None = None, url: str | None = None) -> int:
    def create() -> "Activity":
        from recreo.combate.presentation.activity import CombateActivity

        return CombateActivity(seed, url)

    return show_activity(create, _("Puedes ver el combate con «recreo combate fight»."))
