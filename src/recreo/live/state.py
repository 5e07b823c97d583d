"""The changing state of a game that the whole class plays at once: players, answers and points.

The server stores it whole after each change.
"""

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
    """Why a whole-class game is paused.

    Either the teacher ordered it, or nobody voted for a letter in their team's turn at hangman, or
    a question's time ran out while no page was open or the server was down.
    """

    ORDERED = "ordered"
    NO_VOTES = "no_votes"
    UNWATCHED = "unwatched"


class Seat(BaseModel):
    """A player's name, team and points in a game that the whole class plays at once.

    A player's number is their index in `State.seats`, so a removed player stays in that list.
    """

    name: str
    face: str
    phone: str = ""  # The hash of the browser's secret. It is empty if the seat was freed.
    pupil_id: UUID | None = None
    team: Count = 0
    points: Count = 0
    gained: Count = 0  # The points from the last question.
    streak: Count = 0
    is_removed: bool = False
    is_barred: bool = False  # The teacher removed the player, so their phone stays out.
    is_unproven: bool = False  # A name of the roll was taken with no password.
    # An unproven seat may be an impostor's, so its results wait here. Each has the question's
    # place, the answer and whether it was right.
    held: list[tuple[Count, str, bool]] = []


class Answer(BaseModel):
    text: str
    share_left: float = Field(ge=0, le=1)  # The part of the question's time that was left.


class PlayedLetter(BaseModel):
    team: Count
    letter: str  # Empty if the team tried the whole word.
    points: Count  # A wrong letter has none.


class Tally(BaseModel):
    """How many players answered a question, and how many of them were right."""

    right: Count
    answered: Count


class State(BaseModel):
    phase: Phase = Phase.LOBBY
    # Grows with each question, turn and revealed answer. An answer or an order that carries an
    # earlier step is out of date.
    step: Count = 0
    place: Count = 0  # The present question's index in the plan.
    deadline: FiniteFloat | None = None
    paused_with: FiniteFloat | None = None  # In a pause, the seconds that were left.
    pause: Pause = Pause.ORDERED
    is_door_open: bool = True
    seats: list[Seat] = []
    answers: dict[int, Answer] = {}  # This step's answers, by seat, in order of arrival.
    tallies: dict[int, Tally] = {}  # By question's place. A skipped question has none.
    turn: Count = 0  # Counts the closed steps. With no phones, it decides whose turn it is.
    # The remaining fields are only for Ahorcado.
    guesses: str = ""
    last_letters: list[PlayedLetter] = []
    voters: set[int] = set()  # These seats have voted during this word.
    team_points: dict[int, Count] = {}
    points_before_word: dict[int, Count] | None = None

    def fits(self, plan: Plan) -> bool:
        """Checks a saved class game for damage, against `plan`, its fixed rules and questions.

        It is True if every question, player, team and letter that the state refers to exists. A
        stored state that does not fit its plan is damaged.
        """
        votes = [answer.text for answer in self.answers.values()] if plan.is_hangman else []
        held = [result[0] for seat in self.seats for result in seat.held]
        return (
            all(place in range(len(plan.questions)) for place in (self.place, *self.tallies))
            and all(seat in range(len(self.seats)) for seat in (*self.answers, *self.voters))
            and set(held) <= self.tallies.keys()
            and all(seat.team < plan.rules.teams for seat in self.seats)
            and {*self.guesses, *"".join(votes)} <= set(plan.keys)
        )
