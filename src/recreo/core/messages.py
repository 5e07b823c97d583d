"""The base of what a client sends to the server as JSON."""

from pydantic import BaseModel, ConfigDict


class ClientMessage(BaseModel):
    """Refuses an unknown field, such as a score or another's name."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)
