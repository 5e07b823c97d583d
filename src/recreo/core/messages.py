"""The base class for the JSON messages that clients send to the server."""

from pydantic import BaseModel, ConfigDict


class ClientMessage(BaseModel):
    """A request body that rejects unknown fields, so a client cannot slip in a score or a name."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)
