"""How some pupils are doing, as tables that the window and every file format share."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import Connection, Integer, Uuid, func, literal_column, select

from recreo.ahorcado.history import word_results
from recreo.ahorcado.library import Library
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.players import Player
from recreo.core.sheet_writer import Cell, Sheet
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.progress import stage_wins
from recreo.maquinas.play.score import par_of, stars_for
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import StageIdentity

_HARDEST_WORDS = 15
_DAYS_SHOWN_SINGLY = 21


class ClassReport(NamedTuple):
    pupils: Sheet
    over_time: Sheet
    by_theme: Sheet
    hardest: Sheet
    machines: Sheet


class _Tally(NamedTuple):
    played: int = 0
    won: int = 0

    def plus(self, other: "_Tally") -> "_Tally":
        return _Tally(self.played + other.played, self.won + other.won)

    @property
    def cells(self) -> tuple[int, int, int | None]:
        return self.played, self.won, round(100 * self.won / self.played) if self.played else None


class _Best(NamedTuple):
    cost: int
    score: int | None


def build_report(database: Database, pupils: Sequence[Player]) -> ClassReport:
    owners = {id: pupil for pupil in pupils for id in pupil.ids}
    names = Library(database).names()
    with database.transaction() as connection:
        results = word_results.c
        day = func.date(results.played_at, "localtime")
        by_day, by_id = _tallies(connection, owners, day, results.player_id)
        by_word, by_theme = _tallies(connection, owners, results.word, results.theme_id)
        stages = _wins(connection, owners)
    counts = (_("Jugadas"), _("Adivinadas"), _("Acierto (%)"))
    themes = _joined((names.get(id, _("Otro")), tally) for id, tally in by_theme.items())
    missed = (pair for pair in by_word.items() if pair[1].won < pair[1].played)
    hardest = sorted(missed, key=lambda pair: (pair[1].won - pair[1].played, pair[1].won, pair[0]))
    return ClassReport(
        _pupils(
            pupils, _joined((owners[id], tally) for id, tally in by_id.items()), stages, counts
        ),
        _over_time(by_day, counts),
        Sheet(
            _("Por tema"),
            (_("Tema"), *counts),
            [(name, *themes[name].cells) for name in sorted(themes)],
            3,
        ),
        Sheet(
            _("Palabras difíciles"),
            (_("Palabra"), *counts, _("Falladas")),
            [
                (word, *tally.cells, tally.played - tally.won)
                for word, tally in hardest[:_HARDEST_WORDS]
            ],
            4,
        ),
        _machines(stages),
    )


def _tallies(connection: Connection, ids: Iterable[UUID], *keys: Any) -> list[dict[Any, _Tally]]:
    """By each of the keys, from one pass over the results."""
    # The + keeps SQLite off the index, through which it would jump about the whole file.
    is_wanted = literal_column("+player_id", Uuid).in_(list(ids))
    query = select(func.count(), func.sum(word_results.c.won, type_=Integer), *keys)
    rows = connection.execute(query.where(is_wanted).group_by(*keys)).all()
    return [
        _joined((values[place], _Tally(played, won)) for played, won, *values in rows)
        for place in range(len(keys))
    ]


def _joined(pairs: Iterable[tuple[Any, _Tally]]) -> defaultdict[Any, _Tally]:
    joined: defaultdict[Any, _Tally] = defaultdict(_Tally)
    for key, tally in pairs:
        joined[key] = joined[key].plus(tally)
    return joined


def _over_time(by_day: dict[str, _Tally], counts: Sequence[str]) -> Sheet:
    is_weekly = len(by_day) > _DAYS_SHOWN_SINGLY
    days = ((date.fromisoformat(day), tally) for day, tally in by_day.items())
    periods = _joined((day - timedelta(day.weekday() * is_weekly), tally) for day, tally in days)
    rows = [(day.isoformat(), *periods[day].cells) for day in sorted(periods)]
    return Sheet(_("En el tiempo"), (_("Semana del") if is_weekly else _("Día"), *counts), rows, 3)


class _Stage(NamedTuple):
    name: str
    par: int | None
    winners: dict[Player, _Best]


@cache
def _campaign() -> dict[StageIdentity, tuple[str, int | None]]:
    delegate = BusinessDelegate()
    stages = map(delegate.open_stage, campaign_stages())
    return {delegate.identify(stage): (str(stage.name), par_of(stage)) for stage in stages}


def _wins(connection: Connection, owners: dict[UUID, Player]) -> list[_Stage]:
    """The campaign's stages in order, and then any other that someone has won."""
    stages = {identity: _Stage(_(name), par, {}) for identity, (name, par) in _campaign().items()}
    wins = select(
        *stage_wins.c["player_id", "stage_id", "stage_version", "stage_name", "cost", "score"]
    )
    for player_id, id, version, name, cost, score in connection.execute(
        wins.where(stage_wins.c.player_id.in_(list(owners))).order_by("stage_name", "id")
    ):
        winners = stages.setdefault(
            StageIdentity(id, version), _Stage(name or _("Escenario sin nombre"), None, {})
        ).winners
        old = winners.get(owners[player_id], _Best(cost, score))
        scores = [each for each in (old.score, score) if each is not None]
        winners[owners[player_id]] = _Best(min(old.cost, cost), max(scores, default=None))
    return list(stages.values())


def _pupils(
    pupils: Sequence[Player],
    tallies: dict[Player, _Tally],
    stages: list[_Stage],
    counts: Sequence[str],
) -> Sheet:
    won = Counter(pupil for stage in stages for pupil in stage.winners)
    stars: Counter[Player] = Counter()
    for stage in stages:
        for pupil, best in stage.winners.items() if stage.par is not None else ():
            stars[pupil] += stars_for(best.cost, stage.par)
    header = (_("Nombre"), _("Grupo"), *counts, _("Escenarios"), _("Estrellas"))
    rows = [
        (each.name, each.group, *tallies[each].cells, won[each], stars[each]) for each in pupils
    ]
    return Sheet(_("Estudiantes"), header, rows, 4)


def _machines(stages: list[_Stage]) -> Sheet:
    rows: list[tuple[Cell, ...]] = []
    for stage in stages:
        if bests := list(stage.winners.values()):
            scores = [best.score for best in bests if best.score is not None]
            rows.append(
                (
                    stage.name,
                    len(bests),
                    min(best.cost for best in bests),
                    max(scores, default=None),
                )
            )
    return Sheet(
        _("Máquinas"),
        (_("Escenario"), _("Lo ganaron"), _("Menor costo"), _("Mejor puntaje")),
        rows,
        1,
    )
