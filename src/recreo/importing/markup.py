"""The text of a field that holds HTML."""

import re

import lxml.html

from recreo.core.text import printable, tidy

_BLOCKS = ("br", "div", "p", "li", "hr", "td", "th", "tr", "h1", "h2", "h3", "h4", "dd", "dt")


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


def as_one_line(text: str) -> str:
    """Puts a full stop where a line break was all that ended a sentence."""
    return re.sub(r"(?<=\w)\n(?=[A-ZÁÉÍÓÚÑ¿¡])", ". ", text)
