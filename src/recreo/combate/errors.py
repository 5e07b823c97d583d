"""The library's exceptions."""

from recreo.core.errors import RecreoError


class BusinessException(RecreoError):
    """A rule of the game was broken."""

    def __init__(self, message: str, inner: BaseException | None = None) -> None:
        super().__init__(message)
        if inner is not None:
            self.__cause__ = inner


class ArgumentNullException(ValueError):
    """A name is missing or blank."""
