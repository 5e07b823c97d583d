"""Opens a live game on the class's server, and remembers the way back to it."""

import time

from recreo.assignments.assignment import Assignments
from recreo.classroom.link import Link
from recreo.classroom.signing_in import exchange_roll
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.files import read_versioned, write_versioned
from recreo.core.i18n import format_day
from recreo.core.text import shortened
from recreo.live.messages import ROOT, Opened, Setup
from recreo.live.plan import Plan

FORMAT = 1
_FILE = "live.json"
_REMEMBERED_SECONDS = 3 * 60 * 60


def open_live_game(database: Database, link: Link, plan: Plan, group: str) -> Opened:
    client, stored = link.teacher(), Assignments(database)
    exchange_roll(link, database)
    number, scale = stored.next_number_and_scale()
    name = stored.unused_name(
        f"{shortened(plan.theme_name, 24)}, {format_day(today(), 'd MMM')}", group
    )
    setup = Setup(plan=plan, address=link.url, name=name, group=group, number=number, scale=scale)
    opened = client.post_outside_api(Opened, f"{ROOT}/games", setup)
    # It keeps only the path, since the server may come back on another port.
    last = {"path": opened.host_url.removeprefix(link.url), "opened_at": time.time()}
    write_versioned(link.folder / _FILE, FORMAT, last)
    return opened


def recent_host_url(link: Link) -> str | None:
    match read_versioned(link.folder / _FILE, FORMAT):
        case {"path": str(path), "opened_at": float(at)} if time.time() < at + _REMEMBERED_SECONDS:
            return link.url + path
    return None
