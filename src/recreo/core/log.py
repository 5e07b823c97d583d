"""Writes unexpected errors to the log file, and words a message about them for the user."""

import sys
import traceback
from contextlib import closing
from datetime import datetime
from pathlib import Path

from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE, data_folder
from recreo.core.i18n import _

_MAX_SIZE = 2 * MEGABYTE


def log_path() -> Path:
    return data_folder() / "log.txt"


def describe(error: BaseException) -> str:
    """Returns a log entry for an exception: the current time, its message and its traceback."""
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    return f"[{now}] {error}\n{''.join(traceback.format_exception(error))}"


def explain(error: BaseException) -> str:
    """Returns the message to show the user for an exception.

    A `RecreoError` gives its own message. Any other exception is a bug: its traceback is logged,
    and the message says where the log is.
    """
    if isinstance(error, RecreoError):
        return str(error)
    try:
        _log(describe(error))
    except OSError:
        print(describe(error), file=sys.stderr)
        return _("Algo salió mal, y no es culpa tuya. Revisa el equipo con «recreo doctor».")
    message = _("Algo salió mal, y no es culpa tuya. Los detalles quedaron en «{path}».")
    return message.format(path=log_path())


def _log(text: str) -> None:
    """Appends text to the log file, rotating the file when it is large so that it cannot fill the
    disk.
    """
    from logging import makeLogRecord
    from logging.handlers import RotatingFileHandler

    path = log_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(path, "a", _MAX_SIZE, 1, encoding="utf-8", errors="replace")
    handler.namer = lambda _name: str(path.with_stem("log-old"))
    with closing(handler):  # Closing reports a full disk, and lets other programs rotate it.
        handler.emit(makeLogRecord({"msg": text}))
