"""The panel for setting an assignment for several groups, or for only some of their pupils."""

from collections.abc import Collection, Sequence

from PySide6.QtWidgets import QWidget

from recreo.assignments.setting import Recipients, by_group
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, ngettext
from recreo.core.text import some_of
from recreo.pupils.identity import Player
from recreo.teacher.presentation.work.tick_list import TickList
from recreo.ui.layouts import STRETCH, column, row, side_by_side
from recreo.ui.widgets import Button, label


class RecipientsPanel(QWidget):
    def __init__(self, pupils: Sequence[Player], ticked_groups: Collection[str]) -> None:
        super().__init__()
        self._members = by_group(pupil for pupil in pupils if not pupil.is_of_closed_year)
        self._groups, self._pupils = TickList(_("Grupos")), TickList(_("Estudiantes"))
        self._listed: list[Player] = []
        self._groups.show_lines(name or _("Sin grupo") for name in self._members)
        self._groups.itemSelectionChanged.connect(self._show_pupils)
        self._groups.tick(
            place for place, name in enumerate(self._members) if name in ticked_groups
        )
        nobody = Button(_("Desmarcar a todos"), self._pupils.clearSelection, "face")
        title = label(_("Grupos"), "section")
        title.setMinimumHeight(nobody.sizeHint().height())  # The two lists start at one height.
        groups = column(title, self._groups, spacing=2)
        heading = row(label(_("Estudiantes"), "section"), STRETCH, nobody)
        self.setLayout(
            side_by_side(groups, column(heading, self._pupils, spacing=2), shares=(1, 2))
        )

    @property
    def recipients(self) -> Recipients:
        """Returns who is to get the assignment: the ticked pupils, keyed by their group's name.

        A group that is ticked whole has None in place of its pupils, so that it includes later
        arrivals. It raises if nobody is ticked.
        """
        chosen = by_group(self._listed[place] for place in self._pupils.ticked)
        if not chosen:
            raise RecreoError(_("Marca al menos un grupo o un estudiante."))
        is_whole = {name: bool(name) and own == self._members[name] for name, own in chosen.items()}
        return {name: None if is_whole[name] else own for name, own in chosen.items()}

    def _show_pupils(self) -> None:
        ticked = {self._listed[place] for place in self._pupils.ticked}
        unticked, members = set(self._listed) - ticked, list(self._members.values())
        self._listed = [pupil for place in self._groups.ticked for pupil in members[place] or ()]
        self._pupils.show_lines(pupil.caption for pupil in self._listed)
        self._pupils.tick(
            place for place, pupil in enumerate(self._listed) if pupil not in unticked
        )


def describe_recipients(recipients: Recipients) -> str:
    def described(name: str, chosen: Sequence[Player] | None) -> str:
        if chosen is None:
            return name
        count = ngettext("{count} estudiante", "{count} estudiantes", len(chosen))
        return f"{name} ({count.format(count=len(chosen))})".strip()

    return some_of([described(*pair) for pair in recipients.items()], 4)
