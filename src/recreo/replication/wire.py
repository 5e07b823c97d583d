"""The JSON messages with which a computer joins the classroom server, signs in and syncs.

They belong to version 2 of the API.
"""

from typing import Annotated
from uuid import UUID

from pydantic import BaseModel, Field

from recreo.core.blobs import DIGEST_PATTERN
from recreo.core.messages import ClientMessage
from recreo.replication.pages import Page
from recreo.replication.school import MOST_KEYS, HexKey

API = "/api/v2"
# Every answer carries both, so that another program's "not found" never passes for the server's.
SERVER_HEADER, FORMAT_HEADER = "Recreo-Api", "Recreo-Format"
ROWS_AT_ONCE = 1000
MOST_RECORDS = 10_000

Digest = Annotated[str, Field(pattern=DIGEST_PATTERN)]
Cursors = dict[str, Annotated[str, Field(pattern=r"^[0-9a-f]{32} \d{1,18}$")]]


class RefusalBody(BaseModel):
    detail: str


class Joining(ClientMessage):
    code: str


class SigningIn(ClientMessage):
    records: Page = Field(description="The pupil's rows of `players`. A guest's may be new.")
    proof: str = Field(
        max_length=64, description="Stands for the pictures. It is empty if none are asked."
    )


class NewCode(ClientMessage):
    disconnects: bool = Field(description="Whether the joined computers must type it too.")


class Token(BaseModel):
    token: str


class ClassInfo(BaseModel):
    id: UUID
    host: str = Field(description="The name to try when the server's address stops answering.")
    url: str = Field(description="The address at which the class is likeliest to reach it.")
    school: list[HexKey] = Field(description="The public halves of its teachers' keys.")
    code: str = Field(default="", description="Only a teacher is told.")
    keys: list[HexKey] = Field(default=[], description="Only a teacher is told.")


class Sync(ClientMessage):
    """What a computer sends the server to sync: its unsent rows, and how far it has downloaded."""

    format: int = Field(description="The version of the tables, as in a .recreo file.")
    pages: list[Page] = Field(default=[], max_length=100)
    receipt: UUID | None = Field(default=None, description="From the last answer.")
    cursors: Cursors = Field(default={}, description="From the last answer.")
    pupils: list[UUID] = Field(default=[], max_length=MOST_RECORDS, description="Who plays here.")
    groups: list[UUID] = Field(default=[], max_length=MOST_RECORDS, description="Their groups.")
    blobs: list[Digest] = Field(default=[], max_length=ROWS_AT_ONCE, description="Those to fetch.")
    keys: list[HexKey] = Field(default=[], max_length=MOST_KEYS, description="A teacher's.")
    wants_inventory: bool = Field(default=False, description="It has rows from Recreo 0.1.0.")


class RefusedRow(BaseModel):
    page: int
    row: int
    cause: str


class Synced(BaseModel):
    """A sync's answer: the rows that the server refused, and its new rows for the computer."""

    info: ClassInfo
    has_lost_rows: bool = Field(
        default=False, description="The server is back at an older copy: start all over."
    )
    refused: list[RefusedRow] = Field(default=[], description="The server has all the others.")
    pages: list[Page] = []
    receipt: UUID | None = None
    cursors: Cursors = {}
    has_more: bool = False
    inventory: list[str] | None = Field(default=None, description="Digests of the class's ids.")
