"""Times Combate's exact odds and batch simulation against simpler ways to get the same results.

Pass --icepool to add a slow comparison with that dice library.
"""

import sys
import time
import tracemalloc
from itertools import product

import numpy as np

from recreo.combate.character import Character, generic_character
from recreo.combate.duel.best_play import BestPlay
from recreo.combate.duel.rules import Kind, plain_sides
from recreo.combate.fight import FightRun, FightSetup
from recreo.combate.odds import Stats, damages, exact_odds
from recreo.combate.simulation import simulate


def pair(first, second):
    return Stats.of(generic_character(1, first).build()), Stats.of(
        generic_character(2, second).build()
    )


def timed(work, *args, runs=3):
    times = []
    for _run in range(runs):
        damages.cache_clear()
        start = time.perf_counter()
        result = work(*args)
        times.append(time.perf_counter() - start)
    return min(times), result


def race(a, b, first, second):
    """Returns the chance that fighter `a` beats fighter `b`.

    `first[n]` is the chance that `a` has not yet dealt enough damage to win after n attacks, and
    `second[n]` is the same for `b`.
    """
    a_first = 0.5 if a.level == b.level else float(a.level < b.level)
    return sum(
        (first[n] - first[n + 1]) * (a_first * second[n] + (1 - a_first) * second[n + 1])
        for n in range(len(first) - 1)
    )


def by_fft(a, b):
    sides = []
    for attacker, defender in ((a, b), (b, a)):
        step = np.bincount(damages(attacker.power, defender.defence)) / 91**2
        size = 1 << (defender.life + len(step)).bit_length()
        sides.append((np.fft.rfft(step, size), size, defender.life))
    sums, alive = [np.ones(1), np.ones(1)], [[1.0], [1.0]]
    while alive[0][-1] * alive[1][-1] > 1e-13:
        for side, (step, size, life) in enumerate(sides):
            sums[side] = np.fft.irfft(np.fft.rfft(sums[side], size) * step, size)[:life]
            alive[side].append(sums[side].sum())
    return race(a, b, *alive)


def by_icepool(a, b, attacks=80):
    import icepool

    alive = []
    for attacker, defender in ((a, b), (b, a)):
        damage = icepool.Die(damages(attacker.power, defender.defence).tolist())
        needed = damage.time_to_sum(defender.life, attacks)
        alive.append([float(needed.probability(">", n)) for n in range(attacks)])
    return race(a, b, *alive)


def by_objects(fights):
    """Plays that many fights one by one with the game's classes, as a baseline for `simulate`.

    It does not write the result file that a real fight writes.
    """
    for seed in range(fights):
        FightRun(FightSetup((Character(1, "A", 1, 1), Character(2, "B", 1, 2)), seed)).replay()


def peak_memory(fights):
    tracemalloc.start()
    simulate(*pair(1, 1), fights, 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def speed_up(plain, levels, runs=3):
    (ours, odds), (theirs, chance) = (
        timed(exact_odds, *pair(*levels)),
        timed(plain, *pair(*levels), runs=runs),
    )
    assert abs(odds.win[0] - chance) < 1e-9
    print(f"levels {levels}: {ours * 1000:.1f} ms, {plain.__name__} {theirs * 1000:.0f} ms")
    return theirs / ours


if __name__ == "__main__":
    figures = {
        "odds at level 100, times faster than FFT": (speed_up(by_fft, (100, 100)), 4),
        "simulate, times faster than Combate": (
            timed(by_objects, 2000)[0] * 500 / timed(simulate, *pair(1, 1), 10**6)[0],
            30,
        ),
        "memory for a million fights over ten million": (
            peak_memory(10**6) / peak_memory(10**7),
            0.9,
        ),
    }
    slowest = max(timed(BestPlay, plain_sides(*kinds))[0] for kinds in product(Kind, repeat=2))
    figures["the slowest pairing of the duel, solved so many times a second"] = (1 / slowest, 1)
    print(f"with no common factor to exploit: {speed_up(by_fft, (97, 99)):.1f} times faster")
    if "--icepool" in sys.argv:
        figures["odds at level 1, times faster than icepool"] = (
            speed_up(by_icepool, (1, 1), 1),
            1000,
        )
    for name, (value, least) in figures.items():
        print(f"{name}: {value:.2f} (at least {least})")
    sys.exit(any(value < least for value, least in figures.values()))
