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


class Pause(StrEnum):
    """Why the clock is stopped."""

    ORDERED = "ordered"
    NO_VOTES = "no_votes"
    UNWATCHED = "unwatched"


class Seat(BaseModel):
    """A player, who is known by their place in the list. A removed one keeps that place."""

    name: str
    face: str
    phone: str = ""  # This is the hash of their browser's secret. A freed seat has none.
    pupil_id: UUID | None = None
    team: Count = 0
    points: Count = 0
    gained: Count = 0  # These came from the last question.
    streak: Count = 0
    is_removed: bool = False
    is_barred: bool = False  # The teacher removed it, so its phone stays out.
    is_unproven: bool = False  # A name of the roll was taken with no password.
    # Such a seat may be an impostor's, so its results wait here: place, answer and whether right.
    held: list[tuple[Count, str, bool]] = []


class Answer(BaseModel):
    text: str
    share_left: float = Field(ge=0, le=1)  # This much of the time was left.


class PlayedLetter(BaseModel):
    team: Count
    letter: str  # It is empty where the team tried the whole word.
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
    pause: Pause = Pause.ORDERED
    is_door_open: bool = True
    seats: list[Seat] = []
    answers: dict[int, Answer] = {}  # They are this step's, by seat, in order of arrival.
    tallies: dict[int, Tally] = {}  # They are by place. A skipped question has none.
    turn: Count = 0  # With no phones, this says whose letter it is.
    # The rest is Ahorcado's.
    guesses: str = ""
    last_letters: list[PlayedLetter] = []
    voters: set[int] = set()  # These seats have voted during this word.
    team_points: dict[int, Count] = {}
    points_before_word: dict[int, Count] | None = None

    def fits(self, plan: Plan) -> bool:
        """Says whether every question, seat, team and letter that it names exists."""
        votes = [each.text for each in self.answers.values()] if plan.is_hangman else []
        held = [each[0] for seat in self.seats for each in seat.held]
        return (
            all(place in range(len(plan.questions)) for place in (self.place, *self.tallies))
            and all(seat in range(len(self.seats)) for seat in (*self.answers, *self.voters))
            and set(held) <= self.tallies.keys()
            and all(seat.team < plan.rules.teams for seat in self.seats)
            and {*self.guesses, *"".join(votes)} <= set(plan.keys)
        )
