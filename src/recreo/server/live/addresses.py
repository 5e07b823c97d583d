"""The addresses at which phones may reach a game."""

from recreo.live.messages import ROOT
from recreo.replication.address import is_this_computer
from recreo.server.live.stored_game import StoredGame
from recreo.server.services import Services


def servers_for_phones(server: Services, game: StoredGame) -> list[str]:
    """Returns the server's URLs that phones may be able to reach, the likeliest first.

    It looks at the network on every call, since the teacher may have turned on a hotspot.
    """
    address = game.setup.address
    return (server.own_urls() if is_this_computer(address) else []) or [address]


def game_url(server_url: str, game: StoredGame) -> str:
    return f"{server_url}{ROOT}/{game.id.hex}/"
