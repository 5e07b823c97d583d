"""Asks in the terminal who is playing."""

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.terminal import ask, say
from recreo.pupils.identity import Player
from recreo.pupils.players import Players


def ask_player(players: Players) -> Player:
    while True:
        try:
            return players.find_or_add(ask(_("¿Cómo te llamas?")))
        except RecreoError as error:
            say(str(error), "yellow")
