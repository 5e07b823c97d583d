"""The type of the callback through which a slow task reports what fraction of it is done."""

from collections.abc import Callable

# A callback that takes the fraction done, from 0 to 1. It raises if the work has been cancelled.
Report = Callable[[float], object]


def unreported(_share: float) -> None:
    """Does nothing. It is the default progress callback."""
