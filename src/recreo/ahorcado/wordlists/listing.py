"""What every reader gives: rows, and which column is which."""

from dataclasses import dataclass

from recreo.core.sheet_reader import Row


@dataclass(frozen=True)
class Listing:
    """A table of words. `word` is None if the file does not say which column holds them."""

    rows: list[Row]
    columns: list[str]  # These are the titles. A column with no title has an empty one.
    word: int | None = 0
    hint: int | None = None
    theme: int | None = None
    picture: int | None = None
    level: int | None = None
    name: str = ""  # This is the theme of the rows that name none.
    languages: tuple[str, ...] = ()  # Each column has one, where the file says.
