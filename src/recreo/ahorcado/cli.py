"""`recreo ahorcado`."""

from typing import TYPE_CHECKING, Annotated

import typer

from recreo.ahorcado import texts
from recreo.ahorcado.vocabulary import built_in_themes, theme_named
from recreo.core.commands import JsonFlag, SeedOption, command_group, run_commands
from recreo.core.i18n import _
from recreo.core.terminal import print_json, say
from recreo.ui.display import show_activity

if TYPE_CHECKING:
    from recreo.ui.window import Activity

app = command_group(
    _("Adivina palabras letra por letra. Sin orden, hace «play»: acepta --terminal y --seed N.")
)


def run(args: list[str]) -> int:
    return run_commands(app, "recreo ahorcado", args, default="play")


@app.command("play", help=_("Juega en una ventana o en la terminal."))
def play(
    terminal: Annotated[bool, typer.Option("--terminal", help=_("Juega en la terminal."))] = False,
    seed: SeedOption = None,
    spelling: Annotated[bool, typer.Option("--spelling", help=texts.spelling_mode())] = False,
) -> int:
    def create() -> "Activity":
        from recreo.ahorcado.presentation.activity import AhorcadoActivity

        return AhorcadoActivity(seed, spelling=spelling)

    if not terminal:
        return show_activity(create, _("Puedes jugar con «recreo ahorcado --terminal»."))
    from recreo.ahorcado.terminal import play as play_in_terminal

    play_in_terminal(seed, spelling=spelling)
    return 0


@app.command("words", help=_("Muestra las palabras que se pueden jugar."))
def words(
    theme: Annotated[
        str | None, typer.Option("--theme", metavar=_("TEMA"), help=_("Solo las de este tema."))
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    themes = built_in_themes()
    if theme is not None:
        themes = [theme_named(theme, themes)]
    if as_json:
        rows = [
            {
                "word": word.text,
                "hint": word.hint,
                "theme": each.name,
                "picture": word.picture or None,
            }
            for each in themes
            for word in each.words
        ]
        print_json({"words": rows})
        return
    for each in themes:
        say(f"{each.name} ({len(each.words)})", "bold")
        say("".join(f"  {word.text}: {word.hint}\n" for word in each.words))
