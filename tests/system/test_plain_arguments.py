from pathlib import Path

import pytest

from recreo.games import AHORCADO, COMBATE, EDITOR, MAQUINAS
from recreo.plain_arguments import window_opener


@pytest.mark.parametrize(
    ("typed", "game", "args", "options"),
    [
        ("combate", COMBATE, (), {}),
        ("combate --seed 7", COMBATE, (), {"seed": 7}),
        ("ahorcado --spelling --seed 4", AHORCADO, (), {"seed": 4, "spelling": True}),
        ("editor mío.XML", EDITOR, (Path("mío.XML"),), {}),
        ("mío.zip", MAQUINAS, (Path("mío.zip"),), {}),
    ],
)
def test_plain_arguments_open_the_games_window(typed, game, args, options):
    opener = window_opener(typed.split())
    assert opener.func == game.open_window
    assert opener.args == args
    assert opener.keywords == options


@pytest.mark.parametrize(
    "typed",
    [
        "doctor",
        "ahorcado --seed x",
        "ahorcado --seed",
        "ahorcado --seed 4 --terminal",
        "ahorcado a.xml",
        "combate --spelling",
        "maquinas check a.xml",
        "maquinas --out=a.xml",
    ],
)
def test_all_else_is_left_to_the_parser(typed):
    assert window_opener(typed.split()) is None
