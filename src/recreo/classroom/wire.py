"""What travels between a computer and the server, in version 1 of the API."""

import hashlib
from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field

from recreo.core.files import MEGABYTE
from recreo.pupils.identity import PupilRecord
from recreo.pupils.pupil_details import Details

API = "/api/v1"
SERVER_HEADER = "Recreo-Api"  # Every answer carries it.
FORMAT_HEADER = "Recreo-Format"  # A server of format 1, which has no pupils' ids, sends none.
MAX_STAGE_SIZE = 16 * MEGABYTE
MAX_LIST_SIZE = 2 * MEGABYTE
MAX_MACHINE_SIZE = MEGABYTE // 2
MAX_PUPIL_SIZE = 64 * 1024
MAX_ROLL_SIZE = 4 * MEGABYTE
MAX_RECORDS = 10_000
MAX_RECORDS_OF_A_PUPIL = 100
MAX_LIST_WORDS = 5000
ROWS_AT_ONCE = 1000
BYTES_AT_ONCE = MEGABYTE  # One row may take a batch past this.
MAX_SYNC_SIZE = 8 * MEGABYTE
PICTURE_COUNT, PASSWORD_LENGTH = 12, 3
DIGEST = "^[0-9a-f]{32}$"

Digest = Annotated[str, Field(pattern=DIGEST)]
Cursor = Annotated[str, Field(pattern=r"^([0-9a-f]{32} \d{1,18})?$")]
Pictures = Annotated[
    list[Annotated[int, Field(ge=0, lt=PICTURE_COUNT)]],
    Field(
        min_length=PASSWORD_LENGTH,
        max_length=PASSWORD_LENGTH,
        description="The pupil's picture password. If they have none, this becomes it.",
    ),
]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


class ClientMessage(BaseModel):
    """Refuses an unknown field, such as a score or another's name."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class RefusalBody(BaseModel):
    detail: str


class Record(ClientMessage):
    """One computer's record of a pupil."""

    id: UUID
    given_names: str
    surnames: str = ""
    group: str = ""
    number: int | None = None
    code: str | None = None
    on_roll: bool = False
    joined_to: UUID | None = Field(default=None, description="Its own id keeps it apart.")
    is_removed: bool = False


def write_records(records: Iterable[PupilRecord]) -> list[Record]:
    return [
        Record(id=id, **asdict(details), joined_to=joined_to, is_removed=is_removed)
        for id, details, joined_to, is_removed in records
    ]


def read_records(records: Iterable[Record]) -> list[PupilRecord]:
    return [
        PupilRecord(
            each.id,
            Details(**each.model_dump(exclude={"id", "joined_to", "is_removed"})),
            each.joined_to,
            each.is_removed,
        )
        for each in records
    ]


class RollUpdate(ClientMessage):
    records: list[Record] = Field(max_length=MAX_RECORDS)


class PupilUpdate(ClientMessage):
    records: list[Record] = Field(min_length=1, max_length=MAX_RECORDS_OF_A_PUPIL)
    device: str = Field(min_length=16)
    pictures: Pictures | None = None


class Joining(ClientMessage):
    """With neither `records` nor `name`, the token can only read."""

    code: str
    records: list[Record] = Field(
        default=[],
        max_length=MAX_RECORDS_OF_A_PUPIL,
        description="One pupil's records. The first is the one that the token is for.",
    )
    name: str | None = Field(default=None, description="Stands in for `records`.")
    device: str | None = Field(
        default=None,
        min_length=16,
        description="A secret with which joining again gives the same token.",
    )
    pictures: Pictures | None = None


class Joined(BaseModel):
    class_id: UUID
    token: str


class ClassInfo(BaseModel):
    id: UUID
    code: str


class Password(StrEnum):
    UNSET = "unset"
    SET = "set"
    LOCKED = "locked"
    OFF = "off"


class PasswordInfo(BaseModel):
    state: Password


class PasswordReset(ClientMessage):
    players: list[UUID] = Field(max_length=MAX_RECORDS)
    is_asked: bool = Field(description="If not, any computer of the class may sign in as them.")


class PlayerInfo(BaseModel):
    id: UUID
    name: str
    is_open: bool = Field(description="Whether one more computer may join as this player.")
    password: Password = Password.UNSET


class StageInfo(BaseModel):
    id: UUID
    version: Digest = Field(description="Changes with anything that could change a run or a score.")
    digest: Digest = Field(description="Changes with the bundle: its name and picture too.")
    number: int = Field(description="Which version this is, from 1.")
    name: str
    author: str
    author_ids: list[UUID] = Field(default=[], description="The ids of all their records.")
    par: int | None = Field(
        ge=0, lt=2**63, description="The cost of its proven solution, if it has one."
    )
    uploaded_at: datetime


class Submission(ClientMessage):
    id: UUID = Field(description="Chosen by the client, so that sending it twice counts once.")
    machine: dict[str, Any] = Field(description="The content of a machine file.")
    build_seconds: float | None = Field(
        default=None, ge=0, le=1e9, description="Null earns no score."
    )


class Win(BaseModel):
    id: UUID
    player: str
    player_ids: list[UUID] = Field(default=[], description="The ids of all their records.")
    score: int | None
    cost: int
    run_seconds: float


class Order(StrEnum):
    SCORE = "score"
    COST = "cost"
    TIME = "time"


class ListedWord(BaseModel):
    text: str
    hint: str = ""
    picture: str = Field(default="", max_length=32)
    level: int = Field(default=1, ge=1, le=9)


class WordList(BaseModel):
    name: str
    language: str = Field(default="es", max_length=16)
    picture: str = Field(default="", max_length=32)
    words: list[ListedWord] = Field(min_length=1, max_length=MAX_LIST_WORDS)

    @property
    def digest(self) -> str:
        return digest(self.model_dump_json().encode())


class ListInfo(BaseModel):
    id: UUID
    name: str
    digest: Digest


class SharedRow(ClientMessage):
    table: str
    format: int = Field(description="The version of the progress file whose columns it has.")
    values: str = Field(description="A JSON object, by column.")


class Sync(ClientMessage):
    rows: list[SharedRow] = Field(default=[], max_length=ROWS_AT_ONCE)
    cursor: Cursor = Field(default="", description="The last answer's.")
    receipt: UUID | None = Field(default=None, description="The last one that was given.")


class Synced(BaseModel):
    rows: list[SharedRow] = []
    records: list[Record] = Field(default=[], description="Those of the pupils who own the rows.")
    cursor: Cursor = ""
    has_more: bool = False
    receipt: UUID | None = None
    has_lost_rows: bool = Field(
        default=False, description="The server is back at an older copy: send everything again."
    )
