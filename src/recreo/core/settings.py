"""Loads and saves this computer's settings, such as the language, text size and volume.

They are in a small JSON file, so that start-up does not need the database.
"""

from typing import NamedTuple

from recreo.core.files import data_folder, read_json, write_versioned
from recreo.core.i18n import DEFAULT_LANGUAGE, LANGUAGES

FORMAT = 1
FILE_NAME = "settings.json"
TEXT_SIZES = (100, 125, 150, 200)
VOLUMES = (20, 40, 60, 80, 100)


class Settings(NamedTuple):
    language: str = DEFAULT_LANGUAGE
    dark: bool = False
    text_size: int = 100
    animations: bool = True
    volume: int = 80
    muted: bool = False
    silenced: bool = False  # The teacher sets this, and a pupil cannot undo it.


_CHOICES: dict[str, tuple[object, ...]] = {
    "language": tuple(LANGUAGES),
    "dark": (False, True),
    "text_size": TEXT_SIZES,
    "animations": (False, True),
    "volume": VOLUMES,
    "muted": (False, True),
    "silenced": (False, True),
}


def load_settings() -> Settings:
    """Reads the settings file.

    A missing or invalid value gets its default, so Recreo always opens.
    """
    stored = read_json(data_folder() / FILE_NAME)
    return Settings(**{key: stored[key] for key in _CHOICES if stored.get(key) in _CHOICES[key]})


def save_settings(settings: Settings) -> None:
    path = data_folder() / FILE_NAME
    write_versioned(path, FORMAT, {**read_json(path), **settings._asdict()})
