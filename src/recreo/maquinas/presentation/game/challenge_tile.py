"""The launcher's button with which a pupil enters a challenge, their teacher's timed contest."""

import math

from PySide6.QtWidgets import QSizePolicy

from recreo.core.i18n import _, ngettext
from recreo.core.text import shortened
from recreo.maquinas.challenges.challenge import Challenge
from recreo.maquinas.challenges.countdown import Countdown
from recreo.ui import theme
from recreo.ui.icons import glyph
from recreo.ui.layouts import column, row
from recreo.ui.tile import Tile
from recreo.ui.widgets import Action, label, picture_label, set_role


def challenge_tile(challenge: Challenge, countdown: Countdown, start: Action) -> Tile:
    title, status = title_of(challenge), status_of(challenge, countdown)
    words = column(label(shortened(title, 34), "name"), label(status, "small"), spacing=0)
    content = row(picture_label(glyph("timer", theme.colors().accent, 40)), words, spacing=8)
    content.setStretch(1, 1)
    tile = Tile(title, start, content, margin=8)
    tile.setAccessibleDescription(status)
    tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    set_role(tile, "due" if countdown.left else "card")
    return tile


def status_of(challenge: Challenge, countdown: Countdown) -> str:
    if not countdown.has_begun:
        return _("{time} para construir").format(time=describe_minutes(challenge.seconds))
    return _("Tu reloj está corriendo") if countdown.left else _("Se acabó tu tiempo")


def title_of(challenge: Challenge) -> str:
    return _("Desafío: {name}").format(name=shortened(_(challenge.name), 44))


def describe_minutes(seconds: float) -> str:
    count = math.ceil(seconds / 60)
    return ngettext("{count} minuto", "{count} minutos", count).format(count=count)
