"""The callback through which long work reports its progress."""

from collections.abc import Callable

# It takes the share done, from 0 to 1, and raises if the work has been cancelled.
Report = Callable[[float], object]


def unreported(_share: float) -> None:
    """Ignores the progress, for when nobody is watching."""
