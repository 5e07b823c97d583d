"""The launcher, Recreo's first window, where a user picks a game or a player, or opens settings."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from recreo.core.i18n import _
from recreo.ui.display import show_activity

if TYPE_CHECKING:
    from recreo.ui.window import Activity, Window


def open_window(
    create: "Callable[[], Activity]",
    alternative: str,
    without_display: Callable[[], int] = lambda: 1,
    *,
    styles_last: bool = False,
) -> int:
    """Opens a window with the screens that `create` builds, and returns the exit status on closing.

    Every window opens through here: the launcher's, a game's, the editor's and a file's. With no
    display it prints `alternative`, and the status is that of `without_display`.
    """

    def start_services(window: "Window") -> None:
        from recreo.launcher import services

        services.start_services(window)

    return show_activity(
        create, start_services, alternative, without_display, styles_last=styles_last
    )


def open_launcher(without_display: Callable[[], int]) -> int:
    def create() -> "Activity":
        from recreo.launcher.activity import Launcher

        return Launcher()

    alternative = _(
        "En la terminal puedes usar «recreo ahorcado --terminal» y «recreo combate fight»."
    )
    return open_window(create, alternative, without_display, styles_last=True)


def open_progress_file(path: Path) -> int:
    def create() -> "Activity":
        from recreo.launcher.file_opening import LauncherWithFile

        return LauncherWithFile(path)

    return open_window(create, _("En la terminal puedes usar «recreo progress merge»."))
