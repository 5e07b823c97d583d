"""The ways in which a request fails."""

from http import HTTPStatus

from recreo.core.errors import RecreoError
from recreo.core.i18n import _


class Unreachable(RecreoError):
    """No Recreo server answered. The request may or may not have arrived."""


class Refusal(RecreoError):
    """The server's own answer, with its HTTP status."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status

    @property
    def asks_to_rejoin(self) -> bool:
        """Says whether the server does not know the token that it was shown."""
        return self.status == HTTPStatus.UNAUTHORIZED


class Busy(Refusal):
    """The server has no room for the request now. It is no verdict on what was sent."""

    def __init__(self, retry_seconds: int = 5) -> None:
        super().__init__(HTTPStatus.SERVICE_UNAVAILABLE, _("El servidor está ocupado."))
        self.retry_seconds = retry_seconds
