"""What a player has achieved with each word. Nothing here is ever lost by failing or resting."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple
from uuid import UUID

from recreo.ahorcado.review import Play
from recreo.questions.vocabulary import Theme, Word, key_of


class Sticker(NamedTuple):
    """A word that has been guessed at least once."""

    days: frozenset[date]  # It was guessed on these.
    was_unaided: bool
    was_recovered: bool  # It was guessed after having been missed.
    was_dictated: bool

    @property
    def is_gold(self) -> bool:
        return len(self.days) > 1


class Album:
    """The stickers that some plays have earned. `plays` come in order of time."""

    def __init__(self, plays: Iterable[Play]) -> None:
        by_word: defaultdict[tuple[UUID, str], list[Play]] = defaultdict(list)
        for play in plays:
            by_word[play.theme_id, key_of(play.word)].append(play)
        self.stickers = {
            key: _sticker(own) for key, own in by_word.items() if any(each.won for each in own)
        }
        self.theme_ids = {theme_id for theme_id, _key in self.stickers}

    def sticker_of(self, theme: Theme, word: Word) -> Sticker | None:
        return self.stickers.get((theme.source_of(word).id, word.key))


def _sticker(plays: list[Play]) -> Sticker:
    wins = [play for play in plays if play.won]
    return Sticker(
        days=frozenset(win.played_at.astimezone().date() for win in wins),
        was_unaided=any(not win.hint_used for win in wins),
        was_recovered=any(not play.won and play.played_at < wins[-1].played_at for play in plays),
        was_dictated=any(win.dictated for win in wins),
    )
