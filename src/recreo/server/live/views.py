"""Describes a live game as JSON for its pages. An open question's answer is never sent."""

import json
from functools import cached_property
from typing import Any

from recreo.core.i18n import _
from recreo.exercises.web import for_a_page
from recreo.live import quiz, seating, standings, team_hangman
from recreo.live.plan import TEAMS
from recreo.live.state import Phase, Seat
from recreo.questions.letters import capital
from recreo.questions.question import Question, QuestionKind, is_digest
from recreo.questions.texts import in_words, solution_of
from recreo.server.live.stored_game import StoredGame

Json = dict[str, Any]


class Views:
    """Builds the JSON from which the projector and each phone draw a live game's present state.

    The part that all the pages share is built only once, since hundreds may be waiting for it.
    """

    def __init__(self, game: StoredGame) -> None:
        self.game, self._match, self._state = game, game.match, game.match.state

    def for_page(self, phone: str | None) -> str:
        """Returns the live game's JSON for one phone, or for the projector if `phone` is None."""
        own = self._for_host() if phone is None else self._for_phone(phone)
        return f'{{"game": {self._shared}, "own": {json.dumps(own)}}}'

    def _for_phone(self, phone: str) -> Json:
        """Returns the part of a live game's JSON that only this phone gets: its own player's state.

        A phone that has not joined gets the names to choose from instead, unless it is barred.
        """
        number = self._seats_by_phone.get(phone)
        if number is None:
            is_barred = seating.is_barred(self._match, phone)
            return {"roll": [] if is_barred else self._roll, "isBarred": is_barred}
        return {"me": self._own(number)}

    def _for_host(self) -> Json:
        """Returns the part of a live game's JSON that only the teacher's projector gets.

        It has the players, those who are barred, how many have answered, and who has the top
        scores.
        """
        state = self._state
        return {
            "players": [_listed(*numbered) for numbered in self._match.present.items()],
            "barred": [_listed(n, seat) for n, seat in enumerate(state.seats) if seat.is_barred],
            "answered": len(state.answers),
            "leaders": [leader._asdict() for leader in self._leaders],
        }

    @cached_property
    def _shared(self) -> str:
        match, state, plan = self._match, self._state, self._match.plan
        shared: Json = {
            "version": self.game.version,
            "step": state.step,
            "phase": state.phase,
            "isPaused": state.paused_with is not None,
            "pause": state.pause,
            "isDoorOpen": state.is_door_open,
            "secondsLeft": match.seconds_left,
        }
        if plan.is_hangman:
            points = state.team_points
            shared["teams"] = [
                {"name": _(name), "face": face, "points": points.get(team, 0)}
                for team, (face, name) in enumerate(TEAMS[: plan.rules.teams])
            ]
        if state.phase in (Phase.ASKING, Phase.REVEALED):
            shared["question"] = self._question()
        if state.phase is Phase.REVEALED:
            shared["answer"] = _described(match.question.question)
            if not plan.is_hangman:
                shared["votes"] = [votes._asdict() for votes in quiz.votes(state, plan)]
        if state.phase is Phase.ENDED:
            shared["toRevise"] = list(map(_described, standings.questions_to_revise(match)))
        return json.dumps(shared)

    def _question(self) -> Json:
        match, question = self._match, self._match.question
        shown: Json = {
            "number": self._state.place + 1,
            "total": len(match.plan.questions),
            "seconds": match.plan.seconds_for(question),
            **for_a_page(question.asking),
        }
        if match.plan.is_hangman:
            puzzle = match.puzzle
            shown |= {
                "clue": team_hangman.clue_of(puzzle),
                "instruction": "",
                "picture": question.word.picture if team_hangman.shows_picture(puzzle) else "",
                "pattern": [sign and capital(sign) for sign in puzzle.pattern],
                "keys": list(map(capital, match.plan.keys)),
                "right": list(map(capital, puzzle.right)),
                "wrong": list(map(capital, puzzle.wrong)),
                "attemptsLeft": puzzle.remaining_attempts,
                "isWon": puzzle.won,
                "lastLetters": [
                    {**played.model_dump(), "letter": _in_capitals(played.letter)}
                    for played in self._state.last_letters
                ],
            }
        return shown

    def _own(self, number: int) -> Json:
        seat, answer = self._state.seats[number], self._state.answers.get(number)
        is_hangman = self._match.plan.is_hangman
        return {
            "name": seat.name,
            "face": seat.face,
            "team": seat.team,
            "points": self._state.team_points.get(seat.team, 0) if is_hangman else seat.points,
            "gained": seat.gained,
            "streak": seat.streak,
            "answer": answer and self._in_words(answer.text),
            "place": self._places.get(seat.team if is_hangman else number),
        }

    def _in_words(self, given: str) -> str:
        if self._match.plan.is_hangman:
            return _in_capitals(given)
        step = self._match.question
        # A photo is named by its number, which must follow the order that the pupil saw.
        return in_words(step.asked._replace(options=step.asking.options), given)

    @cached_property
    def _leaders(self) -> list[standings.Score]:
        if self._state.phase is Phase.ENDED:
            return standings.leaders(self._match, standings.PODIUM)
        return standings.leaders(self._match) if self._state.phase is Phase.REVEALED else []

    @cached_property
    def _places(self) -> dict[int, int]:
        return {leader.number: leader.place for leader in self._leaders}

    @cached_property
    def _seats_by_phone(self) -> dict[str, int]:
        return {seat.phone: number for number, seat in self._match.present.items()}

    @cached_property
    def _roll(self) -> list[tuple[str, str]]:
        return [(str(id), names.full) for id, names in self.game.roll.items()]


def _in_capitals(letters: str) -> str:
    return "".join(map(capital, letters))


def _listed(number: int, seat: Seat) -> Json:
    shown = seat.model_dump(include={"name", "face", "team"})
    return {**shown, "seat": number, "isFree": not seat.phone, "isUnproven": seat.is_unproven}


def _described(question: Question) -> Json:
    is_word, is_a_photo = question.kind is QuestionKind.WORD, is_digest(question.answer)
    return {
        "text": question.answer if is_word else "" if is_a_photo else solution_of(question),
        "hint": question.prompt or question.translation,
        "picture": question.answer if is_a_photo else question.picture,
        "explanation": question.explanation,
    }
