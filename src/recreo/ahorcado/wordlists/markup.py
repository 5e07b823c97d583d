"""The text of a field that holds HTML."""

import lxml.html

from recreo.core.text import printable

_BLOCKS = ("br", "div", "p", "li", "hr", "td", "th", "tr", "h1", "h2", "h3", "h4", "dd", "dt")


def text_of_html(html: str) -> str:
    if "<" not in html and "&" not in html:
        return html
    root = lxml.html.document_fromstring(f"<div>{printable(html)}</div>")
    for node in list(root.iter("style", "script", "rt")):
        node.drop_tree()
    for node in root.iter(*_BLOCKS):
        node.text, node.tail = f" {node.text or ''}", f" {node.tail or ''}"
    return str(root.text_content())
