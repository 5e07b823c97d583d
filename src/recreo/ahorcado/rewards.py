"""What one round brought a player."""

from typing import NamedTuple

from recreo.ahorcado.album import Album
from recreo.ahorcado.path import Step
from recreo.core.standing import Medal, Standing
from recreo.questions.vocabulary import Theme, Word


class Holdings(NamedTuple):
    album: Album
    standing: Standing


class Rewards(NamedTuple):
    before: Holdings
    after: Holdings
    step: Step | None  # If the round was a step of a path, this is that step as it now stands.

    @property
    def stars(self) -> int:
        return self.after.standing.stars - self.before.standing.stars

    @property
    def medals(self) -> list[Medal]:
        return self.after.standing.medals_since(self.before.standing)

    @property
    def sweets(self) -> int:
        """Counts what the new stars are worth too."""
        return self.after.standing.all_sweets - self.before.standing.all_sweets

    def is_new(self, theme: Theme, word: Word) -> bool:
        had, has = (each.album.sticker_of(theme, word) for each in (self.before, self.after))
        return bool(has and not had)

    def is_gold(self, theme: Theme, word: Word) -> bool:
        sticker = self.after.album.sticker_of(theme, word)
        return bool(sticker and sticker.is_gold)

    def is_recalled(self, theme: Theme, word: Word) -> bool:
        sticker = self.after.album.sticker_of(theme, word)
        return bool(sticker and sticker.is_recalled)
