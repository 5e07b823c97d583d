"""Merges .recreo files, and shows the teacher what they brought and what was skipped."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.pupils.texts import describe_doubts
from recreo.replication.merge_summary import MergeSummary
from recreo.replication.merging import merge_files
from recreo.teacher.presentation.clashes import ClashBanner
from recreo.teacher.presentation.doubts import Doubts
from recreo.ui.dialogs import confirm_loss, tell
from recreo.ui.layouts import STRETCH, column, row
from recreo.ui.progress import run_with_progress
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, card, label
from recreo.ui.window import Activity


def review_merge(
    parent: QWidget, database: Database, paths: Sequence[Path], back: Action
) -> Activity | None:
    """Merges the files behind a progress dialog, and returns a screen that reports the outcome.

    It returns None if there are no files, if the merge fails or is cancelled, or if nothing was
    new.
    """
    merge = partial(merge_files, database, paths)
    summary = run_with_progress(parent, _("Uniendo…"), merge) if paths else None
    if summary and (summary.changed_anything or summary.left_out or summary.clashes):
        return MergeReview(database, paths, summary, back)
    if summary:
        tell(parent, summary.headline)
    return None


class MergeReview(Activity):
    def __init__(
        self, database: Database, paths: Sequence[Path], summary: MergeSummary, back: Action
    ) -> None:
        super().__init__("")
        self._database, self._paths, self._back = database, paths, back
        self._show(summary)

    def _show(self, summary: MergeSummary) -> None:
        body = column(label("\n".join(summary.remarks), "lead")) if summary.remarks else column()
        action = Button(_("Entendido"), self._back, "primary")
        if summary.left_out:
            lines = label("\n".join(f"• {line}" for line in summary.left_out))
            apply = row(STRETCH, Button(_("Son cambios míos: aplicarlos…"), self._apply_left_out))
            body.addWidget(
                card(label(summary.left_out_heading, "section"), lines, apply, spacing=4, margin=12)
            )
        if summary.clashes:
            body.addWidget(ClashBanner(self._database))
        if summary.doubts:
            body.addWidget(label(describe_doubts(summary.doubts), "note"))
            action = Button(
                _("Revisar"),
                lambda: self.show_screen(Doubts(self._database, self._back)),
                "primary",
            )
        if summary.rows:
            table = Table(_("Resultados nuevos"), (_("Nombre"), _("Resultados nuevos")))
            table.set_rows(summary.rows)
            body.addWidget(table)
        else:
            body.addStretch(1)
        screen = Screen(summary.headline, self._back)
        screen.fill(body, action, width=900)
        self.show_screen(screen)

    def _apply_left_out(self) -> None:
        question = _(
            "Pueden cambiar notas, la lista y los trabajos, y no se deshacen. "
            "Aplícalos solo si los hizo un docente."
        )
        merge = partial(merge_files, self._database, self._paths, as_teacher=True)
        if confirm_loss(self, question, _("Aplicarlos")) and (
            summary := run_with_progress(self, _("Uniendo…"), merge)
        ):
            self._show(summary)
