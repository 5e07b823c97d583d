"""What all tags share. Each number declares its range once, for the reader and the forms."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, NamedTuple, Self

FARTHEST = 100_000  # pixels


class Range(NamedTuple):
    low: float
    high: float
    whole: bool = False


def quantity(default: float | None, low: float, high: float, *, whole: bool = False) -> Any:
    """Declares a numeric attribute. With a default of None it is optional, and written if set."""
    return field(default=default, metadata={"range": Range(low, high, whole)})


def coordinate() -> Any:
    return quantity(0, -FARTHEST, FARTHEST)


def size_limit() -> Any:
    return quantity(0, 0, 3 * FARTHEST)


def count() -> Any:
    return quantity(0, 0, 1_000_000_000, whole=True)


def choice(default: StrEnum) -> Any:
    """Declares an attribute that is one of an enumeration's words."""
    return field(default=default, metadata={"choices": type(default)})


class Unknown(NamedTuple):
    """What a file held that this version does not understand, kept to be written back."""

    attributes: tuple[tuple[str, str], ...] = ()
    children: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Tag:
    unknown: Unknown = field(default=Unknown(), repr=False)
    # This is where it stood in its file. A changed copy has none.
    line: int | None = field(default=None, init=False, repr=False, compare=False)

    def noting_line(self, line: int | None) -> Self:
        object.__setattr__(self, "line", line)
        return self


def ranges_of(tag: type[Tag]) -> dict[str, Range]:
    """Returns the tag's numeric attributes, in the template's order."""
    return {each.name: each.metadata["range"] for each in fields(tag) if "range" in each.metadata}


def choices_of(tag: type[Tag]) -> dict[str, type[StrEnum]]:
    return {
        each.name: each.metadata["choices"] for each in fields(tag) if "choices" in each.metadata
    }
