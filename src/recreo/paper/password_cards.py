"""Sheets of cards to cut out, each with a pupil's name, list number, password and QR code."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from typing import NamedTuple

import PIL.Image
from PIL import ImageDraw, ImageFont
from reportlab.graphics.barcode.qr import QrCode
from reportlab.platypus import Flowable, Image, KeepInFrame, Spacer

from recreo.core.i18n import _
from recreo.core.icon_font import icon_character, icon_font_path
from recreo.paper.page import PAPERS, in_rows, room_on, table, text, to_pdf
from recreo.pupils.pictures import PICTURES

_ACROSS, _DOWN = 2, 5
_QR_SIDE, _PICTURE_SIDE, _PICTURE_PIXELS = 84, 38, 200
_NO_PADDING = [
    (f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")
]


class Card(NamedTuple):
    name: str
    group: str
    pictures: list[int] | None  # It is None where the pupil chose them in secret.
    marks_code: str  # The pupil types it to see a released mark.
    code: str  # The text of the QR code. If it is empty, the card has none.
    list_number: int | None  # A guest has none.


def cards_pdf(cards: Sequence[Card], paper: str = "letter") -> bytes:
    width, height = room_on(PAPERS[paper])
    size = (width / _ACROSS, height / _DOWN - 1)
    rows = in_rows((_card(card, *size) for card in cards), _ACROSS)
    cuts = ("GRID", (0, 0), (-1, -1), 0.5, "grey", None, (3, 3))
    sheet = table(rows, [size[0]] * _ACROSS, cuts, rowHeights=size[1])
    return to_pdf(_("Tarjetas"), PAPERS[paper], [sheet])


def _card(card: Card, width: float, height: float) -> Flowable:
    room = width - 16
    number = _("N.º de lista: {number}").format(number=card.list_number)
    details = (card.group, "" if card.list_number is None else number, "Recreo")
    title = [
        text(card.name, 13, bold=True),
        text(" · ".join(filter(None, details)), 10),
    ]
    secret = (
        _pictures(card.pictures, room - _QR_SIDE)
        if card.pictures
        else text(_("Usa los tres dibujos que elegiste."), 10)
    )
    code = QrCode(card.code, width=_QR_SIDE, height=_QR_SIDE, qrBorder=2) if card.code else ""
    for_marks = text(_("Código de notas: {code}").format(code=card.marks_code), 10, bold=True)
    body = table(
        [[[secret, Spacer(0, 5), for_marks], code]], [room - _QR_SIDE, _QR_SIDE], *_NO_PADDING
    )
    advice = [text(_("Escanea el código QR y toca tus tres dibujos."), 8)] if card.code else []
    return KeepInFrame(room, height - 8, [*title, body, *advice], mode="shrink")


def _pictures(places: list[int], width: float) -> Flowable:
    images = [Image(BytesIO(_png_of(place)), _PICTURE_SIDE, _PICTURE_SIDE) for place in places]
    names = [
        text(f"{_(PICTURES[place].name)} ({place + 1})", 7.5, centered=True) for place in places
    ]
    centred = ("ALIGN", (0, 0), (-1, -1), "CENTER")
    return table([images, names], [width / len(places)] * len(places), centred, *_NO_PADDING)


@cache
def _png_of(place: int) -> bytes:
    """Returns a PNG of the password picture at index `place` of `PICTURES`."""
    picture, image = PICTURES[place], PIL.Image.new("RGB", (_PICTURE_PIXELS,) * 2, "white")
    font = ImageFont.truetype(icon_font_path(), _PICTURE_PIXELS)
    middle = (_PICTURE_PIXELS / 2,) * 2
    ImageDraw.Draw(image).text(middle, icon_character(picture.icon), picture.color, font, "mm")
    image.save(buffer := BytesIO(), "PNG")
    return buffer.getvalue()
