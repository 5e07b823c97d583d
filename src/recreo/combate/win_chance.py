"""One fighter's chance of winning, for code that must load before NumPy does."""

from recreo.combate.personaje import Personaje


def win_chance(first: Personaje, second: Personaje, next_to_attack: int | None = None) -> float:
    """Returns the first one's chance. In mid-fight, pass whose turn it is, 0 or 1."""
    from recreo.combate.odds import Stats, exact_odds

    return exact_odds(Stats.of(first), Stats.of(second), next_to_attack=next_to_attack).win[0]
