"""`recreo reset-pin`: lets in a teacher who has forgotten the PIN."""

from recreo.cli.parsing import command
from recreo.core.i18n import _
from recreo.core.terminal import say
from recreo.pupils.pin import remove_pin
from recreo.pupils.role import likely_role, refuse_on_pupils_computer


@command(_("Quita el PIN del área de docentes."))
def reset_pin() -> None:
    refuse_on_pupils_computer(likely_role())  # A damaged database must not keep a teacher out.
    remove_pin()
    say(_("El área de docentes ya no tiene PIN."))
