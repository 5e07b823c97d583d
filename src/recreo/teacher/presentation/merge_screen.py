"""Says whose results a merge brought, and leads on to the names that need the teacher."""

from collections.abc import Callable

from recreo.core.i18n import _
from recreo.teacher.merge_summary import MergeSummary
from recreo.teacher.pupil_texts import describe_doubts
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Button, label


class MergeScreen(Screen):
    def __init__(
        self, summary: MergeSummary, back: Callable[[], object], review: Callable[[], object]
    ) -> None:
        super().__init__(summary.headline, back)
        body = column(label("\n".join(summary.remarks), "lead")) if summary.remarks else column()
        action = Button(_("Entendido"), back, "primary")
        if summary.doubts:
            body.addWidget(label(describe_doubts(summary.doubts), "note"))
            action = Button(_("Revisar"), review, "primary")
        if summary.rows:
            table = Table(_("Resultados nuevos"), (_("Nombre"), _("Resultados nuevos")))
            table.set_rows(summary.rows)
            body.addWidget(table)
        else:
            body.addStretch(1)
        self.fill(body, action, width=900)
