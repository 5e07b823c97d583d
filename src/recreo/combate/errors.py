"""The exceptions for invalid fighters and fights, such as a blank name or a level out of range."""

from recreo.core.errors import RecreoError


class BusinessException(RecreoError):
    """Raised when a fighter or a fight breaks the game's rules, as with a level out of range."""

    def __init__(self, message: str, inner: BaseException | None = None) -> None:
        super().__init__(message)
        if inner is not None:
            self.__cause__ = inner


class ArgumentNullException(ValueError):
    """A character's name is missing or blank."""
