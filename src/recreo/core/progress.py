"""How long work says how far along it is."""

from collections.abc import Callable

# It takes the share done, from 0 to 1, and raises if the work has been cancelled.
Report = Callable[[float], object]


def unreported(_share: float) -> None:
    """For when nobody is watching."""
