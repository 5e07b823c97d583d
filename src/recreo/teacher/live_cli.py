"""`recreo class live`."""

from random import Random
from typing import Annotated

import typer

from recreo.classroom.link import Link
from recreo.core.commands import JsonFlag
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.terminal import print_json, say
from recreo.live import plan as plans
from recreo.live.plan import Game
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.teacher.assignment_cli import group_named
from recreo.teacher.live_games import open_live_game


def live(
    theme: Annotated[str, typer.Argument(metavar=_("TEMA"))],
    words: Annotated[
        int | None, typer.Option("--words", metavar="N", help=_("Cuántas palabras."))
    ] = None,
    game: Annotated[
        Game, typer.Option("--game", help=_("Elegir, escribir, las dos cosas, o el ahorcado."))
    ] = Game.CHOOSE,
    group: Annotated[
        str | None, typer.Option("--group", metavar=_("NOMBRE"), help=_("La lista de este grupo."))
    ] = None,
    seconds: Annotated[
        int, typer.Option("--seconds", metavar="S", help=_("Para cada pregunta o letra."))
    ] = plans.USUAL_SECONDS,
    teams: Annotated[
        int, typer.Option("--teams", metavar="N", help=_("Cuántos equipos, en el ahorcado."))
    ] = plans.USUAL_TEAMS,
    no_speed: Annotated[
        bool, typer.Option("--no-speed", help=_("La rapidez no da puntos."))
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    for flag, value, least, most in (
        ("--seconds", seconds, plans.LEAST_SECONDS, plans.MOST_SECONDS),
        ("--teams", teams, 2, len(plans.TEAMS)),
    ):
        if not least <= value <= most:
            message = _("{flag} debe estar entre {least} y {most}.")
            raise typer.BadParameter(message.format(flag=flag, least=least, most=most))
    link, database = Link.required(), Database()
    rules = plans.Rules(game=game, seconds=seconds, teams=teams, counts_speed=not no_speed)
    count = game.usual_words if words is None else words
    plan = plans.make_plan(theme_named(theme, Library(database).all()), rules, count, Random())
    opened = open_live_game(database, link, plan, group_named(database, group))
    if as_json:
        print_json(opened.model_dump())
    else:
        say(_("Para proyectar (no la compartas): {address}").format(address=opened.host_url))
        say(_("Para los teléfonos: {address}").format(address=opened.join_url))
