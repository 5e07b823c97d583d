"""Builds Ahorcado's part of the teacher's report: the words played, by pupil, date and theme.

A word can be guessed without being known, so these figures do not say what a pupil has learnt.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import Connection, Integer, Uuid, func, literal_column, select

from recreo.ahorcado.corrections import Corrections
from recreo.ahorcado.tables import word_results
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.sheet_writer import Sheet
from recreo.core.text import spanish_order
from recreo.pupils.game_report import GameReport, owners_by_id, percent
from recreo.pupils.identity import Player
from recreo.questions.library import Library

_HARDEST_WORDS = 15
_DAYS_SHOWN_SINGLY = 21


class _Count(NamedTuple):
    played: int = 0
    won: int = 0

    def plus(self, other: "_Count") -> "_Count":
        return _Count(self.played + other.played, self.won + other.won)

    @property
    def missed(self) -> int:
        return self.played - self.won

    @property
    def cells(self) -> tuple[int, int, int | None]:
        return self.played, self.won, percent(self.won, self.played)


def build_report(database: Database, pupils: Sequence[Player]) -> GameReport:
    library = Library(database)
    owners, names = owners_by_id(pupils), library.names()
    themes = library.all()
    with database.reading() as connection:
        results = word_results.c
        day = func.date(results.played_at, "localtime")
        days = _counts_by(connection, owners, day, results.player_id)
        games = _counts_by(connection, owners, results.theme_id, results.word, results.question_id)
        corrections = Corrections(connection, themes)
    words = [(corrections.current_word(id, *word).text, id, count) for id, *word, count in games]
    by_day = _summed((day, count) for day, _id, count in days)
    by_pupil = _summed((owners[id], count) for _day, id, count in days)
    by_word = _summed((word, count) for word, _id, count in words)
    by_theme = _summed((names.get(id, _("Otro")), count) for _word, id, count in words)
    return GameReport(
        (_("Palabras jugadas"), _("Adivinadas")),
        {pupil: by_pupil[pupil].cells[:2] for pupil in pupils},
        [_over_time(by_day), _themes(by_theme), _hardest(by_word)],
    )


def _titles() -> tuple[str, ...]:
    return _("Jugadas"), _("Adivinadas"), _("Adivinadas (%)")


def _counts_by(connection: Connection, ids: Iterable[UUID], *keys: Any) -> list[Any]:
    """Counts the words that the players with those `ids` played and won, grouped by the `keys`.

    Each row has the values of the key columns, followed by a `_Count`. Abandoned words are left
    out.
    """
    # The + stops SQLite from using the index, which is slower here than reading the table in order.
    is_wanted = literal_column("+player_id", Uuid).in_(list(ids))
    query = select(func.count(), func.sum(word_results.c.won, type_=Integer), *keys)
    rows = connection.execute(query.where(is_wanted, ~word_results.c.abandoned).group_by(*keys))
    return [(*values, _Count(played, won)) for played, won, *values in rows]


def _summed(pairs: Iterable[tuple[Any, _Count]]) -> defaultdict[Any, _Count]:
    sums: defaultdict[Any, _Count] = defaultdict(_Count)
    for key, count in pairs:
        sums[key] = sums[key].plus(count)
    return sums


def _over_time(by_day: dict[str, _Count]) -> Sheet:
    title = _("Día")
    periods = {date.fromisoformat(day): count for day, count in by_day.items()}
    if len(periods) > _DAYS_SHOWN_SINGLY:
        title = _("Semana del")
        periods = _summed((day - timedelta(day.weekday()), count) for day, count in periods.items())
    rows = [(day.isoformat(), *periods[day].cells) for day in sorted(periods)]
    return Sheet(_("Ahorcado por fecha"), (title, *_titles()), rows, charted=3)


def _themes(by_theme: dict[str, _Count]) -> Sheet:
    rows = [(name, *by_theme[name].cells) for name in sorted(by_theme, key=spanish_order)]
    return Sheet(_("Ahorcado por tema"), (_("Tema"), *_titles()), rows, charted=3)


def _hardest(by_word: dict[str, _Count]) -> Sheet:
    missed = [word for word, count in by_word.items() if count.missed]
    missed.sort(key=lambda word: (-by_word[word].missed, by_word[word].won, spanish_order(word)))
    rows = [(word, *by_word[word].cells, by_word[word].missed) for word in missed[:_HARDEST_WORDS]]
    header = (_("Palabra"), *_titles(), _("Falladas"))
    return Sheet(_("Sin adivinar"), header, rows, charted=4)
