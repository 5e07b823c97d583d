"""A layout that places widgets in a row, and wraps to a new line when the row is full."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QLabel, QLayout, QLayoutItem


class FlowLayout(QLayout):
    """A layout that wraps its widgets into lines, like words in a paragraph.

    A line's spare width goes to its stretchable widgets. A line with none is centred.
    """

    def __init__(self) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:  # type: ignore[override]
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:  # type: ignore[override]
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _item, place in self._places(width)), default=0)

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _lines(self, width: int) -> list[list[tuple[QLayoutItem, int]]]:
        lines: list[list[tuple[QLayoutItem, int]]] = []
        room = 0
        for item in self._items:
            if not item.isEmpty():
                wanted = min(_natural_width(item), width)
                if not lines or wanted > room:
                    lines.append([])
                    room = width
                lines[-1].append((item, wanted))
                room -= wanted + self.spacing()
        return lines

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places, corner, gap = [], QPoint(), self.spacing()
        for line in self._lines(width):
            spare = width + gap - sum(wanted + gap for _item, wanted in line)
            items = [item for item, _wanted in line]
            stretching = [item for item in items if _stretches(item)]
            extra = spare // len(stretching) if stretching else 0
            widths = [wanted + extra if _stretches(item) else wanted for item, wanted in line]
            height = max(map(_height, items, widths))
            corner.setX(0 if stretching else spare // 2)
            for item, share in zip(items, widths, strict=True):
                places.append((item, QRect(corner, QSize(share, height))))
                corner += QPoint(share + gap, 0)
            corner += QPoint(0, height + gap // 2)
        return places


def _natural_width(item: QLayoutItem) -> int:
    """Returns the width that a layout item needs to show its text on a single line.

    A word-wrapping label's size hint is narrower, and would break its text needlessly.
    """
    widget = item.widget()
    text = (
        widget.fontMetrics().horizontalAdvance(widget.text()) if isinstance(widget, QLabel) else 0
    )
    return max(item.sizeHint().width(), text + 2)


def _stretches(item: QLayoutItem) -> bool:
    return item.widget().sizePolicy().horizontalStretch() > 0


def _height(item: QLayoutItem, width: int) -> int:
    return item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()
