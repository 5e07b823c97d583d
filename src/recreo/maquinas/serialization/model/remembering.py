"""Remembers what has been worked out from a stage, which is safe because a stage never changes."""

import weakref
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from recreo.maquinas.serialization.model.stage import Stage

T = TypeVar("T")


def once_for_each_stage(work: Callable[[Stage], T]) -> Callable[[Stage], T]:
    """Makes a function keep its result for each Stage object, for as long as that object lives.

    `functools.cache` would hash all of the stage at every call, and keep its image in memory.
    """
    results: dict[int, T] = {}

    @wraps(work)
    def remembered(stage: Stage) -> T:
        if (key := id(stage)) not in results:
            results[key] = work(stage)
            weakref.finalize(stage, results.pop, key, None)
        return results[key]

    return remembered
