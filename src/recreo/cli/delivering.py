"""Sends a command's changes to the class's server, and says when they could not be sent."""

from collections.abc import Iterator
from contextlib import contextmanager

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.terminal import complain, say
from recreo.pupils.roles import teachers_database
from recreo.replication.clashes import describe_clashes, open_clashes
from recreo.replication.status import status_of
from recreo.replication.syncing import sync_if_possible
from recreo.replication.void_cards import describe_void_cards, pupils_with_void_cards
from recreo.teacher.clash_texts import texts_of

_MOST_LISTED = 20


@contextmanager
def teachers_change() -> Iterator[Database]:
    """Yields the teacher's database, brought up to date, and then sends what the block changed."""
    sync_if_possible(database := teachers_database())
    yield database
    say(_("Hecho."))
    send_and_tell(database)


def send_and_tell(database: Database) -> None:
    """Syncs with the class's server if there is one, and prints a warning if that met a problem."""
    sync_if_possible(database)
    if (status := status_of(database)).problem:
        complain(status.describe())
    tell_of_clashes(database)


def tell_of_clashes(database: Database) -> None:
    """Warns of each thing that two teachers changed at once, with its two versions."""
    if void_cards := describe_void_cards(pupils_with_void_cards(database)):
        complain(f"{void_cards} {_('Imprímelas con «recreo players cards».')}")
    if clashes := open_clashes(database):
        complain(f"{describe_clashes(len(clashes))} {_('Revísalo en «Trabajos y notas».')}")
        line = _("{subject}: cuenta «{kept}», y la otra versión es «{other}».")
        for text in texts_of(database, clashes[:_MOST_LISTED]):
            complain("  " + line.format(**text._asdict()))
