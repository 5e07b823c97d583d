"""The scripts, styles and pictures that every page shares, and what Python must give them.

The scripts are ES modules with one-line imports, only `export function` and `export const`, and
no top-level name in common. So a page that must be one file can join them by dropping those words.
"""

from dataclasses import asdict
from pathlib import Path

from recreo.core.i18n import _
from recreo.questions.asking import Asking

FOLDER = Path(__file__).parent
SOUNDS_FOLDER = FOLDER.parents[1] / "ui" / "sounds"


def shared_words() -> dict[str, object]:
    """Returns what the scripts say. A page puts it, with its own, in its body's `data-words`."""
    return {
        "word": _("Escribe la palabra"),
        "number": _("Escribe el número"),
        "send": _("Enviar"),
        "picture": _("Dibujo"),
        "sound": _("Sonido"),
        "oldBrowser": _(
            "Este navegador es demasiado antiguo para Recreo. Actualízalo, o usa otro equipo."
        ),
        "noScripts": _("Esta página necesita JavaScript. Actívalo, o usa otro navegador."),
    }


def for_a_page(asking: Asking) -> dict[str, object]:
    """Returns a question as `answering.js` takes it."""
    return {
        **asdict(asking),
        "captions": list(map(asking.caption_of, asking.options)),
        "slots": asking.slots,
        "instruction": asking.instruction,
    }


def emoji_file(emoji: str) -> Path:
    """Says where an emoji's image is. Only those of the built-in themes and passwords have one."""
    name = "-".join(f"{ord(sign):x}" for sign in emoji if sign != "\N{VARIATION SELECTOR-16}")
    return FOLDER / "emoji" / f"{name}.png"
