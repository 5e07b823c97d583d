"""Makes what Recreo draws at random, such as ids, keys and passwords, the same in every run."""

from contextlib import contextmanager
from datetime import UTC, datetime
from random import Random
from unittest.mock import patch

import time_machine


@contextmanager
def seeded_secrets(seed):
    """Replaces this process's source of unpredictable bytes, which `uuid` and `secrets` use."""
    draw = Random(f"secrets {seed}").randbytes
    with patch("os.urandom", draw), patch("random._urandom", draw):
        yield


@contextmanager
def same_bytes():
    """Makes the files written in the block the same in every run, with their dates and ids."""
    with seeded_secrets(0), time_machine.travel(datetime(2026, 3, 1, tzinfo=UTC), tick=False):
        yield
