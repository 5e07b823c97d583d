"""Sets up worker processes: their language, ignoring Ctrl-C, and exiting with their parent."""

import multiprocessing
import os
import signal
import threading

from recreo.core.i18n import set_language

SPAWN = multiprocessing.get_context("spawn")  # A fork would copy threads' locks.


def prepare_worker(language: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    set_language(language)


def _exit_with_parent() -> None:
    """Waits until the parent process dies and then exits, so that no worker is left running."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
