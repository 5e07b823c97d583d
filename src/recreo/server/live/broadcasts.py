"""Streams each live game to its open pages, and closes its questions when their time is up.

A change made in this process is sent at once. A change made in another process is found by polling
the database. A game with no open page is not watched.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from uuid import UUID

from recreo.replication.errors import Refusal
from recreo.server.live.games import LiveGames
from recreo.server.live.stored_game import StoredGame
from recreo.server.live.views import Views
from recreo.server.threads import in_thread

_POLL_SECONDS = 0.1
_HEARTBEAT_SECONDS = 4  # A page that hears nothing for longer knows that it has lost the Wi-Fi.
_HEARTBEAT = "data: null\n\n"
_OPENING = "retry: 1000\n\n"


class _Audience:
    """The phones and projectors that are showing one live game, to be woken when it changes."""

    def __init__(self, game: StoredGame) -> None:
        self.views = Views(game)
        self.phones: set[asyncio.Event] = set()
        self.hosts: set[asyncio.Event] = set()
        self.is_over = False

    def show(self, game: StoredGame) -> None:
        shown = self.views.game
        if game.version > shown.version:
            self.views = Views(game)
            self.wake(phones_too=game.phones_version > shown.version)

    def wake(self, *, phones_too: bool = True) -> None:
        for page in (*self.hosts, *(self.phones if phones_too else ())):
            page.set()


class Broadcasts:
    """Pushes each live game's changes to the phones and projectors that are showing it.

    Its methods must be called in the event loop.
    """

    def __init__(self, games: LiveGames) -> None:
        self.is_stopping: Callable[[], bool] = lambda: False
        self._games = games
        self._audiences: dict[UUID, _Audience] = {}
        self._watchers: set[asyncio.Task[None]] = set()

    def announce(self, game: StoredGame) -> None:
        """Sends a game that has just changed to its open pages."""
        if audience := self._audiences.get(game.id):
            audience.show(game)

    async def events(self, game: StoredGame, phone: str | None) -> AsyncIterator[str]:
        """Yields the server-sent events for a phone, or for the projector if `phone` is None.

        Each event has the whole view, so a slow page skips the versions that it has missed.
        """
        audience, woken = self._audience_of(game), asyncio.Event()
        pages = audience.hosts if phone is None else audience.phones
        pages.add(woken)
        try:
            audience.show(game)
            if audience.views.game.version > game.version:
                woken.set()
            # The audience's view may be of the same version, but its clock was read earlier.
            sent, first = game.version, _event(Views(game), phone)
            del game  # Otherwise every open page would hold a copy of the whole game.
            yield _OPENING + first
            while not audience.is_over:
                await woken.wait()
                woken.clear()
                newest = audience.views.game
                if (newest.version if phone is None else newest.phones_version) > sent:
                    sent = newest.version
                    yield _event(audience.views, phone)
                else:
                    yield _HEARTBEAT
        finally:
            pages.discard(woken)

    def _audience_of(self, game: StoredGame) -> _Audience:
        if game.id not in self._audiences:
            self._audiences[game.id] = _Audience(game)
            watcher = asyncio.create_task(self._watch(game.id))
            self._watchers.add(watcher)
            watcher.add_done_callback(self._watchers.discard)
        return self._audiences[game.id]

    async def _watch(self, id: UUID) -> None:
        """Polls a live game for changes, and sends them on, for as long as any browser shows it.

        Then it stores the answers of players who gave no password, which were held back in case one
        was using a classmate's name.
        """
        audience, last_heartbeat = self._audiences[id], time.monotonic()
        try:
            # With the database gone, the streams end, and the pages go on trying to come back.
            with suppress(Refusal):
                while (audience.phones or audience.hosts) and not self.is_stopping():
                    await asyncio.sleep(_POLL_SECONDS)
                    poll = partial(self._news, audience.views.game)
                    if game := await in_thread(poll, is_urgent=True):
                        audience.show(game)
                    if time.monotonic() > last_heartbeat + _HEARTBEAT_SECONDS:
                        last_heartbeat = time.monotonic()
                        audience.wake()
        finally:
            del self._audiences[id]
            audience.is_over = True
            audience.wake()
        if any(seat.held for seat in audience.views.game.match.present.values()):
            with suppress(Refusal):
                await in_thread(partial(self._games.store_held, id), is_urgent=False)

    def _news(self, shown: StoredGame) -> StoredGame | None:
        """Returns the game if it has changed since `shown` or its time is up, or else None."""
        deadline = shown.match.state.deadline
        is_due = deadline is not None and time.time() >= deadline
        has_changed = self._games.version_of(shown.id) != shown.version
        return self._games.read(shown.id) if is_due or has_changed else None


def _event(views: Views, phone: str | None) -> str:
    return f"data: {views.for_page(phone)}\n\n"
