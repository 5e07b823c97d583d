"""The drop-down list in which the teacher chooses a group."""

from collections.abc import Iterable, Sequence

from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.pupil_details import group_key
from recreo.teacher.presentation.fields import ChoiceBox


def group_box(
    pupils: Sequence[Player], chosen: str | None = None, closed: Iterable[str] = ()
) -> ChoiceBox[str]:
    """Returns a list of the pupils' groups of this year, "Toda la clase" and the `closed` groups.

    Its value is the group's name, which is empty for "Toda la clase".
    """
    current = (pupil.group for pupil in pupils if pupil.group and not pupil.is_of_closed_year)
    options = (
        (name, _("Grupo {name}").format(name=name) if name else _("Toda la clase"))
        for name in (*dict.fromkeys(current), "", *closed)
    )
    box = ChoiceBox(_("Grupo"), options, letters=0)
    box.choose(lambda name: chosen is not None and group_key(name) == group_key(chosen))
    return box
