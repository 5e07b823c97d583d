"""Runs a game of Ahorcado for the window, the terminal and the browser, with no Qt or database."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from recreo.ahorcado import events
from recreo.ahorcado.coach import advice_for, praise_for
from recreo.ahorcado.dictation import Dictation
from recreo.ahorcado.puzzle import Puzzle
from recreo.ahorcado.rounds import Round, RoundOptions, streaks
from recreo.ahorcado.statistics import GameStatistics
from recreo.questions.vocabulary import Theme, Word


class Session:
    """One game of Ahorcado, made of rounds. Its methods are the player's moves, and emit events.

    A move that is not possible at the moment, such as a guess between two words, does nothing.
    """

    def __init__(self, themes: Sequence[Theme]) -> None:
        self.themes = themes  # The coach takes its vocabulary from these themes.
        self.rounds: list[Round] = []
        self.puzzle: Puzzle | None = None  # A finished word stays here until the next command.
        self._subscribers: list[Callable[[events.Event], object]] = []

    def subscribe(self, subscriber: Callable[[events.Event], object]) -> None:
        """Adds a function to call with each event, after those that were added before it."""
        self._subscribers.append(subscriber)

    @property
    def has_next_word(self) -> bool:
        """Whether the current round still has an unfinished word."""
        return bool(self.rounds and self.rounds[-1].next_puzzle)

    @property
    def statistics(self) -> GameStatistics:
        return GameStatistics.of(round_.played for round_ in self.rounds)

    def start_round(self, options: RoundOptions, words: Iterable[Word]) -> None:
        earlier = [round_ for round_ in self.rounds if round_.played]
        self.resume([*earlier, Round.of(options, words)])

    def resume(self, rounds: Sequence[Round]) -> None:
        """Resumes a saved game from its `rounds`, at the last round's first unfinished word."""
        self.rounds = list(rounds)
        self._emit(events.RoundStarted(self.rounds[-1].title))
        self._advance()

    def guess(self, typed: str) -> None:
        if puzzle := self._unfinished_puzzle:
            result = puzzle.guess(typed)
            key = puzzle.alphabet.key_for(typed) or ""
            self._emit(events.LetterGuessed(puzzle, result, key, typed))
            self._finish_if_over(puzzle)

    def risk(self, typed: str) -> None:
        """Guesses the whole word in play at once, which either wins it or loses it."""
        if puzzle := self._unfinished_puzzle:
            self._emit(events.WordRisked(puzzle, puzzle.risk(typed)))
            self._finish_if_over(puzzle)

    def _finish_if_over(self, puzzle: Puzzle) -> None:
        if puzzle.over:
            praise = praise_for(puzzle)
            self._emit(events.WordFinished(puzzle, praise, self.has_next_word, self._streak))

    def ask_for_hint(self) -> None:
        """Emits the word's hint, and marks the word as helped.

        If there is no hint beyond the clue that is already on show, it emits that clue, which does
        not count as help.
        """
        if puzzle := self._unfinished_puzzle:
            puzzle.hint_used |= bool(puzzle.hint)
            self._emit(events.HintShown(puzzle.hint or puzzle.opening_clue))

    def ask_for_advice(self) -> None:
        if (puzzle := self._unfinished_puzzle) and not isinstance(puzzle, Dictation):
            puzzle.hint_used = True
            puzzle.advised_after.add(len(puzzle.tried))
            self._emit(events.AdviceGiven(advice_for(puzzle, self.themes)))

    def next_word(self) -> None:
        """Moves on from a finished word to the next one, or ends the round if it was the last."""
        if self.puzzle and self.puzzle.over:
            self._advance()

    def end_round(self) -> None:
        """Ends the round early, and drops its unfinished words."""
        if self.puzzle:
            self._abandon_word()
            self._end_round()

    def end(self) -> None:
        if self.puzzle:
            self._abandon_word()
        statistics = self.statistics
        self.rounds, self.puzzle = [], None
        self._emit(events.GameEnded(statistics))

    @property
    def _unfinished_puzzle(self) -> Puzzle | None:
        return self.puzzle if self.puzzle and not self.puzzle.over else None

    @property
    def _streak(self) -> int:
        counts = streaks(self.rounds[-1].played)
        return counts[-1] if counts else 0

    def _abandon_word(self) -> None:
        if puzzle := self.rounds[-1].failing_puzzle:
            self._emit(events.WordAbandoned(puzzle))

    def _advance(self) -> None:
        round_ = self.rounds[-1]
        self.puzzle = round_.next_puzzle
        if self.puzzle:
            number, total = round_.puzzles.index(self.puzzle) + 1, len(round_.puzzles)
            self._emit(events.WordStarted(self.puzzle, round_.title, number, total, self._streak))
        else:
            self._end_round()

    def _end_round(self) -> None:
        played = self.rounds[-1].played
        self.rounds[-1] = replace(self.rounds[-1], puzzles=played)
        self.puzzle = None
        self._emit(events.RoundEnded(len(self.rounds), tuple(played)))

    def _emit(self, event: events.Event) -> None:
        for subscriber in self._subscribers:
            subscriber(event)
