"""The choice of an assignment's last day."""

from datetime import date, timedelta

from PySide6.QtWidgets import QComboBox

from recreo.core.clock import today
from recreo.core.i18n import _, format_day

_DAYS_OFFERED = 60


class ClosingBox(QComboBox):
    def __init__(self, chosen: date | None = None) -> None:
        super().__init__()
        days = {today() + timedelta(ahead) for ahead in range(_DAYS_OFFERED)} | {chosen or today()}
        self._days = [None, *sorted(days)]
        self.setAccessibleName(_("Último día"))
        self.addItems(
            [format_day(day, "EEEE d MMM") if day else _("Sin fecha") for day in self._days]
        )
        self.setCurrentIndex(self._days.index(chosen))

    @property
    def day(self) -> date | None:
        return self._days[self.currentIndex()]
