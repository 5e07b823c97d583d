"""Chooses the five themes that the theme screen shows. The rest are behind "Más temas…"."""

from collections.abc import Sequence
from uuid import UUID

from recreo.questions.vocabulary import Theme, is_built_in

MOST_SUGGESTED = 5
_FIRST_THEMES = ("Animales", "Colores", "Frutas", "Inglés: animales", "Deportes")


def suggested(themes: Sequence[Theme], chosen: Theme, played: Sequence[UUID]) -> list[Theme]:
    """Returns the five themes to offer the pupil first, in their order in `themes`.

    It prefers the theme of words due for review ("Repaso"), then the chosen theme, then the
    teacher's own themes, and then those played most recently. `played` has the ids of the themes
    that the pupil has played, the latest first.
    """

    def priority(theme: Theme) -> tuple[bool, bool, bool, int, bool]:
        age = played.index(theme.id) if theme.id in played else len(played)
        is_first = theme.name in _FIRST_THEMES
        return not theme.source_themes, theme.id != chosen.id, is_built_in(theme), age, not is_first

    best = {theme.id for theme in sorted(themes, key=priority)[:MOST_SUGGESTED]}
    return [theme for theme in themes if theme.id in best]
