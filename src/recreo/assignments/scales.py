"""The scales that schools mark on. A mark grows in proportion to the right answers."""

from recreo.core.errors import RecreoError
from recreo.core.i18n import _, format_list

SCALES = {"0-5": (0, 5), "1-7": (1, 7), "0-10": (0, 10), "0-20": (0, 20), "0-100": (0, 100)}
DEFAULT_SCALE = "0-10"


def scale_named(typed: str) -> str:
    """Also takes a scale's top alone, as in "7"."""
    for name, (_low, high) in SCALES.items():
        if typed.strip().replace("–", "-") in (name, str(high)):
            return name
    raise RecreoError(_("Las escalas son {names}.").format(names=format_list(list(SCALES))))


def mark_for(right: int, total: int, scale: str) -> float:
    """Rounds to a tenth, with halves going up as teachers expect. Python's `round` does not."""
    low, high = SCALES.get(scale, SCALES[DEFAULT_SCALE])
    return (10 * low + (20 * (high - low) * right + total) // (2 * total)) / 10
