"""A theme as a path of short steps, from its easiest words to its hardest."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from recreo.ahorcado.album import Album
from recreo.questions.vocabulary import Theme, Word

STEP_WORDS = 5


class Step(NamedTuple):
    number: int
    level: int
    words: Sequence[Word]
    stars: int


def path_of(theme: Theme, album: Album) -> list[Step]:
    """Shares each level's words evenly among steps of about five."""
    steps: list[Step] = []
    level_of = attrgetter("level")
    for level, group in groupby(sorted(theme.words, key=level_of), level_of):
        words = list(group)
        count = max(1, round(len(words) / STEP_WORDS))
        for start, end in pairwise(len(words) * each // count for each in range(count + 1)):
            own = words[start:end]
            steps.append(Step(len(steps) + 1, level, own, _stars(theme, own, album)))
    return steps


def stars_in(theme: Theme, album: Album) -> int:
    is_begun = theme.id in album.theme_ids  # This spares sorting a long list for nothing.
    return sum(step.stars for step in path_of(theme, album)) if is_begun else 0


def next_step(path: Sequence[Step], level: int = 1) -> Step:
    """Returns the first step with the fewest stars. Those under the pupil's level come last."""
    return min(path, key=lambda step: (step.stars, step.level < level))


def words_from(step: Step, theme: Theme, album: Album, count: int) -> list[Word]:
    """Chooses the words for a round that plays a step, as many as the player asked for.

    A round shorter than the step takes the words that its stars still lack. A longer one goes on
    along the path, and starts over from the first step after the last.
    """

    path = path_of(theme, album)
    steps = path[step.number - 1 :] + path[: step.number - 1]
    return [word for each in steps for word in sorted(each.words, key=album.progress_in(theme))][
        :count
    ]


def _stars(theme: Theme, words: Sequence[Word], album: Album) -> int:
    """Gives one for guessing most of the words, two for recalling most, and three for all.

    What Recreo 0.1.0 gave stays: two for guessing all, and three for doing so without help.
    """
    stickers = [sticker for word in words if (sticker := album.sticker_of(theme, word))]
    recalled = sum(each.is_recalled or each.was_unaided_before for each in stickers)
    if recalled == len(words):
        return 3
    is_mostly_recalled = sum(each.is_recalled for each in stickers) * 2 > len(words)
    if is_mostly_recalled or sum(each.was_guessed_before for each in stickers) == len(words):
        return 2
    return 1 if len(stickers) * 2 > len(words) else 0
