"""`recreo reset-pin`: lets in a teacher who has forgotten the PIN."""

from recreo.cli.parsing import command
from recreo.core.i18n import _
from recreo.core.terminal import say
from recreo.pupils.pin import remove_pin


@command(_("Quita el PIN del área de docentes."))
def reset_pin() -> None:
    remove_pin()
    say(_("El área de docentes ya no tiene PIN."))
