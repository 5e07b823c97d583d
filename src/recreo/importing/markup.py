"""Extracts the plain text from HTML, and the names of the pictures and sounds that it refers to."""

import html as entities
import re

import lxml.html

from recreo.core.text import printable, tidy

_BLOCKS = ("br", "div", "p", "li", "hr", "td", "th", "tr", "h1", "h2", "h3", "h4", "dd", "dt")
_FILE = re.compile(
    r"""\[sound:([^\[\]]*)\]|<(?:img|audio|source)\b[^<>]*?\bsrc=(?:"([^"]*)"|'([^']*)'|([^\s<>]+))""",
    re.IGNORECASE,
)


def text_of_html(html: str) -> str:
    if "<" not in html and "&" not in html:
        return html
    root = lxml.html.document_fromstring(f"<div>{printable(html)}</div>")
    for node in list(root.iter("style", "script", "rt")):
        node.drop_tree()
    for node in root.iter(*_BLOCKS):
        node.text, node.tail = "\u2028" + (node.text or ""), "\u2028" + (node.tail or "")
    lines = filter(None, (tidy(line) for line in root.text_content().split("\u2028")))
    return "\n".join(lines)


def files_named_in(html: str) -> list[str]:
    """Returns the names of the picture and sound files that HTML refers to.

    Anki's "[sound:name]" tags are recognised too.
    """
    found = (next(filter(None, groups), "") for groups in _FILE.findall(html))
    return [entities.unescape(name).removeprefix("@@PLUGINFILE@@/") for name in found if name]


def as_one_line(text: str) -> str:
    """Replaces a line break with a full stop where it is all that separates two sentences."""
    return re.sub(r"(?<=\w)\n(?=[A-ZÁÉÍÓÚÑ¿¡])", ". ", text)
