"""Runs a game that the whole class plays at once, from its first question to its end.

It takes the answers, keeps the clock, and obeys the teacher's controls, such as pause and skip.
"""

from typing import NamedTuple

from recreo.ahorcado.puzzle import Puzzle
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.exercises.answers import tidied
from recreo.live import quiz, team_hangman
from recreo.live.plan import Plan, Step
from recreo.live.state import Answer, Pause, Phase, Seat, State, Tally
from recreo.questions.asking import Response

PASS = "?"  # The teacher enters this for a team that does not know.
# A deadline that is noticed this late passed with no page open, or with the server down.
_UNWATCHED_SECONDS = 3


class TooLate(RecreoError):
    """Raised for an answer to a question that has already closed."""


class Paused(RecreoError):
    """Raised for an answer during a pause. It can be sent again when the game resumes."""


class Result(NamedTuple):
    """One player's answer in a live game, and whether it was right.

    `place` is the question's index among the game's questions.
    """

    seat: Seat
    place: int
    given: str
    is_right: bool


class Match:
    """Runs a quiz or hangman that the whole class plays at once, by updating its `state`.

    `now` is the present time, against which deadlines are checked. When a question closes, its
    judged answers are added to `results` for the caller to store.
    """

    def __init__(self, plan: Plan, state: State, now: float = 0) -> None:
        self.plan, self.state, self.now = plan, state, now
        self.results: list[Result] = []

    @property
    def question(self) -> Step:
        return self.plan.questions[self.state.place]

    @property
    def puzzle(self) -> Puzzle:
        return team_hangman.puzzle_of(self.plan, self.state)

    @property
    def present(self) -> dict[int, Seat]:
        """The seats of the players who have not left or been removed, by seat number."""
        return {number: seat for number, seat in enumerate(self.state.seats) if not seat.is_removed}

    @property
    def seconds_left(self) -> float | None:
        deadline = self.state.deadline
        return self.state.paused_with if deadline is None else max(0, deadline - self.now)

    @property
    def is_last(self) -> bool:
        return self.state.place == len(self.plan.questions) - 1

    def answer(self, seat: int, step: int, text: str) -> None:
        """Records a player's answer, and closes the question if everybody has now answered.

        `step` is the game's counter of questions and turns, as the player's page last saw it. An
        old value raises TooLate. A second answer to the same question is ignored.
        """
        state = self.state
        if step == state.step and seat in state.answers:
            return
        if step != state.step or state.phase is not Phase.ASKING:
            raise TooLate(_("Esa pregunta ya se cerró."))
        if state.paused_with is not None:
            raise Paused(_("El juego está en pausa."))
        left, seconds = self.seconds_left, self.plan.seconds_for(self.question)
        share = 1 if left is None else min(1, left / seconds)
        state.answers[seat] = Answer(text=self._checked(text), share_left=share)
        self.close_if_all_answered()

    def close_if_all_answered(self) -> None:
        answers = self.state.answers
        is_one_teams_turn = self.plan.rules.takes_turns and self.plan.is_hangman
        is_complete = is_one_teams_turn or answers.keys() >= self.present.keys()
        if self.state.phase is Phase.ASKING and answers and is_complete:
            self._close()

    def go_on(self) -> None:
        """Moves the game forward: starts it, closes the open question, or asks the next one."""
        match self.state.phase:
            case Phase.LOBBY:
                self._begin_word(0)
            case Phase.ASKING:
                self._close()
            case Phase.REVEALED:
                self.skip()

    def skip(self) -> None:
        """Goes to the next question or ends the game, discarding an open question's answers."""
        if self.state.phase in (Phase.ASKING, Phase.REVEALED):
            if self.is_last:
                self.end()
            else:
                self._drop_open_word()
                self._begin_word(self.state.place + 1)

    def end(self) -> None:
        self._drop_open_word()
        self._enter(Phase.ENDED)
        self.release_held()

    def release_held(self) -> None:
        """Adds to `results`, for storing, the answers of players who joined without a password.

        Such a player could be using another pupil's name, so their answers are held back until the
        last question closes or the game ends. Those of players who have been removed are not added.
        """
        for seat in self.present.values():
            self.results += [Result(seat, *held) for held in seat.held]
            seat.held = []

    def pause(self) -> None:
        if self.state.deadline is not None:
            self.state.paused_with, self.state.deadline = self.seconds_left, None
            self.state.pause = Pause.ORDERED

    def resume(self) -> None:
        if self.state.paused_with is not None:
            self.state.deadline, self.state.paused_with = self.now + self.state.paused_with, None

    def check_deadline(self) -> None:
        """Closes the open question if its time is up.

        It pauses the game instead if the time ran out well before this check, as when the server
        was down, or if nobody voted for a letter in a turn of team hangman.
        """
        state = self.state
        if state.deadline is None or self.now < state.deadline:
            return
        is_unwatched = self.now > state.deadline + _UNWATCHED_SECONDS
        if is_unwatched or (self.plan.is_hangman and not state.answers):
            state.deadline, state.paused_with = None, self.plan.seconds_for(self.question) / 2
            state.pause = Pause.UNWATCHED if is_unwatched else Pause.NO_VOTES
        else:
            self._close()

    def _checked(self, text: str) -> str:
        if self.plan.is_hangman:
            return team_hangman.checked_vote(self.puzzle, text)
        asking, text = self.question.asking, tidied(text)
        if not asking.options:
            if not text:
                raise RecreoError(_("Falta la respuesta."))
            return text.replace("\n", " ")
        picks = text.split("\n")
        takes_many = asking.response in (Response.SEVERAL, Response.ARRANGE)
        is_passed = self.plan.rules.takes_turns and text == PASS
        if is_passed or (set(picks) <= set(asking.options) and (takes_many or len(picks) == 1)):
            return text
        raise RecreoError(_("Elige una de las opciones."))

    def _drop_open_word(self) -> None:
        """Takes back the points that the teams earned on an unfinished Ahorcado word."""
        state = self.state
        if state.phase is Phase.ASKING and state.points_before_word is not None:
            state.team_points = dict(state.points_before_word)

    def _begin_word(self, place: int) -> None:
        state = self.state
        state.place, state.guesses, state.last_letters, state.voters = place, "", [], set()
        state.points_before_word = dict(state.team_points) if self.plan.is_hangman else None
        self._ask()

    def _ask(self) -> None:
        self._enter(Phase.ASKING)
        self.state.answers = {}
        if not self.plan.rules.takes_turns:
            self.state.deadline = self.now + self.plan.seconds_for(self.question)

    def _close(self) -> None:
        state = self.state
        state.turn += 1
        if self.plan.is_hangman:
            puzzle = team_hangman.play_turn(self.plan, state)
            if not puzzle.over:
                self._ask()
                return
            judged = dict.fromkeys(sorted(state.voters), (puzzle.guesses, puzzle.won))
        else:
            quiz.score(state, self.plan)
            judged = {
                seat: (answer.text, quiz.is_right(self.plan, self.question, answer.text))
                for seat, answer in state.answers.items()
            }
        results = [
            Result(state.seats[seat], state.place, *verdict) for seat, verdict in judged.items()
        ]
        right = sum(result.is_right for result in results)
        state.tallies[state.place] = Tally(right=right, answered=len(results))
        for result in results:
            if result.seat.is_unproven:
                result.seat.held.append((result.place, result.given, result.is_right))
            else:
                self.results.append(result)
        if self.is_last:
            self.release_held()
        self._enter(Phase.REVEALED)

    def _enter(self, phase: Phase) -> None:
        state = self.state
        state.phase, state.step = phase, state.step + 1
        state.deadline = state.paused_with = None
