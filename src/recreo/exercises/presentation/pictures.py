"""Shows the picture of a question or a theme, which may be a photo, an emoji or a colour."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from recreo.core.blobs import read_blob
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.exercises.web import emoji_file
from recreo.questions.question import is_digest
from recreo.ui import theme
from recreo.ui.art import Drawing, painted, pen
from recreo.ui.widgets import label, picture_label

_EMOJI_FAMILIES = ["Noto Color Emoji", "Segoe UI Emoji", "Apple Color Emoji"]


ReadBlob = Callable[[str], bytes | None]


def stored_blob(digest: str) -> bytes | None:
    with Database().reading() as connection:
        return read_blob(connection, digest)


class Photo(Drawing):
    """A widget that shows a photo, scaled smoothly to fill the available space."""

    def __init__(self, image: QImage) -> None:
        super().__init__(image.width(), image.height())
        self._image = image
        self.setAccessibleName(_("Imagen"))
        self.setMinimumSize(60, 60)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def draw(self, painter: QPainter) -> None:
        # Scaling while drawing would skip a diagram's thin lines.
        size = painter.deviceTransform().mapRect(self.frame).size().toSize()
        smooth = Qt.TransformationMode.SmoothTransformation
        painter.drawImage(self.frame, self._image.scaled(size, mode=smooth))


def picture_widget(picture: str, size: int, read: ReadBlob = stored_blob) -> QWidget | None:
    """Returns a widget that shows a question's picture, or None if there is nothing to show.

    A photo grows to fill its space. An emoji or a colour is `size` pixels wide.
    """
    if not is_digest(picture):
        pixmap = square_picture(picture, size)
        return picture_label(pixmap) if pixmap else None
    if (image := _image_of(picture, read)).isNull():
        return label(_("La imagen aún no ha llegado a este equipo."), "muted", centered=True)
    return Photo(image)


def _image_of(digest: str, read: ReadBlob) -> QImage:
    return QImage.fromData(read(digest) or b"")


def _square_image(image: QImage, size: int) -> QPixmap:
    def draw(painter: QPainter, frame: QRectF) -> None:
        ratio, smooth = (
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        fitted = image.scaled(2 * size, 2 * size, ratio, smooth)
        place = QRectF(0, 0, fitted.width() / 2, fitted.height() / 2)
        place.moveCenter(frame.center())
        painter.drawImage(place, fitted)

    return painted(size, draw)


def square_picture(picture: str, size: int, read: ReadBlob = stored_blob) -> QPixmap | None:
    """Draws a photo, a colour or an emoji in a square whose side is `size` pixels.

    Recreo's own image of an emoji is used before the system's font. Returns None when there is no
    picture, when the photo has not arrived, and when neither Recreo nor a font has the emoji.
    """
    if is_digest(picture):
        image = _image_of(picture, read)
        return None if image.isNull() else _square_image(image, size)
    if not picture.isascii() and not (image := QImage(str(emoji_file(picture)))).isNull():
        return _square_image(image, size)
    font = QFont(_EMOJI_FAMILIES)
    font.setPixelSize(round(size * 0.78))
    if not picture or not QFontMetrics(font).inFontUcs4(ord(picture[0])):
        return None

    def draw(painter: QPainter, frame: QRectF) -> None:
        painter.setPen(pen(theme.colors().muted, 2))
        if picture.startswith("#"):
            painter.setBrush(QColor(picture))
            painter.drawEllipse(frame.adjusted(4, 4, -4, -4))
        else:
            painter.setFont(font)
            painter.drawText(frame, Qt.AlignmentFlag.AlignCenter, picture)

    return painted(size, draw)
