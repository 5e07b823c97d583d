"""Opens a live game on the class's server, and remembers its address so that it can be reopened."""

import time

from recreo.assignments.setting import Assignments
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.i18n import format_day
from recreo.core.local_state import read_state, write_state
from recreo.core.text import shortened
from recreo.live.messages import ROOT, Opened, Setup
from recreo.live.plan import Plan
from recreo.replication.link import read_link
from recreo.replication.syncing import connected, sync

_LAST_GAME_STATE = "live game"
_REMEMBERED_SECONDS = 3 * 60 * 60


def open_live_game(database: Database, plan: Plan, group: str) -> Opened:
    sync(database)  # The server takes the game's names from its roll.
    stored = Assignments(database)
    number, term = stored.next_number(), stored.present_term()
    name = f"{shortened(plan.theme_name, 24)}, {format_day(today(), 'd MMM')}"
    with connected(database) as client:
        client.class_info()  # This finds the address that answers.
        setup = Setup(
            plan=plan, address=client.url, name=name, group=group, number=number, term=term
        )
        opened = client.ask(Opened, "POST", f"{ROOT}/games", setup)
    with database.transaction() as connection:
        # It keeps only the path, since the server may come back on another port.
        path = opened.host_url.removeprefix(setup.address)
        write_state(connection, _LAST_GAME_STATE, f"{int(time.time())} {path}")
    return opened


def recent_host_url(database: Database) -> str | None:
    """Returns the address of the teacher's page for a live game opened in the last 3 hours."""
    with database.reading() as connection:
        link = read_link(connection)
        opened_at, _space, path = read_state(connection, _LAST_GAME_STATE).partition(" ")
    is_recent = opened_at.isdecimal() and time.time() < int(opened_at) + _REMEMBERED_SECONDS
    return link.url + path if link and is_recent else None
