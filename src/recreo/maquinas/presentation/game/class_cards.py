"""Two large buttons of «Mi clase»: a challenge, and the invitation to add a stage."""

from contextlib import suppress

from PySide6.QtWidgets import QSizePolicy

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.maquinas.challenges.challenge import Challenge
from recreo.maquinas.challenges.countdown import Countdown
from recreo.maquinas.presentation.game.challenge_tile import status_of, title_of
from recreo.maquinas.presentation.stage_poster import StagePoster
from recreo.ui import theme
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column, row, stretched
from recreo.ui.tile import Tile, icon_tile
from recreo.ui.widgets import Action, label, picture_label, set_role


def challenge_card(
    database: Database, challenge: Challenge, countdown: Countdown, start: Action
) -> Tile:
    """Returns a wide button that shows a challenge's stage, rule and time, and enters it."""
    title, status, has_room = title_of(challenge), status_of(challenge, countdown), theme.has_room()
    if not countdown.has_begun:
        call = _("Entrar")
    else:
        call = _("Seguir") if countdown.left else _("Ver mi máquina")
    clock = picture_label(glyph("timer", theme.colors().accent, 32))
    words = column(
        STRETCH,
        label(title, "title" if has_room else "heading"),
        label(_("Gana la máquina más barata"), "lead"),
        row(clock, stretched(label(status, "lead")), spacing=6),
        STRETCH,
        row(label(f"{call}  ›", "call", wrap=False), STRETCH),
        spacing=4,
    )
    content = row(words, spacing=20)
    content.setStretch(0, 3)
    with suppress(RecreoError):  # The stage may not have reached this computer yet.
        poster = StagePoster(challenge.open_stage(database))
        poster.setMinimumHeight(theme.scaled_if_room(260 if has_room else 120))
        content.insertWidget(0, poster, 3 if has_room else 1)
    tile = Tile(title, start, content, margin=16)
    tile.setAccessibleDescription(status)
    tile.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    set_role(tile, "due" if countdown.left else "card")
    return tile


def invitation_card(open_own_stages: Action, *, is_alone: bool) -> Tile:
    """Returns a button that leads to the pupil's own stages, from which they can dare the class.

    It is wide if the class has no stages, and else has the shape of a stage's card.
    """
    name = _("Reta a tu clase")
    if is_alone:
        how = _("Aún no hay escenarios. Crea uno, y reta a la clase desde «Mis escenarios».")
        tile = icon_tile(name, how, "plus-circle-outline", open_own_stages)
    else:
        tile = Tile(
            name,
            open_own_stages,
            STRETCH,
            picture_label(glyph("plus-circle-outline", theme.colors().accent, 72)),
            label(name, "heading", centered=True),
            label(_("Con uno de tus escenarios."), "muted", centered=True),
            STRETCH,
        )
    tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
    set_role(tile, "invitation")
    return tile
