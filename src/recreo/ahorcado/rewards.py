"""Works out the prizes that a round of hangman earned: stars, medals, sweets and stickers.

It compares what the player had before the round and after it.
"""

from typing import NamedTuple

from recreo.ahorcado.album import Album
from recreo.ahorcado.path import Step
from recreo.core.standing import Medal, Standing
from recreo.questions.vocabulary import Theme, Word


class Holdings(NamedTuple):
    """A player's stickers, stars, medals and sweets at one moment."""

    album: Album
    standing: Standing


class Rewards(NamedTuple):
    """The stars, medals, sweets and stickers that a player gained in one round."""

    before: Holdings
    after: Holdings
    step: Step | None  # The step of the path that the round played, if any, with its new stars.

    @property
    def stars(self) -> int:
        return self.after.standing.stars - self.before.standing.stars

    @property
    def medals(self) -> list[Medal]:
        return self.after.standing.medals_since(self.before.standing)

    @property
    def sweets(self) -> int:
        """The sweets (the shop's currency) earned in the round, with the bonus for new stars."""
        return self.after.standing.all_sweets - self.before.standing.all_sweets

    def is_new(self, theme: Theme, word: Word) -> bool:
        had, has = (
            holdings.album.sticker_of(theme, word) for holdings in (self.before, self.after)
        )
        return bool(has and not had)

    def is_gold(self, theme: Theme, word: Word) -> bool:
        sticker = self.after.album.sticker_of(theme, word)
        return bool(sticker and sticker.is_gold)

    def is_recalled(self, theme: Theme, word: Word) -> bool:
        sticker = self.after.album.sticker_of(theme, word)
        return bool(sticker and sticker.is_recalled)
