"""Counts the Ahorcado stars that a player who knows no word can earn by guessing.

Usage: .venv/bin/python benchmarks/blind_play.py [DAYS]

Each day, in each built-in theme, the player plays every step and all of Repaso with one fixed
sequence of letters. Wherever options are offered, it asks for them and picks at random.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))

from recreo.core.database import Database
from recreo.questions.vocabulary import built_in_themes
from tests.support.blind_player import earnings_of, play_blindly

days, random = int(sys.argv[1]) if sys.argv[1:] else 3, Random(1)
stars, learnt, gold, words = Counter(), 0, 0, 0
with tempfile.TemporaryDirectory() as folder:
    for number, theme in enumerate(built_in_themes()):
        database = Database(Path(folder, f"{number}.db"))
        game = play_blindly(database, "Ana", theme, days, random, takes_options=True)
        own_stars, own_learnt, own_gold = earnings_of(game, theme)
        stars.update(own_stars)
        learnt, gold, words = learnt + own_learnt, gold + own_gold, words + len(theme.words)
for count in range(4):
    print(f"Steps with {count} stars after {days} days: {stars[count]} of {stars.total()}")
print(f"Words learnt: {learnt} of {words}. Gold stickers: {gold}.")
sys.exit(bool(stars[3] or learnt))
