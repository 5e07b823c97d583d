"""The errors with which a request to the classroom server fails."""

from http import HTTPStatus

from recreo.core.errors import RecreoError
from recreo.core.i18n import _


class Unreachable(RecreoError):
    """No Recreo server answered. The request may or may not have arrived."""


class Refusal(RecreoError):
    """The server answered with an error. It carries the server's message and the HTTP status."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status

    @property
    def asks_to_rejoin(self) -> bool:
        """Says whether the server rejected this computer's token, so it must rejoin the class."""
        return self.status == HTTPStatus.UNAUTHORIZED


class Busy(Refusal):
    """The server is too busy for the request now. The same request may succeed later."""

    def __init__(self, retry_seconds: int = 5) -> None:
        super().__init__(HTTPStatus.SERVICE_UNAVAILABLE, _("El servidor está ocupado."))
        self.retry_seconds = retry_seconds
