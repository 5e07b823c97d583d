"""Writes the questions as a plain HTML worksheet, for a viewer that runs no scripts.

The worksheet also holds the file's only copy of each photo and recording, which the script finds by
their `data-name` attributes.
"""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape

from recreo.core.i18n import _
from recreo.exercises.web import emoji_file
from recreo.questions.asking import Asking, Response
from recreo.questions.question import is_digest

_BLANK = '<span class="blank"></span>'


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"


def emoji_address(emoji: str) -> str:
    """Returns a data: URL of the emoji's image, or an empty text if Recreo has no image of it."""
    try:
        return data_address("image/png", emoji_file(emoji).read_bytes())
    except OSError:
        return ""


def worksheet_of(
    name: str, instructions: str, askings: Sequence[Asking], media: Mapping[str, bytes]
) -> str:
    advice = _(
        "Para responder en la pantalla, abre este archivo con un navegador al día, como Chrome. "
        "Si no puedes, escribe tu nombre y tus respuestas en una hoja, y dásela a tu docente."
    )
    questions = "\n".join(f'<li class="card">{_question(asking, media)}</li>' for asking in askings)
    return (
        f'<main id="worksheet"><h1>{escape(name)}</h1><p>{escape(instructions)}</p>'
        f'<p class="muted">{escape(advice)}</p><ol>\n{questions}\n</ol></main>'
    )


def _question(asking: Asking, media: Mapping[str, bytes]) -> str:
    parts = [
        f"<h2>{escape(asking.clue or asking.instruction)}</h2>",
        f'<p class="muted">{escape(asking.instruction)}</p>' if asking.clue else "",
        _picture(asking.picture, media),
    ]
    if asking.recording:
        source = data_address("audio/mpeg", media[asking.recording])
        parts.append(f'<audio controls preload="none" {_named(asking.recording, source)}></audio>')
    for place, option in enumerate(asking.options):
        shown = _picture(option, media) if is_digest(option) else escape(asking.caption_of(option))
        parts.append(f"<p><b>{chr(ord('a') + place)})</b> {shown}</p>")
    if asking.response is Response.ARRANGE:
        parts += [f"<p>{escape(slot)} {_BLANK}</p>" for slot in asking.slots]
    elif not asking.options:
        parts.append(f"<p>{_BLANK} {escape(asking.unit)}</p>")
    return "".join(parts)


def _picture(picture: str, media: Mapping[str, bytes]) -> str:
    name = escape(_("Dibujo"))
    if is_digest(picture):
        source = data_address("image/jpeg", media[picture])
        return f'<img class="photo" alt="{name}" {_named(picture, source)}>'
    if picture.startswith("#"):
        circle = f'<circle cx="32" cy="32" r="30" stroke="gray" fill="{escape(picture)}"/>'
        return f'<svg width="64" height="64" role="img" aria-label="{name}">{circle}</svg>'
    if source := picture and emoji_address(picture):
        return f'<img class="picture" alt="{escape(picture)}" {_named(picture, source)}>'
    return picture and f'<span class="picture">{escape(picture)}</span>'


def _named(name: str, source: str) -> str:
    return f'data-name="{escape(name)}" src="{source}"'
