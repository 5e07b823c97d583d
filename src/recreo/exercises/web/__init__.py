"""The scripts, styles and pictures that all the web pages share, and the data that they need.

The scripts are ES modules with one-line imports, only `export function` and `export const`, and no
top-level name in common. That keeps them easy to bundle into the single HTML file in which pupils
take an assignment home.
"""

from dataclasses import asdict
from pathlib import Path

from recreo.core.i18n import _
from recreo.questions.asking import Asking

FOLDER = Path(__file__).parent
SOUNDS_FOLDER = FOLDER.parents[1] / "ui" / "sounds"


def shared_words() -> dict[str, object]:
    """Returns the translated labels and messages for the JavaScript that all the web pages share.

    Each page adds its own texts, and puts them all in the `data-words` attribute of its body.
    """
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
    """Returns a question as the JSON data that `answering.js` needs to show it in a browser."""
    return {
        **asdict(asking),
        "captions": list(map(asking.caption_of, asking.options)),
        "slots": asking.slots,
        "instruction": asking.instruction,
    }


def emoji_file(emoji: str) -> Path:
    """Returns the path of an emoji's bundled image, which may not exist.

    Only the emoji of the built-in themes and of the picture passwords have an image.
    """
    name = "-".join(f"{ord(sign):x}" for sign in emoji if sign != "\N{VARIATION SELECTOR-16}")
    return FOLDER / "emoji" / f"{name}.png"
