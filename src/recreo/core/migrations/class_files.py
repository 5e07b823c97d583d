"""Pydantic models that validate the JSON files which earlier releases kept in `classes/`.

The migration turns these files into rows that are sent to other computers. One invalid row would
make a whole .recreo file unusable, so damaged files must be caught here.
"""

from datetime import UTC, datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field, StrictBool

_Text = Annotated[str, Field(pattern=r"^\P{Cc}*$", max_length=1000)]
_Token = Annotated[str, Field(pattern=r"^[!-~]{0,200}$")]
_Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
_Count = Annotated[int, Field(ge=0, lt=2**31)]
_Number = Annotated[float, Field(strict=True, ge=-1e7, le=1e7)]


def _with_a_letter(text: str) -> str:
    if not any(sign.isalpha() and sign not in "ªºʼ" for sign in text):
        raise ValueError(text)
    return text


class Link(BaseModel):
    url: Annotated[str, Field(pattern=r"^https?://[!-~]{1,300}$")] = ""
    code: _Text = ""
    teacher_token: _Token
    player_tokens: dict[str, _Token] = {}


class LastLiveGame(BaseModel):
    path: Annotated[str, Field(pattern=r"^/live/[!-~]{1,200}$")]
    opened_at: Annotated[float, Field(ge=0, lt=2**40)]


class _Word(BaseModel):
    text: Annotated[_Text, AfterValidator(_with_a_letter)]
    hint: _Text
    picture: _Text
    level: _Count


class WordList(BaseModel):
    name: _Text
    language: _Text
    words: list[_Word]


class Stage(BaseModel):
    id: UUID
    version: _Digest
    digest: _Digest
    number: _Count
    name: _Text
    author: _Text
    author_ids: list[UUID] = []
    par: _Count | None
    uploaded_at: AwareDatetime = Field(
        ge=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC)
    )


class _Line(BaseModel):
    kind: Literal["bar", "platform", "rope", "tape"]
    start: tuple[_Number, _Number] = Field(alias="from")
    to: tuple[_Number, _Number]


class _Disc(BaseModel):
    kind: Literal["mass", "fixed_point"]
    at: tuple[_Number, _Number]
    radius: _Number


class _Wheel(BaseModel):
    kind: Literal["wheel"]
    at: tuple[_Number, _Number]
    radius: _Number
    angle: _Number
    clockwise: StrictBool


class _Rocket(BaseModel):
    kind: Literal["rocket"]
    at: tuple[_Number, _Number]
    angle: _Number


class _Machine(BaseModel):
    format: Literal[1]
    pieces: list[_Line | _Disc | _Wheel | _Rocket] = Field(max_length=2000)


class _Submission(BaseModel):
    id: UUID
    machine: _Machine
    build_seconds: Annotated[float, Field(ge=0, le=1e9)] | None = None


class WaitingMachine(BaseModel):
    player: _Text  # This is the pupil's caption, which is all that the first release stored.
    pupil: str = ""
    stage: UUID
    version: _Digest
    submission: _Submission
