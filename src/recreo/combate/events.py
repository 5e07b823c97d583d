"""A minimal event class like C#'s, with which a fight tells listeners of each attack without Qt."""

from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Event(Generic[P]):
    """A list of handlers that `emit` calls, in the order of connecting, on the emitter's thread."""

    def __init__(self) -> None:
        self._handlers: list[Callable[P, object]] = []

    def connect(self, handler: Callable[P, object]) -> None:
        self._handlers.append(handler)

    def disconnect(self, handler: Callable[P, object]) -> None:
        """Removes a handler. Does nothing if it is not connected."""
        if handler in self._handlers:
            self._handlers.remove(handler)

    def emit(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for handler in tuple(self._handlers):  # A handler may disconnect itself.
            handler(*args, **kwargs)
