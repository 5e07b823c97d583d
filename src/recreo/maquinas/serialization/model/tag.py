"""The base class of the stage's XML tags, and the declarations of their attributes.

Each number declares its range once, for both the XML reader and the editor's forms.
"""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, NamedTuple, Self

FARTHEST = 100_000  # pixels


class Range(NamedTuple):
    low: float
    high: float
    whole: bool = False


def quantity(default: float | None, low: float, high: float, *, whole: bool = False) -> Any:
    """Declares a field for a numeric XML attribute of a stage, with its default and allowed range.

    With a default of None the attribute is optional, and is written only when it is set.
    """
    return field(default=default, metadata={"range": Range(low, high, whole)})


def coordinate() -> Any:
    return quantity(0, -FARTHEST, FARTHEST)


def size_limit() -> Any:
    return quantity(0, 0, 3 * FARTHEST)


def count() -> Any:
    return quantity(0, 0, 1_000_000_000, whole=True)


def choice(default: StrEnum) -> Any:
    """Declares a field for a stage's XML attribute whose value is one of a fixed set of words.

    The words are the members of the enumeration that `default` belongs to.
    """
    return field(default=default, metadata={"choices": type(default)})


class Unknown(NamedTuple):
    """The attributes and children of a tag that Recreo does not know, kept so a save keeps them."""

    attributes: tuple[tuple[str, str], ...] = ()
    children: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Tag:
    unknown: Unknown = field(default=Unknown(), repr=False)
    # This is the tag's line number in its file. A changed copy has None.
    line: int | None = field(default=None, init=False, repr=False, compare=False)

    def noting_line(self, line: int | None) -> Self:
        object.__setattr__(self, "line", line)
        return self


def ranges_of(tag: type[Tag]) -> dict[str, Range]:
    """Returns the allowed range of each numeric attribute of a stage's XML tag, by its name.

    They are in the order in which the tag's class declares them.
    """
    return {
        attribute.name: attribute.metadata["range"]
        for attribute in fields(tag)
        if "range" in attribute.metadata
    }


def choices_of(tag: type[Tag]) -> dict[str, type[StrEnum]]:
    return {
        attribute.name: attribute.metadata["choices"]
        for attribute in fields(tag)
        if "choices" in attribute.metadata
    }
