"""The messages that the server exchanges with teacher and pupils in a whole-class phone game."""

from enum import StrEnum
from typing import Annotated
from uuid import UUID

from pydantic import BaseModel, Field

from recreo.core.messages import ClientMessage
from recreo.live.plan import Plan
from recreo.pupils.pictures import PASSWORD_LENGTH, PICTURES

ROOT = "/live"
MAX_SETUP_SIZE = 1024 * 1024

Pictures = Annotated[
    list[Annotated[int, Field(ge=0, lt=len(PICTURES))]],
    Field(min_length=PASSWORD_LENGTH, max_length=PASSWORD_LENGTH),
]


class Setup(ClientMessage):
    """The teacher's request that the server open a game for the whole class to play on phones."""

    plan: Plan
    address: str = Field(max_length=300)  # The teacher's computer reaches the server here.
    # The rest describes the assignment that will hold the game's results.
    name: str
    group: str
    number: int = Field(ge=0, lt=2**31)
    term: int = Field(default=1, ge=1, le=6)
    scale: str = ""  # Only a game that Recreo 0.1.0 left open has one of its own.


class Opened(BaseModel):
    """The addresses of a new game: the projector's page, and the page at which phones join."""

    host_url: str
    join_url: str


class Joining(ClientMessage):
    """A phone's request to join a class game, as a pupil on the class list or by a typed name."""

    name: str = ""
    pupil: UUID | None = None
    pictures: Pictures | None = None
    pupils_pass: str = ""  # It stands in for the pictures of a pupil signed in at that browser.
    is_guest: bool = False  # The player insists on a name that resembles one on the roll.


class Answering(ClientMessage):
    step: int
    text: str


class HostKey(ClientMessage):
    key: str


class Action(StrEnum):
    GO_ON = "go_on"
    SKIP = "skip"
    PAUSE = "pause"
    RESUME = "resume"
    END = "end"
    OPEN_DOOR = "open_door"
    CLOSE_DOOR = "close_door"
    REMOVE = "remove"
    READMIT = "readmit"
    FREE = "free"
    RENAME = "rename"
    NEXT_TEAM = "next_team"
    EVEN_OUT = "even_out"


class Order(ClientMessage):
    """A teacher's command in a whole-class game, such as to pause it or to remove a player.

    It comes from the page on the projector. `seat` is the number of the player concerned, if any.
    """

    action: Action
    step: int  # The step that the teacher saw, so that a double click moves on only once.
    seat: int = -1
    team: int = -1
    name: str = ""
