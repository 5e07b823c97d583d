"""Runs the classroom server from the teacher's window, in a process of its own."""

import json
import os
import subprocess
import tempfile
from contextlib import suppress
from urllib.parse import urlsplit

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, language
from recreo.core.program import command_line
from recreo.replication.membership import join_as_teacher

HOST = "0.0.0.0"
_STOP_SECONDS = 10


class HostedServer:
    """The classroom server as a child process, which also stops by itself when this process ends.

    `start` and `stop` block, so a window calls them inside a task.
    """

    def __init__(self) -> None:
        self.urls: list[str] = []
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def start(self, database: Database) -> None:
        """Starts the server, and joins this computer to it as the teacher's."""
        self.stop()
        arguments = ["server", "--host", HOST, "--for-window", "--json", "--lang", language()]
        with tempfile.TemporaryFile() as complaints:
            process = self._process = subprocess.Popen(
                [*command_line(), *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=complaints,
                env={**os.environ, "PYTHONIOENCODING": "utf-8"},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            line = process.stdout and process.stdout.readline()
            if not line:
                self.stop()
                complaints.seek(0)
                cause = complaints.read().decode(errors="replace").strip()
                raise RecreoError(_("No se pudo iniciar el servidor. {cause}").format(cause=cause))
        started = json.loads(line)
        self.urls = started["urls"]
        own_address = f"127.0.0.1:{urlsplit(self.urls[0]).port}"
        join_as_teacher(database, own_address, started["teacher_token"])

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with process, suppress(ValueError):
                try:
                    process.communicate(timeout=_STOP_SECONDS)  # This closes its input.
                except subprocess.TimeoutExpired:
                    process.kill()
