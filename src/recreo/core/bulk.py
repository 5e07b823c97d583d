"""Helps with work on hundreds of thousands of small objects."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


@contextmanager
def in_bulk() -> Iterator[None]:
    """Pauses the cycle collector, which would otherwise walk them all again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def loading_for_good() -> Iterator[None]:
    """Spares the collector what a program's start builds, now and at exit. It lasts as long."""
    with in_bulk():
        yield
        gc.freeze()


def in_batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
