"""Divides a theme into a path of short steps, from its easiest words to its hardest."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from recreo.ahorcado.album import Album
from recreo.ahorcado.kept_stars import StarsByStep
from recreo.questions.vocabulary import Theme, Word

STEP_WORDS = 5


class Step(NamedTuple):
    """About five words of one level of a theme, with the player's stars in them (0 to 3)."""

    number: int
    level: int
    words: Sequence[Word]
    stars: int  # The most that the step has ever had.
    stars_of_words: int  # What its present words are worth, which is less only after an edit.


def path_of(theme: Theme, album: Album) -> list[Step]:
    """Divides a theme into steps, which are sets of about five words, from easiest to hardest.

    The words of each level of difficulty are shared evenly among its steps. Each step has the stars
    that the player has earned on its words, according to their sticker album, or those that it had
    before the theme was edited if they are more.
    """
    steps: list[Step] = []
    level_of = attrgetter("level")
    for level, group in groupby(sorted(theme.words, key=level_of), level_of):
        words = list(group)
        count = max(1, round(len(words) / STEP_WORDS))
        for start, end in pairwise(len(words) * part // count for part in range(count + 1)):
            own, number = words[start:end], len(steps) + 1
            stars, kept = _stars(theme, own, album), album.kept_stars.get((theme.id, number), 0)
            steps.append(Step(number, level, own, max(stars, kept), stars))
    return steps


def stars_by_step(themes: Iterable[Theme], album: Album) -> StarsByStep:
    """Returns the stars of every step that has any, including steps that an edit has removed."""
    # A theme with no stickers has no stars, so its words need not be sorted.
    begun = (theme for theme in themes if theme.id in album.theme_ids)
    steps = ((theme.id, step) for theme in begun for step in path_of(theme, album))
    return {
        **album.kept_stars,
        **{(id, step.number): step.stars for id, step in steps if step.stars},
    }


def stars_in(theme: Theme, album: Album) -> int:
    if theme.id not in album.theme_ids:
        return 0
    by_step = stars_by_step([theme], album)
    return sum(stars for (id, _number), stars in by_step.items() if id == theme.id)


def next_step(path: Sequence[Step], level: int = 1) -> Step:
    """Returns which of a theme's steps, its sets of about five words, the pupil should play next.

    It is the first of those whose present words are worth the fewest stars, so that words which a
    teacher adds to a finished step get played. Among equals, those below the pupil's `level` come
    last.
    """
    return min(path, key=lambda step: (step.stars_of_words, step.level < level))


def words_from(step: Step, theme: Theme, album: Album, count: int) -> list[Word]:
    """Returns `count` words for a round, beginning with those of the given step.

    A step is one of the sets of about five words into which a theme is divided. A round shorter
    than the step takes its least known words. A longer one goes on to the following steps, and
    starts over from the first after the last.
    """
    path, progress = path_of(theme, album), album.progress_in(theme)
    steps = path[step.number - 1 :] + path[: step.number - 1]
    return [word for later in steps for word in sorted(later.words, key=progress)][:count]


def _stars(theme: Theme, words: Sequence[Word], album: Album) -> int:
    """Returns the stars, from 0 to 3, that a player has earned on one small set of a theme's words.

    Guessing most of the words in hangman earns one, typing most from their meanings earns two, and
    typing all earns three. Stars from Recreo 0.1.0 are kept: it gave two for guessing all the
    words, and three for doing so without help.
    """
    stickers = [sticker for word in words if (sticker := album.sticker_of(theme, word))]
    recalled = sum(sticker.is_recalled or sticker.was_unaided_before for sticker in stickers)
    if recalled == len(words):
        return 3
    is_mostly_recalled = sum(sticker.is_recalled for sticker in stickers) * 2 > len(words)
    if is_mostly_recalled or sum(sticker.was_guessed_before for sticker in stickers) == len(words):
        return 2
    return 1 if len(stickers) * 2 > len(words) else 0
