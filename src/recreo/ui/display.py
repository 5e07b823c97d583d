"""Opens the main window, or prints why it cannot. Qt by itself would abort without a display."""

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from recreo.core.bulk import loading_for_good
from recreo.core.i18n import _

if TYPE_CHECKING:
    from recreo.ui.window import Activity, Window


def show_activity(
    create: "Callable[[], Activity]",
    on_started: "Callable[[Window], object]",
    alternative: str,
    without_display: Callable[[], int] = lambda: 1,
    *,
    styles_last: bool = False,
) -> int:
    """Shows a game, or another part of the program, in a window until it closes, and returns the
    program's exit status.

    If no window can be opened, it prints the cause and the advice in `alternative`, and returns the
    result of `without_display`.
    """

    def refuse(cause: str) -> int:
        from recreo.core.terminal import complain

        message = _("No se puede abrir una ventana: {cause}.").format(cause=cause)
        complain(f"{message}\n{alternative}")
        return without_display()

    if not _has_display():
        return refuse(_("no hay ninguna pantalla gráfica"))
    try:
        with loading_for_good():
            from recreo.ui import application
    except ImportError as error:
        return refuse(_("falta una biblioteca del sistema ({name})").format(name=error))
    unusable = _("la pantalla no responde o faltan bibliotecas de Qt")
    return application.run(create, on_started, lambda: refuse(unusable), styles_last=styles_last)


def _has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))
