"""The exceptions that the classic fight's public classes raise."""

from recreo.core.errors import RecreoError


class BusinessException(RecreoError):
    """A rule of the classic fight was broken, such as a level out of range or an unknown class."""

    def __init__(self, message: str, inner: BaseException | None = None) -> None:
        super().__init__(message)
        if inner is not None:
            self.__cause__ = inner


class ArgumentNullException(ValueError):
    """A character's name is missing or blank."""
