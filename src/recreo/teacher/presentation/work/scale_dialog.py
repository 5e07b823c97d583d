"""The dialog in which the school's scale is chosen, and any of its figures changed."""

import re

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from recreo.assignments.scales import COUNTRIES, PRESETS, Scale, scale_from
from recreo.assignments.school_settings import change_settings, settings_of
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _, format_number
from recreo.teacher.presentation.fields import ask_in_form, titled
from recreo.ui import theme
from recreo.ui.layouts import column, grid
from recreo.ui.widgets import combo, label, text_field

_FIGURES = {
    "lowest": N_("Nota mínima"),
    "highest": N_("Nota máxima"),
    "decimals": N_("Decimales"),
    "pass_mark": N_("Se aprueba con"),
    "pass_percent": N_("% para aprobar"),
    "floor": N_("Nunca menos de"),
}
_EXAMPLES, _OUT_OF = (10, 12, 16), 20


class _ScaleForm(QWidget):
    def __init__(self, scale: Scale) -> None:
        super().__init__()
        names = (
            f"{preset.name}  {_(COUNTRIES[key]) if key in COUNTRIES else ''}".strip()
            for key, preset in PRESETS.items()
        )
        self._presets = combo(_("Escala"), [*names, _("La de mi colegio")])
        self._presets.activated.connect(self._take_preset)
        self._fields: dict[str, QLineEdit] = {
            key: text_field(_(title), longest=7) for key, title in _FIGURES.items()
        }
        self._bands = text_field(_("Niveles, con su nota más baja"))
        self._example = label(role="note")
        self._bands.setPlaceholderText(
            _("Ninguno. Por ejemplo: {bands}").format(bands="A 14; B 11; C 0")
        )
        for field in (*self._fields.values(), self._bands):
            field.textEdited.connect(self._show_example)
        figures = grid(map(titled, self._fields.values()), 3 if theme.has_room() else 2, spacing=6)
        self.setLayout(
            column(self._presets, figures, titled(self._bands), self._example, spacing=6)
        )
        self._show(scale)

    @property
    def scale(self) -> Scale:
        figures = {
            key: field.text().strip().replace(",", ".") or "0"
            for key, field in self._fields.items()
        }
        bands = re.findall(r"([^\d;,]+?)[\s:=]*(\d+(?:[.,]\d+)?)", self._bands.text())
        named = [(name.strip(), least.replace(",", ".")) for name, least in bands]
        return scale_from(**figures, bands=named)

    def _take_preset(self, place: int) -> None:
        if place < len(PRESETS):
            self._show(list(PRESETS.values())[place])

    def _show(self, scale: Scale) -> None:
        for key, field in self._fields.items():
            field.setText(format_number(float(getattr(scale, key)), 2))
        bands = (f"{name} {format_number(float(least), 2)}" for name, least in scale.bands)
        self._bands.setText("; ".join(bands))
        self._show_example()

    def _show_example(self) -> None:
        try:
            scale = self.scale
        except RecreoError as error:
            self._example.setText(str(error))
            return
        presets = [*PRESETS.values(), scale]
        self._presets.setCurrentIndex(presets.index(scale))
        text = _("{right} de {total}: {mark}")
        marks = {right: scale.caption(scale.mark_for(right, _OUT_OF)) for right in _EXAMPLES}
        examples = (text.format(right=right, total=_OUT_OF, mark=marks[right]) for right in marks)
        self._example.setText("   ·   ".join(examples))


def ask_scale(parent: QWidget, database: Database) -> None:
    settings = settings_of(database)
    form, missing = _ScaleForm(settings.scale), QCheckBox(_("Lo que falta vale la nota mínima"))
    missing.setChecked(settings.missing_counts)

    def store() -> None:
        change_settings(database, scale=form.scale, missing_counts=missing.isChecked())

    question = _("La escala es de todo el colegio. Al cambiarla, cambian las notas de este año.")
    ask_in_form(parent, question, column(form, missing, spacing=6), store, _("Guardar"))
