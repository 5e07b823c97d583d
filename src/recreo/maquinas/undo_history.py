"""Keeps the successive versions of a stage or a machine being edited, for undo and redo.

The versions must be immutable values.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class UndoHistory(Generic[T]):
    """Holds a value with its earlier and undone versions, for undo and redo.

    Each step has a name, which the menu shows.
    """

    def __init__(self, first: T) -> None:
        self.current = first
        self._past: list[tuple[str, T]] = []
        self._future: list[tuple[str, T]] = []

    def record(self, name: str, value: T) -> None:
        """Makes `value` the current one, as a step that can be undone. An equal one is ignored."""
        if value != self.current:
            self._past.append((name, self.current))
            self._future.clear()
            self.current = value

    def rewrite(self, change: Callable[[T], T]) -> None:
        """Applies `change` to every value, past and future too, so that undo cannot revert it."""
        self.current = change(self.current)
        self._past = [(name, change(value)) for name, value in self._past]
        self._future = [(name, change(value)) for name, value in self._future]

    @property
    def undo_name(self) -> str | None:
        return self._past[-1][0] if self._past else None

    @property
    def redo_name(self) -> str | None:
        return self._future[-1][0] if self._future else None

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: list[tuple[str, T]], target: list[tuple[str, T]]) -> None:
        if source:
            name, value = source.pop()
            target.append((name, self.current))
            self.current = value
