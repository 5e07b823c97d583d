"""The dialog in which a pupil's details are edited."""

from dataclasses import replace

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QFormLayout, QWidget

from recreo.core.i18n import _
from recreo.core.text import MAX_NAME_LENGTH
from recreo.pupils.pupil_details import Details
from recreo.ui.dialogs import ask_with
from recreo.ui.widgets import label, text_field


def ask_details(parent: QWidget, details: Details) -> Details | None:
    texts = {
        _("Nombre"): details.given_names,
        _("Apellidos"): details.surnames,
        _("Grupo"): details.group,
        _("Número de lista"): "" if details.number is None else str(details.number),
        _("Código"): details.code or "",
    }
    form, fields = QFormLayout(), []
    for name, text in texts.items():
        field = text_field(name, longest=MAX_NAME_LENGTH)
        field.setPlaceholderText("")
        field.setText(text)
        form.addRow(label(name, wrap=False), field)
        fields.append(field)
    names, surnames, group, number, code = fields
    number.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,4}"), number))

    def read() -> Details:
        return replace(
            details,
            given_names=names.text(),
            surnames=surnames.text(),
            group=group.text(),
            number=int(number.text()) if number.text() else None,
            code=code.text(),
        ).checked()

    return ask_with(parent, _("Datos del estudiante"), form, read, _("Guardar"))
