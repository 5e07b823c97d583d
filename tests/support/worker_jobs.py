"""Jobs for the server's workers. They are here so that a new process can import them."""

import os
import threading
import time

_kept = []


def keep_memory(megabytes):
    _kept.append(b"x" * megabytes * 2**20)
    return os.getpid()


def hang():
    threading.Event().wait()


def crawl(seconds):
    """Takes that long with little processor time, as any job does on a busy computer."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        step_end = time.process_time() + 0.011
        while time.process_time() < step_end:
            pass
        time.sleep(0.2)
    return "done"
