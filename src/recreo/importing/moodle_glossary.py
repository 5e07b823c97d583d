"""Reads a Moodle glossary, exported as XML, as a list of words and definitions."""

from lxml import etree

from recreo.core.grids import Row
from recreo.core.i18n import _
from recreo.importing.listing import Listing
from recreo.importing.markup import as_one_line, text_of_html


def read_glossary(root: etree._Element) -> Listing:
    rows = [
        Row(entry.sourceline or 0, [_text(entry, "CONCEPT"), _text(entry, "DEFINITION")])
        for entry in root.iter("ENTRY")
    ]
    has_more = root.xpath("//ALIAS | //CATEGORY | //FILE")
    note = _("Los alias, las categorías y los adjuntos del glosario no se importan.")
    titles = [_("Concepto"), _("Definición")]
    return Listing(
        rows, titles, 0, 1, name=_text(root, "INFO/NAME"), notes=(note,) if has_more else ()
    )


def _text(parent: etree._Element, path: str) -> str:
    node = parent.find(path)
    return "" if node is None else as_one_line(text_of_html("".join(node.itertext())))
