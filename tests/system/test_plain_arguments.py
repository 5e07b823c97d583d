from inspect import signature
from pathlib import Path

import pytest

from recreo import cli
from recreo.games import MAQUINAS, GameEntry, load
from recreo.maquinas.cli import app
from recreo.plain_arguments import window_opener


@pytest.mark.parametrize(
    "typed",
    [
        "combate",
        "combate --seed 7",
        "combate menu --db=sqlite:///a.db",
        "combate arena --seed -3 --db sqlite:///a.db",
        "combate duel",
        "combate duel play --rival 9 --seed=2",
        "ahorcado --spelling --seed 4",
        "ahorcado play",
        "maquinas play a.zip",
        "editor mío.XML",
        "maquinas nivel",
        "maquinas play",
        "maquinas play stages",
        "editor nivel/",
    ],
)
def test_a_window_opens_as_the_full_parser_would_open_it(typed, monkeypatch):
    opened = []

    def open_window(game, *args, **options):
        given = signature(load(game.activity)).bind(*args, **options)
        given.apply_defaults()
        opened.append((game, given.arguments))

    monkeypatch.setattr(GameEntry, "open_window", open_window)
    window_opener(typed.split())()
    cli.run(typed.split())
    quickly, parsed = opened
    assert quickly == parsed


def test_maquinas_lists_all_its_commands():
    assert set(MAQUINAS.subcommands) == {command.name for command in app.registered_commands}


def test_a_stage_alone_is_played():
    opener = window_opener(["mío.zip"])
    assert opener.func == MAQUINAS.open_window
    assert opener.keywords == {"path": Path("mío.zip")}


@pytest.mark.parametrize(
    "typed",
    [
        "doctor",
        "ahorcado --seed x",
        "ahorcado --seed",
        "ahorcado --seed 4 --terminal",
        "ahorcado a.xml",
        "ahorcado --spell",
        "ahorcado --spelling=no",
        "combate --spelling",
        "combate --help",
        "combate --rival 2",
        "combate duel --rival 0",
        "combate duel --rival 10",
        "combate duel odds guerrero guerrero",
        "editor a.xml b.xml",
        "maquinas stages",
        "maquinas check a.xml",
        "maquinas --out=a.xml",
        "maquinas -3",
    ],
)
def test_all_else_is_left_to_the_parser(typed):
    assert window_opener(typed.split()) is None
