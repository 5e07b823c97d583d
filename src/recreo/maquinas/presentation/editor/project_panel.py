"""The stage editor's panel for setting a stage's vehicle, weight of pieces, wind and story."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from recreo.core.i18n import _
from recreo.maquinas.presentation.editor.editing import Editing
from recreo.maquinas.presentation.editor.form import ChoiceField, Form
from recreo.maquinas.presentation.editor.gui import EditorState
from recreo.maquinas.presentation.editor.vehicle_choice import with_vehicle
from recreo.maquinas.presentation.editor.vehicle_placing import box_of, set_down
from recreo.maquinas.presentation.field_texts import VEHICLE_TEXTS
from recreo.maquinas.presentation.toolbar import action, action_button
from recreo.maquinas.presentation.vehicle_art import draw_vehicle
from recreo.maquinas.serialization.model import Ball, ElementContainer, Stage, Vehicle, VehicleKind
from recreo.maquinas.vehicle_layout import MODELS, cars_of
from recreo.ui.layouts import STRETCH, column, row, widget_with
from recreo.ui.widgets import label

_PICTURE = QSize(64, 40)
_ONLY_WITH_WHEELS = ("force", "speed", "wagons")


class ProjectPanel(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing
        self._kinds = _kind_field()
        self._kinds.currentIndexChanged.connect(self._choose)
        names = [name for name in VEHICLE_TEXTS if name != "kind"]
        self.vehicle_form = Form(Vehicle, names, editing.change_vehicle)
        lower = action(
            self, _("Apoyar en el suelo"), self._set_down, icon_name="arrow-collapse-down"
        )
        buttons = row(action_button(lower, named=True), STRETCH)
        self._vehicle = widget_with(column(self.vehicle_form, buttons, spacing=4))
        self._invitation = label(_("Elige un vehículo o una carga para llevar la pelota."), "small")
        self._forms = [
            Form(Stage, names, editing.change_stage) for names in (("heft", "wind"), ("story",))
        ]
        self._forms[-1].put_captions_above()
        # With large text it must scroll, and not squeeze its captions.
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        vehicle = (self._kinds, self._invitation, self._vehicle)
        self.setLayout(column(*vehicle, *self._forms, STRETCH, spacing=5, margin=8))

    def show_state(self, state: EditorState) -> None:
        vehicle = state.stage.vehicle
        kind = vehicle.kind if vehicle else None
        with QSignalBlocker(self._kinds):
            self._kinds.setCurrentIndex(self._kinds.options.index(kind))
        self._invitation.setVisible(vehicle is None)
        self._vehicle.setVisible(vehicle is not None)
        if vehicle:
            self.vehicle_form.show_values(vehicle)
            for name in _ONLY_WITH_WHEELS:
                self.vehicle_form.set_row_visible(name, bool(MODELS[vehicle.kind].wheel_radius))
        for form in self._forms:
            form.show_values(state.stage)

    def _choose(self, place: int) -> None:
        kind = [None, *VehicleKind][place]
        step = _("Elegir el vehículo") if kind else _("Quitar el vehículo")
        self._editing.record(step, with_vehicle(self._editing.stage, kind))

    def _set_down(self) -> None:
        self._editing.record(_("Apoyar en el suelo"), set_down(self._editing.stage))


def _kind_field() -> ChoiceField:
    field = ChoiceField([None, *VehicleKind])
    field.setAccessibleName(_(VEHICLE_TEXTS["kind"].name))
    field.setToolTip(_(VEHICLE_TEXTS["kind"].help))
    field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    field.setIconSize(_PICTURE)
    for place, kind in enumerate(VehicleKind, 1):
        field.setItemIcon(place, _picture_of(kind))
    return field


def _picture_of(kind: VehicleKind) -> QIcon:
    sample = Stage(vehicle=Vehicle(kind=kind), elements=ElementContainer(Ball()))
    box = box_of(cars_of(sample)[0])
    pixmap = QPixmap(_PICTURE * 3)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.translate(pixmap.width() / 2, pixmap.height() / 2)
        painter.scale(1.15, 1.15)
        painter.translate(-box.center.x, -box.center.y)
        draw_vehicle(painter, sample)
    return QIcon(pixmap)
