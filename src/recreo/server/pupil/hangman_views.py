"""Describes an Ahorcado game as JSON for its page. A word is never sent before it is over."""

from collections.abc import Collection, Sequence
from uuid import UUID

from recreo.ahorcado import texts
from recreo.ahorcado.coach import praise_for
from recreo.ahorcado.events import WordStarted
from recreo.ahorcado.puzzle import Puzzle
from recreo.ahorcado.rounds import Round, RoundOptions, streaks
from recreo.ahorcado.session import Session
from recreo.ahorcado.statistics import GameStatistics, RoundStatistics
from recreo.core.i18n import _, format_percent
from recreo.questions.letters import capital
from recreo.questions.vocabulary import Theme
from recreo.server.pupil.visit import Json

_LENGTHS = (3, 5, 10)


def options(themes: Sequence[Theme], last: RoundOptions, most_words: int) -> Json:
    """Returns the themes, numbers of words and difficulties on offer for a round of hangman.

    It also returns the `last` ones chosen.
    """
    words, names = min(last.words, most_words), texts.difficulty_names()
    return {
        "choices": {
            "theme": [(theme.id.hex, theme.name) for theme in themes],
            "words": [(count, str(count)) for count in sorted({*_LENGTHS, most_words, words})],
            "difficulty": [
                (int(level), f"{names[level]} · {texts.attempts(level)}") for level in names
            ],
        },
        "last": {"theme": last.theme.id.hex, "words": words, "difficulty": int(last.difficulty)},
    }


def word(session: Session, puzzle: Puzzle) -> Json:
    """Returns the JSON with which a browser draws the current word in a game of hangman.

    It has the letters revealed, the keyboard and the counters, and the outcome once the word is
    over.
    """
    round_ = session.rounds[-1]
    number, total = round_.puzzles.index(puzzle) + 1, len(round_.puzzles)
    signs: Sequence[str | None] = puzzle.word.text if puzzle.over else puzzle.pattern
    shown: Json = {
        "progress": texts.progress(WordStarted(puzzle, round_.title, number, total, streak=0)),
        "language": puzzle.theme.language,
        "pattern": [sign and capital(sign) for sign in signs],
        "keys": list(map(capital, puzzle.alphabet.keys)),
        "right": list(map(capital, puzzle.right)),
        "wrong": list(map(capital, puzzle.wrong)),
        "left": puzzle.remaining_attempts,
        "attempts": puzzle.total_attempts,
        "counters": [f"{name}: {count}" for name, count in texts.counters(puzzle)],
        "clue": (puzzle.hint_used and puzzle.hint) or puzzle.opening_clue,
    }
    if puzzle.over:
        remarks = (
            texts.meaning(puzzle.word),
            texts.example(puzzle.word),
            texts.spelling_note(puzzle),
            praise_for(puzzle),
            texts.streak(streaks(round_.played)[-1]),
        )
        shown["end"] = {
            "hasWon": puzzle.won,
            "verdict": texts.verdict(puzzle),
            "picture": puzzle.word.picture,
            "remarks": list(filter(None, remarks)),
            "hasNext": session.has_next_word,
        }
    return shown


def round_end(round_: Round, hidden_themes: Collection[UUID]) -> Json:
    """Returns the JSON that sums up a finished round of hangman: its statistics and its words.

    Words from `hidden_themes` are not listed, since they would help in an unfinished test.
    """
    statistics = RoundStatistics.of(round_.played)
    listed = (puzzle for puzzle in round_.played if puzzle.theme.id not in hidden_themes)
    return {
        "cheer": texts.cheer(statistics),
        "figures": texts.round_figures(statistics),
        "bars": [_bar(round_.title, statistics)],
        "words": [(puzzle.word.text, puzzle.won) for puzzle in listed],
    }


def game_end(statistics: GameStatistics) -> Json:
    rounds = enumerate(statistics.rounds, 1)
    return {
        "figures": texts.game_figures(statistics),
        "bars": [_bar(_("Ronda {number}").format(number=n), figures) for n, figures in rounds],
    }


def _bar(name: str, statistics: RoundStatistics) -> Json:
    percent = statistics.guessed_percent
    return {"name": name, "percent": percent, "caption": format_percent(percent)}
