"""`recreo add-to-menu`: puts Recreo among a Linux desktop's applications."""

from recreo.cli.parsing import command
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.terminal import say
from recreo.system.menu_entry import add_menu_entry


@command(_("Pone Recreo en el menú de aplicaciones de Linux."))
def add_to_menu() -> None:
    say(saved_to(add_menu_entry()))
