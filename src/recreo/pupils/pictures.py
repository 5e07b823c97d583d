"""The pictures, such as a sun, of which a pupil taps three in order as their password."""

from typing import NamedTuple

from recreo.core.i18n import N_


class Picture(NamedTuple):
    name: str
    icon: str  # The window draws this icon in this colour, and a phone shows the emoji.
    color: str
    emoji: str


PASSWORD_LENGTH = 3

# A password is places in this list, so its order never changes.
PICTURES = (
    Picture(N_("Sol"), "white-balance-sunny", "#D98A00", "☀️"),
    Picture(N_("Luna"), "moon-waning-crescent", "#7B6FD6", "🌙"),
    Picture(N_("Pez"), "fish", "#1E9AA8", "🐟"),
    Picture(N_("Flor"), "flower", "#E8508A", "🌸"),
    Picture(N_("Balón"), "soccer", "#7D8B9B", "⚽"),
    Picture(N_("Manzana"), "food-apple", "#D62F3F", "🍎"),
    Picture(N_("Casa"), "home", "#B5764A", "🏠"),
    Picture(N_("Árbol"), "pine-tree", "#2E9E5B", "🌲"),
    Picture(N_("Auto"), "car", "#3F86D6", "🚙"),
    Picture(N_("Guitarra"), "guitar-acoustic", "#E8622C", "🎸"),
    Picture(N_("Cohete"), "rocket-launch", "#B565C9", "🚀"),
    Picture(N_("Tortuga"), "turtle", "#6B9A2E", "🐢"),
)
