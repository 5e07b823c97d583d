"""Which few themes the theme screen puts forward. The rest are one click further."""

from collections.abc import Sequence
from uuid import UUID

from recreo.questions.vocabulary import Theme, is_built_in

MOST_SUGGESTED = 5
_FIRST_THEMES = ("Animales", "Colores", "Frutas", "Inglés: animales", "Deportes")


def suggested(themes: Sequence[Theme], chosen: Theme, played: Sequence[UUID]) -> list[Theme]:
    """Prefers Repaso, the chosen theme, the teacher's own, and then those played last.

    `played` has the ids of the themes that the pupil has played, the latest first.
    """

    def priority(theme: Theme) -> tuple[bool, bool, bool, int, bool]:
        age = played.index(theme.id) if theme.id in played else len(played)
        is_first = theme.name in _FIRST_THEMES
        return not theme.source_themes, theme.id != chosen.id, is_built_in(theme), age, not is_first

    best = {theme.id for theme in sorted(themes, key=priority)[:MOST_SUGGESTED]}
    return [theme for theme in themes if theme.id in best]
