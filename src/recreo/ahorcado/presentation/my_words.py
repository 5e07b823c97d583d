"""The screen "Mis palabras", which lists the words that a player has learnt or has to review."""

from collections import Counter

from recreo.ahorcado.game import Game
from recreo.core.clock import today
from recreo.core.i18n import _, ngettext
from recreo.exercises.review import ReviewState, ReviewStatus
from recreo.ui.layouts import column, grid
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, card, label


class MyWordsScreen(Screen):
    def __init__(self, game: Game, back: Action) -> None:
        super().__init__(_("Mis palabras"), back)
        known = game.review_schedule().played_words(game.themes)
        counts = Counter(state.status for _theme, _word, state in known)
        names = {
            ReviewStatus.DUE: _("Por repasar"),
            ReviewStatus.LEARNING: _("Aprendiendo"),
            ReviewStatus.LEARNT: _("Aprendidas"),
        }
        figures = (
            card(
                label(str(counts[status]), "title", centered=True),
                label(name, "muted", centered=True),
                spacing=0,
                margin=8,
            )
            for status, name in names.items()
        )
        body = column(grid(figures, 3))
        if known:
            table = Table(
                _("Mis palabras"),
                [_("Palabra"), _("Tema"), _("Estado"), _("Vuelve"), _("Significado")],
            )
            known.sort(key=lambda entry: entry[2].status is not ReviewStatus.DUE)
            table.set_rows(
                [
                    (word.text, theme.name, names[state.status], _when(state), word.hint)
                    for theme, word, state in known
                ]
            )
            body.addWidget(table)
            self.setFocusProxy(table)
        else:
            body.addWidget(
                label(
                    _("Juega una ronda, y aquí verás qué aprendiste y qué toca repasar."),
                    "lead",
                    centered=True,
                ),
                1,
            )
        self.fill(body, width=1100)


def _when(state: ReviewState) -> str:
    days = (state.due - today()).days
    if state.status is ReviewStatus.DUE or days < 1:
        return _("Hoy")
    return ngettext("En {count} día", "En {count} días", days).format(count=days)
