"""Checks the loads in random trusses, under a slow vehicle, against their influence lines."""

import sys
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.bridges import crossing_errors

CROSSINGS, LIMIT = 40, 0.02

at_any_moment, in_a_peak = map(
    max, zip(*(crossing_errors(Random(seed)) for seed in range(CROSSINGS)), strict=True)
)
print(f"Worst moment, of the greatest load: {at_any_moment:.2%} (limit {LIMIT:.0%})")
print(f"Worst error in a bar's own peak: {in_a_peak:.2%} (limit {LIMIT:.0%})")
sys.exit(bool(max(at_any_moment, in_a_peak) > LIMIT))
