"""Words, themes, and the themes that come with Recreo."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from uuid import UUID

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import fold, tidy, without_accent

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Word:
    text: str
    hint: str = ""
    picture: str = ""  # an emoji, a colour as #RRGGBB, or nothing
    level: int = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", tidy(self.text))

    @property
    def masked_hint(self) -> str:
        """The hint with the word itself, and its plural, blanked out."""
        hint = tidy(self.hint)
        pattern = rf"(?<!\w){re.escape(_plain(self.text))}(?:e?s)?(?!\w)"
        for found in reversed(list(re.finditer(pattern, _plain(hint)))):
            hint = hint[: found.start()] + "___" + hint[found.end() :]
        return hint


def _plain(text: str) -> str:
    """Like `fold`, but every character keeps its position."""
    return "".join(without_accent(sign.lower()[0]) for sign in text)


@dataclass(frozen=True)
class Theme:
    id: UUID
    name: str
    words: tuple[Word, ...]
    language: str = "es"
    picture: str = ""


def built_in_themes() -> list[Theme]:
    return sorted(map(_read_theme, DATA.glob("*.toml")), key=lambda theme: fold(theme.name))


def theme_named(name: str, themes: Sequence[Theme]) -> Theme:
    for theme in themes:
        if fold(theme.name) == fold(name):
            return theme
    message = _("No existe el tema «{name}». Los temas son: {names}.")
    raise RecreoError(message.format(name=name, names=", ".join(theme.name for theme in themes)))


def _read_theme(path: Path) -> Theme:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    words = tuple(
        Word(entry["word"], entry["hint"], entry.get("picture", ""), entry["level"])
        for entry in data["words"]
    )
    return Theme(UUID(data["id"]), data["name"], words, data["language"], data["picture"])
