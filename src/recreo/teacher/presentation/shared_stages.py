"""The stages that the class has shared, which the teacher can add to and remove."""

from functools import partial

from PySide6.QtWidgets import QWidget

from recreo.core.database import Database
from recreo.core.i18n import _, format_list
from recreo.games import MAQUINAS
from recreo.maquinas.class_stages import ClassStage, describe_upload, shared_stages
from recreo.maquinas.presentation.stage_dialog import ask_stage_to_open
from recreo.maquinas.serialization import BusinessDelegate
from recreo.pupils.sign_in import SignIn
from recreo.replication.stage_sharing import remove_stage, upload_stage
from recreo.ui import theme
from recreo.ui.art import Illustration
from recreo.ui.dialogs import confirm_loss, tell
from recreo.ui.layouts import column, stretched, wrapping
from recreo.ui.progress import succeeds, wait_for
from recreo.ui.table import Table
from recreo.ui.widgets import Button, card, label


class SharedStages(QWidget):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database, self._stages = database, list[ClassStage]()
        self._table = Table(
            _("Escenarios"), [_("Escenario"), _("Autor"), _("Versión"), _("Solución")]
        )
        self._table.setMinimumHeight(theme.scaled(100))
        invitation = _(
            "Aquí verás los escenarios de Máquinas que la clase suba desde el Editor. "
            "También puedes subir los tuyos."
        )
        self._invitation = card(
            Illustration(MAQUINAS.picture), label(invitation, "muted", centered=True)
        )
        self._removing = Button(_("Quitar"), self._remove)
        heading = wrapping(
            stretched(label(_("Escenarios de la clase"), "heading")),
            Button(_("Subir un escenario…"), self._upload),
            self._removing,
        )
        body = column(heading, self._table, self._invitation, spacing=6)
        for place in (1, 2):
            body.setStretch(place, 1)
        self.setLayout(body)

    def refresh(self) -> None:
        """Reloads the list of the class's stages, and keeps the same stages selected."""
        chosen = {stage.id for stage in self._selected}
        if (stages := shared_stages(self._database)) != self._stages:
            self._stages = stages
            self._table.set_rows(
                [
                    (stage.name, stage.author, stage.number, "—" if stage.par is None else "✓")
                    for stage in stages
                ]
            )
            self._table.select_rows(
                [place for place, stage in enumerate(stages) if stage.id in chosen] or [0]
            )
        self._invitation.setVisible(not stages)
        for widget in (self._table, self._removing):
            widget.setVisible(bool(stages))

    @property
    def _selected(self) -> list[ClassStage]:
        return [self._stages[place] for place in self._table.selected_rows()]

    def _upload(self) -> None:
        if not (path := ask_stage_to_open(self)):
            return
        database = self._database

        def upload() -> ClassStage:
            return upload_stage(
                database, BusinessDelegate().open_stage(path), None, SignIn(database)
            )

        if stage := wait_for(self, _("El servidor está revisando el escenario…"), upload):
            self.refresh()
            tell(self, describe_upload(stage))

    def _remove(self) -> None:
        chosen, database = self._selected, self._database
        question = _("¿Quitar «{name}» del servidor, con su clasificación?")
        names = format_list([stage.name for stage in chosen])
        if chosen and confirm_loss(self, question.format(name=names), _("Quitar")):
            for stage in chosen:
                remove = partial(remove_stage, database, stage.id, None, SignIn(database))
                if not succeeds(self, _("Conectando…"), remove):
                    break
            self.refresh()
