"""The screen of settings: language, colours, text size, animations and volume."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from recreo.core.i18n import LANGUAGES, _, format_percent, language, set_language
from recreo.core.settings import TEXT_SIZES, VOLUMES
from recreo.ui import sound, theme
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import STRETCH, column
from recreo.ui.localisation import localise_qt
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, card, choice, label


class SettingsScreen(Screen):
    def __init__(self, back: Action, rebuild: Callable[[str], object], focused: str) -> None:
        super().__init__(_("Ajustes"), back)
        self._rebuild = rebuild
        current = theme.settings()._replace(language=language())._asdict()
        questions: dict[str, tuple[str, Mapping[Any, str]]] = {
            "language": (_("Idioma"), LANGUAGES),
            "dark": (_("Colores"), {False: _("Claro"), True: _("Oscuro")}),
            "text_size": (
                _("Tamaño del texto"),
                {size: format_percent(size) for size in TEXT_SIZES},
            ),
            "animations": (_("Animaciones"), {True: _("Sí"), False: _("No")}),
            "volume": (_("Volumen"), {volume: format_percent(volume) for volume in VOLUMES}),
        }
        answers = {
            key: choice(options, current[key], partial(self._change, key))
            for key, (_title, options) in questions.items()
        }
        rows = (
            column(label(questions[key][0], "heading"), answers[key], spacing=6) for key in answers
        )
        self.fill(column(card(*rows, spacing=10, margin=18), STRETCH), width=820)
        self.setFocusProxy(answers[focused])

    def _change(self, key: str, value: Any) -> None:
        settings = theme.settings()._replace(**{key: value})
        if key == "language":
            set_language(value)
            localise_qt()
        theme.apply(settings)
        with reporting(self):
            sound.speaker().adopt(settings)
        if key == "volume":
            sound.play(sound.WIN)
        self._rebuild(key)
