import subprocess
import sys

from recreo.games import AHORCADO, MAQUINAS

SLOW_TO_IMPORT = {"alembic", "httpx", "numpy", "openpyxl", "pydantic", "pymunk", "soundfile"}


def test_a_games_first_screen_needs_none_of_the_slow_libraries():
    modules = ["recreo." + game.activity.partition(":")[0] for game in (AHORCADO, MAQUINAS)]
    code = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert set(modules) <= set(loaded)
    assert not SLOW_TO_IMPORT & set(loaded)
