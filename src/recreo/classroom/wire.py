"""What travels between a computer and the server, in version 1 of the API."""

import hashlib
from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field

from recreo.core.files import MEGABYTE

API = "/api/v1"
SERVER_HEADER = "Recreo-Api"  # on every answer
MAX_STAGE_SIZE = 16 * MEGABYTE
MAX_LIST_SIZE = 2 * MEGABYTE
MAX_MACHINE_SIZE = MEGABYTE // 2
MAX_LIST_WORDS = 5000
DIGEST = "^[0-9a-f]{32}$"

Digest = Annotated[str, Field(pattern=DIGEST)]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


class Claim(BaseModel):
    """What a client says. An unknown field, such as a score or another's name, is refused."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Problem(BaseModel):
    detail: str


class Joining(Claim):
    code: str
    name: str | None = Field(default=None, description="With none, the token can only read.")
    device: str | None = Field(
        default=None,
        min_length=16,
        description="A secret with which joining again gives the same token.",
    )


class Joined(BaseModel):
    class_id: UUID
    token: str


class ClassInfo(BaseModel):
    id: UUID
    code: str


class PlayerInfo(BaseModel):
    id: UUID
    name: str
    is_open: bool = Field(description="Whether one more computer may join under this name.")


class StageInfo(BaseModel):
    id: UUID
    version: Digest = Field(description="Changes with anything that could change a run or a score.")
    digest: Digest = Field(description="Changes with the bundle: its name and picture too.")
    number: int = Field(description="Which version this is, from 1.")
    name: str
    author: str
    par: int | None = Field(description="The cost of its proven solution, if it has one.")
    uploaded_at: datetime


class Submission(Claim):
    id: UUID = Field(description="Chosen by the client, so that sending it twice counts once.")
    machine: dict[str, Any] = Field(description="The content of a machine file.")
    build_seconds: float | None = Field(
        default=None, ge=0, le=1e9, description="Null earns no score."
    )


class Win(BaseModel):
    id: UUID
    player: str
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
