"""The theme, round options and drawing that a player last chose, stored in their preferences."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self, TypeVar

from recreo.ahorcado.puzzle import Difficulty
from recreo.ahorcado.rounds import MAX_ROUND_WORDS, RoundOptions
from recreo.questions.vocabulary import Theme

T = TypeVar("T")

_PREFIX = "ahorcado."
THEME_PREFERENCE = _PREFIX + "theme"


class Artwork(StrEnum):
    """The drawing that shows how many attempts are left."""

    PINATA = "pinata"
    BALLOONS = "balloons"
    GALLOWS = "gallows"


@dataclass(frozen=True)
class Choices:
    options: RoundOptions
    artwork: Artwork = Artwork.PINATA

    @classmethod
    def from_preferences(cls, preferences: Mapping[str, str], themes: Sequence[Theme]) -> Self:
        """Reads a player's stored choices. A missing or unknown value gets its default."""

        def chosen(name: str, allowed: Iterable[T], default: T) -> T:
            stored = preferences.get(_PREFIX + name)
            return next((value for value in allowed if str(value) == stored), default)

        by_id = {theme.id: theme for theme in themes}
        default = RoundOptions(themes[0])
        options = RoundOptions(
            by_id[chosen("theme", by_id, default.theme.id)],
            chosen("words", range(1, MAX_ROUND_WORDS + 1), default.words),
            chosen("difficulty", Difficulty, default.difficulty),
            chosen("spelling", (False, True), default.spelling),
            chosen("dictation", (False, True), default.dictation),
            chosen("is_free", (False, True), default.is_free),
        )
        return cls(options, chosen("artwork", Artwork, cls.artwork))

    def as_preferences(self) -> dict[str, str]:
        values = {**vars(self.options), "theme": self.options.theme.id, "artwork": self.artwork}
        return {_PREFIX + name: str(value) for name, value in values.items()}

    def with_options(self, **changes: Any) -> Self:
        return replace(self, options=replace(self.options, **changes))
