"""Everything that changes during a live game. The server stores it whole after each change."""

from enum import StrEnum
from typing import Annotated
from uuid import UUID

from pydantic import BaseModel, Field, FiniteFloat

from recreo.live.plan import Plan

Count = Annotated[int, Field(ge=0, lt=2**31)]


class Phase(StrEnum):
    LOBBY = "lobby"
    ASKING = "asking"
    REVEALED = "revealed"
    ENDED = "ended"


class Seat(BaseModel):
    """A player, who is known by their place in the list. A removed one keeps that place."""

    name: str
    face: str
    phone: str = ""  # This is the hash of their browser's secret.
    pupil_id: UUID | None = None
    team: Count = 0
    points: Count = 0
    gained: Count = 0  # These came from the last question.
    streak: Count = 0
    is_removed: bool = False


class Answer(BaseModel):
    text: str
    share_left: float = Field(ge=0, le=1)  # This much of the time was left.


class PlayedLetter(BaseModel):
    team: Count
    letter: str
    points: Count  # A wrong letter has none.


class Tally(BaseModel):
    right: Count
    answered: Count


class State(BaseModel):
    phase: Phase = Phase.LOBBY
    # It grows with each question, turn and answer shown. What names an earlier one is ignored.
    step: Count = 0
    place: Count = 0  # This is the question's place in the plan.
    deadline: FiniteFloat | None = None
    paused_with: FiniteFloat | None = None  # These seconds were left.
    is_door_open: bool = True
    seats: list[Seat] = []
    answers: dict[int, Answer] = {}  # They are this step's, by seat, in order of arrival.
    tallies: dict[int, Tally] = {}  # They are by place. A skipped question has none.
    turn: Count = 0  # With no phones, this says which team answers.
    # The rest is Ahorcado's.
    guesses: str = ""
    last_letters: list[PlayedLetter] = []
    voters: set[int] = set()  # These seats have voted during this word.
    team_points: dict[int, Count] = {}

    def fits(self, plan: Plan) -> bool:
        """Says whether every question, seat, team and letter that it names exists."""
        votes = [each.text for each in self.answers.values()] if plan.is_hangman else []
        return (
            all(place in range(len(plan.questions)) for place in (self.place, *self.tallies))
            and all(seat in range(len(self.seats)) for seat in (*self.answers, *self.voters))
            and all(seat.team < plan.rules.teams for seat in self.seats)
            and {*self.guesses, *votes} <= set(plan.keys)
        )
