"""Reads and writes KVTML, the XML vocabulary format of KHangMan and Parley."""

from lxml import etree

from recreo.core.grids import Row
from recreo.core.i18n import _
from recreo.importing.listing import Listing
from recreo.questions.vocabulary import Theme

Node = etree._Element


def read_kvtml(root: Node) -> Listing:
    return _version_2(root) if root.find("entries") is not None else _version_1(root)


def _own_text(node: Node | None) -> str:
    """Returns an XML element's own text, without that of the elements nested in it,
    such as a verb's conjugations.
    """
    return "" if node is None else "".join([node.text or "", *(child.tail or "" for child in node)])


def _language(locale: str | None) -> str:
    return (locale or "").strip()[:2].lower()


def _version_1(root: Node) -> Listing:
    entries = [(entry, [entry.find("o"), *entry.findall("t")]) for entry in root.findall("e")]
    rows = [Row(entry.sourceline or 0, list(map(_own_text, nodes))) for entry, nodes in entries]
    first = entries[0][1] if entries else []
    languages = [_language(node.get("l")) if node is not None else "" for node in first]
    languages += [""] * (max((len(row.cells) for row in rows), default=1) - len(languages))
    word = languages.index("es") if "es" in languages else 0
    hint = 1 if word == 0 else 0
    return Listing(
        rows, languages, word, hint, name=root.get("title", ""), languages=tuple(languages)
    )


def _version_2(root: Node) -> Listing:
    """Reads a vocabulary file in version 2 of KVTML, Parley's format, as a table to import.

    Each language gets two columns: the word, and the comment on it.
    """
    known = {node.get("id"): node for node in root.findall("identifiers/identifier")} or {"0": root}
    rows = []
    for entry in root.findall("entries/entry"):
        translations = {node.get("id"): node for node in entry.findall("translation")}
        cells = [
            _own_text(translations[id].find(tag)) if id in translations else ""
            for id in known
            for tag in ("text", "comment")
        ]
        rows.append(Row(entry.sourceline or 0, cells))
    names = [identifier.findtext("name") or "" for identifier in known.values()]
    titles = [
        title for name in names for title in (name, _("{name} (comentario)").format(name=name))
    ]
    languages = tuple(
        _language(identifier.findtext("locale"))
        for identifier in known.values()
        for _column in range(2)
    )
    word = languages.index("es") if "es" in languages else 0
    others = [column for column in range(0, len(titles), 2) if column != word]
    hint = max(
        [word + 1, *others], key=lambda column: sum(bool(row.cells[column].strip()) for row in rows)
    )
    return Listing(
        rows, titles, word, hint, name=root.findtext("information/title") or "", languages=languages
    )


def write_kvtml(theme: Theme) -> bytes:
    def add(parent: Node, tag: str, text: str | None = None, **attributes: str) -> Node:
        node = etree.SubElement(parent, tag, attributes)
        node.text = text
        return node

    root = etree.Element("kvtml", version="2.0")
    information = add(root, "information")
    add(information, "generator", "Recreo")
    add(information, "title", theme.name)
    identifier = add(add(root, "identifiers"), "identifier", id="0")
    add(identifier, "name", theme.language)
    add(identifier, "locale", theme.language)
    entries = add(root, "entries")
    for number, word in enumerate(theme.words):
        translation = add(add(entries, "entry", id=str(number)), "translation", id="0")
        add(translation, "text", word.text)
        add(translation, "comment", word.hint)
    doctype = '<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "http://edu.kde.org/kvtml/kvtml2.dtd">'
    return etree.tostring(
        root, encoding="UTF-8", xml_declaration=True, pretty_print=True, doctype=doctype
    )
