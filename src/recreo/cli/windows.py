"""Opens a game's window from the command line, as for `recreo ahorcado`."""

from functools import partial

from recreo.core.i18n import _
from recreo.games import GameEntry
from recreo.launcher import open_window


def open_game(game: GameEntry, *args: object, **options: object) -> int:
    """Opens a game's window, and returns the exit status once it closes.

    The other arguments go to the game's activity.
    """
    return open_window(partial(game.create_activity, *args, **options), _(game.without_display))
