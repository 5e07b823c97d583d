"""Remembers which pupil has signed in on this computer with their picture password.

Tests and other private things need a sign-in. It ends when another pupil is picked, when the
teacher issues a new password, and after half an hour without use. It is never stored in the data
folder, so a copy of the folder holds nobody's. A window keeps it in memory, and so forgets it on
closing. Commands share it through a file among the system's temporary ones.
"""

import json
import os
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from recreo.core.blobs import digest_of
from recreo.core.database import Database
from recreo.core.errors import RecreoError, writing
from recreo.core.files import read_json
from recreo.core.i18n import _
from recreo.pupils.guesses import require_proof
from recreo.pupils.identity import Player
from recreo.pupils.passwords import asked_password
from recreo.pupils.players import Players
from recreo.pupils.recent_pupils import last_change_of_pupil
from recreo.pupils.roles import Role, role_in

IDLE_SECONDS = 30 * 60


class NotSignedIn(RecreoError):
    def __init__(self, pupil: Player) -> None:
        message = _('Primero entra con tus dibujos: «recreo class sign-in --player "{name}"».')
        super().__init__(message.format(name=pupil.caption))


class _Entry(NamedTuple):
    proof: str
    turn: str  # This is `last_change_of_pupil()` at the time of signing in.
    used_at: float


_in_memory: dict[Path, _Entry] = {}


def note_use_of_window() -> None:
    """Notes activity in the window, so that the pupil is not signed out for being idle half an
    hour.

    It touches only memory, so it can be called for every key and click.
    """
    for path, entry in list(_in_memory.items()):
        if abs(time.time() - entry.used_at) < IDLE_SECONDS:
            _in_memory[path] = entry._replace(used_at=time.time())


class SignIn:
    """Signs a pupil in with their picture password, and tracks who is signed in to the desktop
    window.

    That is kept in memory, so it ends with the program.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def start(self, pupil: Player, pictures: Sequence[int]) -> None:
        """Signs a pupil in as the current pupil, or raises if their pictures are wrong."""
        with self._database.reading() as connection:
            password = asked_password(connection, pupil)
        proof = password.proof_from(pictures) if password else ""
        if password:
            require_proof(self._database.transaction, password, proof)
        Players(self._database).make_current(pupil)
        self._write(_Entry(proof, last_change_of_pupil(), time.time()))

    def end(self) -> None:
        self._write(None)

    def note_use(self) -> None:
        if entry := self._live_entry():
            self._write(entry._replace(used_at=time.time()))

    def proof_of(self, pupil: Player) -> str | None:
        """Returns the hash of the pupil's picture password, which shows the server that
        they signed in.

        Returns None if they are not signed in, and "" for a pupil who is not asked for a password.
        """
        with self._database.reading() as connection:
            password = asked_password(connection, pupil)
        if password is None:
            return ""
        entry = self._live_entry()
        return entry.proof if entry and password.accepts(entry.proof) else None

    def is_needed_by(self, pupil: Player) -> bool:
        """Says whether the pupil must still give their password. Only a pupil's computer asks for
        it.
        """
        with self._database.reading() as connection:
            is_pupils = role_in(connection) is Role.PUPIL
        return is_pupils and self.proof_of(pupil) is None

    def require(self, pupil: Player) -> None:
        """Raises NotSignedIn if the pupil must still give their password."""
        if self.is_needed_by(pupil):
            raise NotSignedIn(pupil)
        self.note_use()

    def _live_entry(self) -> _Entry | None:
        entry = self._read()
        is_recent = entry and abs(time.time() - entry.used_at) < IDLE_SECONDS
        return entry if entry and is_recent and entry.turn == last_change_of_pupil() else None

    def _read(self) -> _Entry | None:
        return _in_memory.get(self._database.path)

    def _write(self, entry: _Entry | None) -> None:
        _in_memory.pop(self._database.path, None)
        if entry:
            _in_memory[self._database.path] = entry


class TerminalSignIn(SignIn):
    """Tracks which pupil has given their password in the terminal.

    That is kept in a temporary file, so that it lasts from one command to the next.
    """

    @property
    def _path(self) -> Path:
        """Returns the temporary file for this data folder's sign-in.

        Its name depends on the folder's inode as well as its path, so a copy of the folder that is
        put in the same place has no sign-in.
        """
        folder = self._database.path.parent.resolve()
        name = digest_of(os.fsencode(f"{folder} {folder.stat().st_ino}"))
        return Path(tempfile.gettempdir(), f"recreo-sign-in-{name}.json")

    def _read(self) -> _Entry | None:
        match read_json(self._path):
            case {"proof": str(proof), "turn": str(turn), "used_at": float(used_at)}:
                return _Entry(proof, turn, used_at)
        return None

    def _write(self, entry: _Entry | None) -> None:
        with writing(self._path):
            self._path.unlink(missing_ok=True)
            if entry:
                only_ours = os.open(self._path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
                with os.fdopen(only_ours, "w") as file:
                    json.dump(entry._asdict(), file)
