"""Writes a Stage as XML, with the tag names, attributes and order that the file format fixes."""

from collections.abc import Iterable

from lxml import etree

from recreo.core.text import printable
from recreo.maquinas.serialization.model import Area, Stage
from recreo.maquinas.serialization.model.container import (
    FORMAT_2_COLLECTIONS,
    TEMPLATE_COLLECTIONS,
    Collection,
)
from recreo.maquinas.serialization.model.stage import (
    FORMAT_2_ATTRIBUTES,
    FORMAT_2_TEXTS,
    FORMAT_3_ATTRIBUTES,
    FORMAT_3_TEXTS,
    PROPERTY_FIELDS,
    TEXT_ATTRIBUTES,
)
from recreo.maquinas.serialization.model.tag import Tag, choices_of, ranges_of

_INDENT = "    "


def write_stage(stage: Stage) -> bytes:
    return b'<?xml version="1.0" ?>\n' + etree.tostring(_node(stage, 0), encoding="utf-8") + b"\n"


def _format_of(stage: Stage) -> int:
    """Returns the lowest version number of the file format that can describe the whole stage.

    The file declares that version, so that older releases of the program can open it if possible.
    """
    prices = (getattr(stage.properties_of(kind), "metreprice", None) for kind in PROPERTY_FIELDS)
    if stage.vehicle or _has_any(stage, FORMAT_3_ATTRIBUTES) or set(prices) != {None}:
        return 3
    return 2 if _has_any(stage, FORMAT_2_ATTRIBUTES) or _newer_collections(stage) else 1


def _has_any(stage: Stage, attributes: Iterable[str]) -> bool:
    return any(getattr(stage, name) != getattr(Stage, name) for name in attributes)


def _newer_collections(stage: Stage) -> list[Tag]:
    return [
        collection
        for name, blank in FORMAT_2_COLLECTIONS.items()
        if (collection := getattr(stage.elements, name)) != blank()
    ]


def _children(tag: Tag) -> Iterable[Tag]:
    if isinstance(tag, Stage):
        yield from map(tag.properties_of, PROPERTY_FIELDS)
        if tag.elements.ball:
            yield tag.elements.ball
        yield from (getattr(tag.elements, name) for name in TEMPLATE_COLLECTIONS)
        yield from _newer_collections(tag)
        if tag.vehicle:
            yield tag.vehicle
    elif isinstance(tag, Area):
        yield from tag.vertices
    elif isinstance(tag, Collection):
        yield from tag


def _unknown_children(tag: Tag) -> list[etree._Element]:
    """Returns the tag's unknown children as XML nodes, to be written back.

    A <Vehicle> that an older format ignored is dropped if the stage now has a real one, since a
    file with two is refused.
    """
    nodes = [etree.fromstring(f"<_>{text}</_>")[0] for text in tag.unknown.children]
    if isinstance(tag, Stage) and tag.vehicle:
        return [node for node in nodes if str(node.tag).rpartition("}")[2].lower() != "vehicle"]
    return nodes


def _node(tag: Tag, depth: int) -> etree._Element:
    node = etree.Element(type(tag).__name__)
    if not isinstance(tag, Stage) or tag.setting is not Stage.setting:
        for name in choices_of(type(tag)):
            node.set(name, getattr(tag, name).value)
    for name in ranges_of(type(tag)):
        if (value := getattr(tag, name)) is not None:
            node.set(name, repr(value + 0.0).removesuffix(".0"))
    if isinstance(tag, Stage):
        node.set("format", str(_format_of(tag)))
        for name in TEXT_ATTRIBUTES + FORMAT_2_TEXTS + FORMAT_3_TEXTS:
            if (text := getattr(tag, name)) is not None:
                node.set(name, printable(text))
    for name, text in tag.unknown.attributes:
        node.set(name, node.get(name, text))
    node.extend([_node(child, depth + 1) for child in _children(tag)])
    node.extend(_unknown_children(tag))
    # It is indented here, since lxml's own indent() would rewrite the insides of unknown elements.
    if len(node):
        node.text = "\n" + _INDENT * (depth + 1)
        for child in node:
            child.tail = node.text
        node[-1].tail = "\n" + _INDENT * depth
    return node
