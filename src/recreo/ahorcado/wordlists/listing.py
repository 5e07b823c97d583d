"""What every reader gives: rows, and which column is which."""

from dataclasses import dataclass

from recreo.core.sheet_reader import Row


@dataclass(frozen=True)
class Listing:
    """`word` is None if the file does not say which column holds the words."""

    rows: list[Row]
    columns: list[str]  # their titles; an empty one has none
    word: int | None = 0
    hint: int | None = None
    theme: int | None = None
    picture: int | None = None
    level: int | None = None
    name: str = ""  # the theme of rows that name none
    languages: tuple[str, ...] = ()  # of each column, where the file says
