"""Says whose results a merge brought, and leads on to the names that need the teacher."""

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.teacher.merge_summary import MergeSummary
from recreo.teacher.presentation.doubts import Doubts
from recreo.teacher.pupil_texts import describe_doubts
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, label
from recreo.ui.window import Activity


class MergeReview(Activity):
    def __init__(self, database: Database, summary: MergeSummary, back: Action) -> None:
        super().__init__("")
        self.show_screen(
            _SummaryScreen(summary, back, lambda: self.show_screen(Doubts(database, back)))
        )


class _SummaryScreen(Screen):
    def __init__(self, summary: MergeSummary, back: Action, review: Action) -> None:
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
