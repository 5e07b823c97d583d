"""What the teacher's computer and the pages send to the server about a live game."""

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
    plan: Plan
    address: str = Field(max_length=300)  # The teacher's computer reaches the server here.
    # The game's results become an assignment with these.
    name: str
    group: str
    number: int = Field(ge=0, lt=2**31)
    term: int = Field(default=1, ge=1, le=6)
    scale: str = ""  # Only a game that Recreo 0.1.0 left open has one of its own.


class Opened(BaseModel):
    host_url: str
    join_url: str


class Joining(ClientMessage):
    name: str = ""
    pupil: UUID | None = None
    pictures: Pictures | None = None
    is_guest: bool = False  # They were told that the name resembles one on the roll.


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
    action: Action
    step: int  # This is the step that the teacher saw, so that a double click moves on once.
    seat: int = -1
    team: int = -1
    name: str = ""
