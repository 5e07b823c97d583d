"""A player's sticker album, which records how well they know each word that they have guessed.

A sticker is never taken away, either for a later miss or for days without playing.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from recreo.ahorcado.kept_stars import StarsByStep
from recreo.ahorcado.review import Play
from recreo.exercises.review import DAYS_TO_LEARN, days_of_recall
from recreo.questions.vocabulary import Theme, Word, key_of


class Sticker(NamedTuple):
    """The album's entry for a word that the player has guessed or recalled at least once."""

    # The player typed the word from its meaning, with no options or letters on show.
    is_recalled: bool
    is_gold: bool
    was_recovered: bool  # The player guessed the word after having missed it.
    was_dictated: bool
    # Recreo 0.1.0 gave stars for guessing alone, and pupils keep them.
    was_guessed_before: bool
    was_unaided_before: bool


class Album:
    """A player's sticker album, with a sticker for each word that they have ever got right.

    It is worked out from `plays`, their results on each word, which must be in order of time.
    `kept_stars` has the stars that they earned on each step before any edit of its theme.
    """

    def __init__(self, plays: Iterable[Play], kept_stars: StarsByStep | None = None) -> None:
        self.kept_stars = kept_stars or {}
        by_word: defaultdict[tuple[UUID, str], list[Play]] = defaultdict(list)
        last_played: dict[UUID, datetime] = {}
        for play in plays:
            if not play.is_easy:
                by_word[play.theme_id, key_of(play.word)].append(play)
            last_played[play.theme_id] = play.played_at
        self.latest_theme_ids = sorted(last_played, key=last_played.__getitem__, reverse=True)
        self.stickers = {
            key: _sticker(own) for key, own in by_word.items() if any(play.won for play in own)
        }
        self.theme_ids = {theme_id for theme_id, _key in (*self.stickers, *self.kept_stars)}

    def sticker_of(self, theme: Theme, word: Word) -> Sticker | None:
        return self.stickers.get((theme.source_of(word).id, word.key))

    def progress_in(self, theme: Theme) -> Callable[[Word], int]:
        """Returns a sort key that orders a theme's words from the least known to the best known.

        Words never got right come first, then those only guessed letter by letter, then those typed
        from their meaning, and last those with a gold sticker, which count as learnt.
        """

        def progress(word: Word) -> int:
            sticker = self.sticker_of(theme, word)
            return 1 + sticker.is_recalled + sticker.is_gold if sticker else 0

        return progress


def _sticker(plays: list[Play]) -> Sticker:
    wins = [play for play in plays if play.won]
    old_wins = [win for win in wins if win.is_old]
    encounters = [play.encounter for play in plays]
    # A word with no hint or picture cannot be asked by its meaning. For the stars, its hardest
    # exercise counts as recalling it.
    for_stars = (play.encounter._replace(is_recall=bool(play.way)) for play in plays)
    is_learnt = len(days_of_recall(encounters)) >= DAYS_TO_LEARN
    return Sticker(
        is_recalled=bool(days_of_recall(for_stars)),
        is_gold=is_learnt or len({win.day for win in old_wins}) > 1,
        was_recovered=any(not play.won and play.played_at < wins[-1].played_at for play in plays),
        was_dictated=any(win.dictated for win in wins),
        was_guessed_before=bool(old_wins),
        was_unaided_before=any(not win.hint_used for win in old_wins),
    )
