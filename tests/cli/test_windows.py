from inspect import signature
from pathlib import Path

import pytest

from recreo import cli, launcher
from recreo.games import GameEntry, load


@pytest.fixture
def opened(monkeypatch):
    """Collects each game that would open, with what its activity is given beyond its defaults."""
    games = []

    def create_activity(game, *args, **options):
        expected = signature(load(game.activity))
        given = expected.bind(*args, **options).arguments
        changed = {k: v for k, v in given.items() if v != expected.parameters[k].default}
        games.append((game.command, changed))

    monkeypatch.setattr(GameEntry, "create_activity", create_activity)
    monkeypatch.setattr(launcher, "show_activity", lambda create, *_args, **_options: create() or 0)
    return games


@pytest.mark.parametrize(
    ("typed", "given"),
    [
        ("combate", {}),
        ("combate --seed 7", {"seed": 7}),
        ("combate menu --db=sqlite:///a.db", {"url": "sqlite:///a.db"}),
        ("combate arena --seed -3 --db x", {"seed": -3, "url": "x", "start": "classic"}),
        ("combate duel", {"start": "duel"}),
        ("combate duel play --rival 9 --seed=2", {"seed": 2, "start": "duel", "rival_number": 9}),
        ("ahorcado --spelling --seed 4", {"seed": 4, "spelling": True}),
        ("ahorcado play", {}),
        ("maquinas play a.zip", {"path": Path("a.zip")}),
        ("editor mío.XML", {"path": Path("mío.XML")}),
        ("maquinas nivel", {"path": Path("nivel")}),
        ("maquinas play", {}),
        ("maquinas play stages", {"path": Path("stages")}),
        ("editor nivel/", {"path": Path("nivel")}),
    ],
)
def test_a_window_opens_with_what_was_typed(opened, typed, given):
    assert cli.run(typed.split()) == 0
    assert opened == [(typed.split()[0], given)]


def test_a_stage_alone_is_played(opened):
    cli.run(["mío.zip"])
    assert opened == [("maquinas", {"path": Path("mío.zip")})]


@pytest.mark.parametrize(
    "typed",
    [
        "ahorcado --seed x",
        "ahorcado --seed",
        "ahorcado a.xml",
        "ahorcado --spell",
        "ahorcado --spelling=no",
        "combate --spelling",
        "combate --rival 2",
        "combate duel --rival 0",
        "combate duel --rival 10",
        "editor a.xml b.xml",
        "maquinas --out=a.xml",
        "maquinas -3",
    ],
)
def test_wrong_usage_opens_no_window(opened, typed):
    assert cli.run(typed.split()) == 2
    assert not opened
