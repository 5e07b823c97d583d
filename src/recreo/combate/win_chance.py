"""Gives a character's chance of winning an automatic fight, without loading NumPy until asked.

It wraps `odds.exact_odds`, whose import would make windows open later.
"""

from recreo.combate.personaje import Personaje


def win_chance(first: Personaje, second: Personaje, next_to_attack: int | None = None) -> float:
    """Returns the chance that `first` wins an automatic fight, from the life that each has now.

    For a fight under way, `next_to_attack` is 0 if `first` attacks next, or 1 if `second` does.
    """
    from recreo.combate.odds import Stats, exact_odds

    return exact_odds(Stats.of(first), Stats.of(second), next_to_attack=next_to_attack).win[0]
