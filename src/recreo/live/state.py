"""Everything that changes during a live game. The server stores it whole after each change."""

from enum import StrEnum
from uuid import UUID

from pydantic import BaseModel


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
    team: int = 0
    points: int = 0
    gained: int = 0  # These came from the last question.
    streak: int = 0
    is_removed: bool = False


class Answer(BaseModel):
    text: str
    share_left: float  # This much of the time was left, from 0 to 1.


class PlayedLetter(BaseModel):
    team: int
    letter: str
    points: int  # A wrong letter has none.


class Tally(BaseModel):
    right: int
    answered: int


class State(BaseModel):
    phase: Phase = Phase.LOBBY
    # It grows with each question, turn and answer shown. What names an earlier one is ignored.
    step: int = 0
    place: int = 0  # This is the question's place in the plan.
    deadline: float | None = None
    paused_with: float | None = None  # These seconds were left.
    is_door_open: bool = True
    seats: list[Seat] = []
    answers: dict[int, Answer] = {}  # They are this step's, by seat, in order of arrival.
    tallies: dict[int, Tally] = {}  # They are by place. A skipped question has none.
    turn: int = 0  # With no phones, this says which team answers.
    # The rest is Ahorcado's.
    guesses: str = ""
    last_letters: list[PlayedLetter] = []
    voters: set[int] = set()  # These seats have voted during this word.
    team_points: dict[int, int] = {}
