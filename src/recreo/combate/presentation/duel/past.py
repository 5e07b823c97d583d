"""A pupil's past duels, to look at again."""

from collections.abc import Callable, Sequence

from recreo.combate.duel.results import PastDuel
from recreo.core.i18n import _, format_moment
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, label


class PastDuelsScreen(Screen):
    def __init__(
        self,
        past: Sequence[PastDuel],
        chosen: Callable[[PastDuel], object],
        back: Action,
    ) -> None:
        super().__init__(_("Mis duelos"), back)
        if not past:
            self.fill(column(label(_("Aquí aparecerán tus duelos."), "lead", centered=True)))
            return
        newest_first = past[::-1]
        header = [_("Fecha"), _("Rival"), _("Resultado"), _("Costo de tus decisiones")]
        table = Table(_("Mis duelos"), header)
        table.set_rows([_row(duel) for duel in newest_first], current=0)

        def choose() -> None:
            for place in table.selected_rows()[:1]:
                chosen(newest_first[place])

        table.activated.connect(choose)
        self.fill(column(table), Button(_("Ver de nuevo"), choose, "primary"), width=900)


def _row(duel: PastDuel) -> tuple[object, ...]:
    loss = _("Te rendiste") if duel.cost is None else _("Perdiste")
    result = _("Ganaste") if duel.won else loss
    return (format_moment(duel.played_at.timestamp()), duel.rivals_name, result, duel.cost)
