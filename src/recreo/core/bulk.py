"""Helpers for handling very many objects quickly: batching, and pausing garbage collection."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


@contextmanager
def in_bulk() -> Iterator[None]:
    """Pauses garbage collection inside the block, to speed up creating very many objects.

    The collector would otherwise scan the new objects again and again.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def loading_for_good() -> Iterator[None]:
    """Pauses garbage collection while the program starts, and exempts the objects made so far.

    Modules and the first window live until exit, so scanning them only slows the start and the
    exit.
    """
    with in_bulk():
        yield
        gc.freeze()


def in_batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
