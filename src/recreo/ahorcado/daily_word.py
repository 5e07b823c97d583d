"""The word of the day, which follows from the date alone."""

from datetime import date
from hashlib import sha256
from uuid import UUID

from recreo.core.i18n import _
from recreo.questions.vocabulary import Theme, borrowing, built_in_themes

DAILY_ID = UUID(int=1)


def daily_theme(day: date) -> Theme:
    """Returns a theme of one word. None comes back until all the Spanish ones have had a day."""
    spanish = (theme for theme in built_in_themes() if theme.language == "es")
    by_key = {word.key: (word, theme) for theme in spanish for word in theme.words}
    shuffled = sorted(by_key, key=lambda key: sha256(key.encode()).digest())
    word, source = by_key[shuffled[day.toordinal() % len(shuffled)]]
    return borrowing(DAILY_ID, _("Palabra del día"), "📅", {word: source})
