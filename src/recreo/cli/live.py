"""`recreo class live`: opens a game that the class plays at once, on their phones."""

from random import Random

from recreo.cli.assignment import group_name
from recreo.cli.checks import require_within
from recreo.cli.options import (
    JSON,
    THEME,
)
from recreo.cli.parsing import command, flag, option
from recreo.core.i18n import _
from recreo.core.terminal import print_json, say
from recreo.live import plan as plans
from recreo.live.plan import Game
from recreo.pupils.roles import teachers_database
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.teacher.live_games import open_live_game


@command(_("Docente: abre una partida en vivo, para jugar con teléfonos."))
def live(
    theme: str = THEME,
    words: int | None = option("--words", "N", _("Cuántas preguntas."), type=int),
    game: str = option(
        "--game",
        "|".join(Game),
        _("Elegir, escribir, las dos cosas, o el ahorcado."),
        choices=list(map(str, Game)),
        default=Game.CHOOSE,
    ),
    group: str | None = option("--group", _("NOMBRE"), _("La lista de este grupo.")),
    seconds: int = option(
        "--seconds", "S", _("Para cada pregunta o letra."), type=int, default=plans.USUAL_SECONDS
    ),
    teams: int = option(
        "--teams", "N", _("Cuántos equipos, en el ahorcado."), type=int, default=plans.USUAL_TEAMS
    ),
    no_speed: bool = flag("--no-speed", _("La rapidez no da puntos.")),
    as_json: bool = JSON,
) -> None:
    require_within("--seconds", seconds, plans.LEAST_SECONDS, plans.MOST_SECONDS)
    require_within("--teams", teams, 2, len(plans.TEAMS))
    database = teachers_database()
    rules = plans.Rules(game=Game(game), seconds=seconds, teams=teams, counts_speed=not no_speed)
    count = rules.game.usual_words if words is None else words
    plan = plans.make_plan(theme_named(theme, Library(database).all()), rules, count, Random())
    opened = open_live_game(database, plan, group_name(database, group))
    if as_json:
        print_json(opened.model_dump())
    else:
        say(_("Para proyectar (no la compartas): {address}").format(address=opened.host_url))
        say(_("Para los teléfonos: {address}").format(address=opened.join_url))
