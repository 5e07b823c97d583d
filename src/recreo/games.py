"""The list of Recreo's games, which says where to find each one's window, commands and data.

The launcher, the command line, the merging of databases and the reports all read it. A game's parts
are named as "module:name" and imported on first use, so that listing the games loads none of them.
"""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from recreo.core.i18n import N_

if TYPE_CHECKING:
    from recreo.core.database import Database
    from recreo.core.replicated_table import ReplicatedTable
    from recreo.core.standing import Standing
    from recreo.pupils.game_report import ReportBuilder
    from recreo.pupils.identity import Player
    from recreo.pupils.shop import Shop
    from recreo.ui.window import Activity


class GameEntry(NamedTuple):
    """Everything that the rest of Recreo needs to know about one game.

    `activity`, `commands`, `tables`, `report` and `standing` are "module:name" texts, which `load`
    imports. An empty text means that the game has no such part.
    """

    command: str
    name: str
    description: str  # Shown on the launcher's card, and beside the command in the help.
    activity: str  # The game's `Activity` class. The card's picture is card.svg, beside its module.
    commands: str  # The game's group of commands, or its only command.
    without_display: str  # Tells the user which command to try when no window can open.
    terminal_arguments: tuple[str, ...] = ()  # The arguments that play the game in a terminal.
    tables: str = ""  # A sequence of `ReplicatedTable`.
    report: str = ""  # A `ReportBuilder`.
    standing: str = ""  # A function of the database and a pupil that returns a `Standing`.
    skips_name: bool = False  # If set, the launcher opens the game without asking who is playing.

    @property
    def picture(self) -> Path:
        *packages, _module = self.activity.partition(":")[0].split(".")
        return Path(__file__).parent.joinpath(*packages, "card.svg")

    def create_activity(self, *args: object, **options: object) -> "Activity":
        activity: Activity = load(self.activity)(*args, **options)
        return activity


AHORCADO = GameEntry(
    command="ahorcado",
    name=N_("Ahorcado"),
    description=N_("Adivina palabras y amplía tu vocabulario."),
    activity="ahorcado.presentation.activity:AhorcadoActivity",
    commands="cli.ahorcado:commands",
    without_display=N_("Puedes jugar con «recreo ahorcado --terminal»."),
    terminal_arguments=("--terminal",),
    tables="ahorcado.tables:REPLICATED",
    report="ahorcado.report:build_report",
    standing="ahorcado.standing:standing_of",
)
MAQUINAS = GameEntry(
    command="maquinas",
    name=N_("Máquinas"),
    description=N_("Arma puentes y cohetes con física de verdad."),
    activity="maquinas.presentation.game.activity:MaquinasActivity",
    commands="cli.maquinas:commands",
    without_display=N_("Sin ventana, puedes probar una máquina con «recreo maquinas run»."),
    tables="maquinas.tables:REPLICATED",
    report="maquinas.report:build_report",
    standing="maquinas.standing:standing_of",
    skips_name=True,
)
COMBATE = GameEntry(
    command="combate",
    name=N_("Combate"),
    description=N_("Un duelo de dados: ¿arriesgas o golpeas?"),
    activity="combate.presentation.activity:CombateActivity",
    commands="cli.combate:commands",
    without_display=N_("Puedes ver el combate con «recreo combate fight»."),
    terminal_arguments=("fight",),
    tables="combate.tables:REPLICATED",
    report="combate.report:build_report",
    standing="combate.standing:standing_of",
    skips_name=True,
)
EDITOR = GameEntry(
    command="editor",
    name=N_("Editor"),
    description=N_("Dibuja tus escenarios para Máquinas."),
    activity="maquinas.presentation.editor.activity:EditorActivity",
    commands="cli.editor:edit",
    without_display=N_(
        "En la terminal puedes usar «recreo maquinas check» y «recreo maquinas convert»."
    ),
)
GAMES = {game.command: game for game in (AHORCADO, MAQUINAS, COMBATE, EDITOR)}


def load(name: str) -> Any:
    """Imports and returns the object that a "module:name" text names in the recreo package."""
    module, _colon, member = name.partition(":")
    return getattr(import_module(f"recreo.{module}"), member)


def replicated_tables() -> "Iterator[ReplicatedTable]":
    for game in GAMES.values():
        if game.tables:
            yield from load(game.tables)


def report_builders() -> "dict[GameEntry, ReportBuilder]":
    return {game: load(game.report) for game in GAMES.values() if game.report}


def standings_of(database: "Database", pupil: "Player") -> "dict[GameEntry, Standing]":
    """Returns the pupil's stars, medals and sweets in each game that awards them."""
    return {game: load(game.standing)(database, pupil) for game in GAMES.values() if game.standing}


def shop_of(
    database: "Database", pupil: "Player", standings: "dict[GameEntry, Standing] | None" = None
) -> "Shop":
    """Returns the shop where a pupil spends the sweets that they have earned in all the games.

    A caller that already has the pupil's `standings` passes them, to save working them out again.
    """
    from recreo.pupils.shop import Shop

    earned = standings or standings_of(database, pupil)
    return Shop(database, pupil, {game.command: standing for game, standing in earned.items()})
